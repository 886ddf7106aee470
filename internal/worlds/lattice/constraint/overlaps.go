package constraint

import (
	"fmt"
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

// Overlaps finds the moves that need a cell at the same time as another move.
//
// From its grant until it lands, a move claims its destination and the cells that it sweeps. It
// also claims the cell that it leaves, if it departs at once. A module that departs later has held
// that cell for most of its move. A teleport claims only its destination. A move overlaps if it
// needs a cell that is already claimed, and so does a new module that is put into such a cell.
//
// There is one exception. A module may slide into the cell that another is sliding out of in the
// same direction, since the two then keep their distance.
//
// The zero value counts overlaps and refuses nothing. A run without overlaps is the same whether
// or not it is strict.
type Overlaps struct {
	// IsStrict makes the later of two overlapping moves be refused.
	IsStrict bool
	// OnOverlap is called with the later move of each overlap, and the shared cell. It may be nil.
	OnOverlap func(move Move, cell grid.Cell)

	// Count is the number of moves and added modules that have overlapped an earlier move.
	Count uint64
	// First describes the first overlap. It is nil while there is none.
	First *Overlap

	claims claimMap
	// underWay holds the latest move of each module that has had one granted. placeOf gives its place
	// there plus one, by the module's index.
	underWay []claimant
	placeOf  []int32
}

// Expect says that most moves will lie in a box, whose cells then cost less time and two bytes each.
// It must be called before the first move.
func (o *Overlaps) Expect(box grid.Box, model *motion.Model) {
	o.claims = newClaimMap(box, model.Reach)
}

// A claimant is a move that holds claims. Its Rule is nil once it has ended.
type claimant struct {
	Move
	// origin is its claim on the cell that it leaves, or 0.
	origin claim
}

// Overlap is a cell that two modules needed at once.
type Overlap struct {
	// Later is the move that found the cell claimed, or the edit that added a module there.
	Later, Earlier Move
	Cell           grid.Cell
}

// Error describes the overlap.
func (o *Overlap) Error() string {
	later := fmt.Sprintf("the move of module %d from %v to %v", o.Later.ID, o.Later.From, o.Later.To)
	if o.Later.Rule == nil {
		later = fmt.Sprintf("the new module %d", o.Later.ID)
	}
	return fmt.Sprintf("at %v, %s overlaps the move of module %d from %v to %v, in cell %v",
		o.Later.At, later, o.Earlier.ID, o.Earlier.From, o.Earlier.To, o.Cell)
}

// Warning returns what to tell the user once there is an overlap: the first, and what to do about it.
func (o *Overlaps) Warning() error {
	if o.First.Later.Rule == nil {
		return o.First
	}
	return fmt.Errorf("%w; --strict-moves refuses such moves", o.First)
}

// Permit implements Constraint.
func (o *Overlaps) Permit(_ World, move Move) Refusal {
	if _, isRefused := o.Blocker(move); isRefused {
		return Blocked
	}
	return Accepted
}

// Blocker returns the claimed cell for which a strict run refuses a move, or an edit that adds a module.
func (o *Overlaps) Blocker(move Move) (cell grid.Cell, isRefused bool) {
	if !o.IsStrict {
		return grid.Cell{}, false
	}
	return o.sharedCell(&move)
}

// Observe implements Constraint.
func (o *Overlaps) Observe(_ World, change Change, move Move) error {
	switch change {
	case Granted:
		o.end(move.Module) // a block code can start a move while another is under way
		o.countIfShared(&move)
		o.begin(&move)
	case Departed:
		o.depart(&move)
	case Added:
		o.countIfShared(&move)
	case Landed, Removed:
		o.end(move.Module)
	}
	return nil
}

// begin claims the cells that a granted move sweeps. The mover itself still fills the cell that it will leave.
func (o *Overlaps) begin(move *Move) {
	if missing := int(move.Module) + 1 - len(o.placeOf); missing > 0 {
		o.placeOf = append(o.placeOf, make([]int32, missing)...)
	}
	if o.placeOf[move.Module] == 0 {
		o.underWay = append(o.underWay, claimant{})
		o.placeOf[move.Module] = int32(len(o.underWay))
	}
	*o.claimantOf(move.Module) = claimant{Move: *move}
	o.addSweptClaims(move, 1)
}

// claimantOf returns a module's latest move, or nil.
func (o *Overlaps) claimantOf(module uint32) *claimant {
	if int(module) >= len(o.placeOf) || o.placeOf[module] == 0 {
		return nil
	}
	return &o.underWay[o.placeOf[module]-1]
}

// depart claims the cell that a mover leaves, if it does so in the instant of its grant.
func (o *Overlaps) depart(move *Move) {
	c := o.claimantOf(move.Module)
	if move.At == c.At && !move.isTeleport() {
		c.origin = originClaim(move)
		*o.claims.at(move.From) += c.origin
	}
}

// end gives up the claims of a module's move, if it has one.
func (o *Overlaps) end(module uint32) {
	c := o.claimantOf(module)
	if c == nil || c.Rule == nil {
		return
	}
	*o.claims.at(c.From) -= c.origin
	o.addSweptClaims(&c.Move, -1)
	*c = claimant{}
}

// addSweptClaims adds an amount, 1 or -1, to the claims on a move's destination and on the cells that it sweeps.
func (o *Overlaps) addSweptClaims(move *Move, amount claim) {
	if move.isTeleport() {
		*o.claims.at(move.To) += amount
		return
	}
	o.claims.add(move.From, move.Rule.Swept, amount)
}

// A claim is the sum of the claims on one cell. Each adds 1 to the low byte. The claim of a slide
// on the cell that it leaves also adds the slide's direction to the high byte.
type claim int16

// originClaim returns a move's claim on the cell that it leaves.
func originClaim(move *Move) claim {
	if !move.Rule.IsSlide() {
		return 1
	}
	// Each coordinate of a slide is -1, 0 or 1, so this is a number in balanced ternary, and never 0.
	offset := move.Rule.To
	direction := offset.X + 3*offset.Y + 9*offset.Z
	return claim(direction<<8 + 1)
}

// sharedCell returns the first cell that a move needs and another has claimed.
func (o *Overlaps) sharedCell(move *Move) (cell grid.Cell, isShared bool) {
	if move.Rule == nil || move.isTeleport() {
		return move.To, *o.claims.at(move.To) != 0
	}
	cell, claimed := o.claims.firstClaimed(move.From, move.Rule.Swept)
	followsSlide := move.Rule.IsSlide() && claimed == originClaim(move)
	if claimed == 0 || followsSlide {
		return grid.Cell{}, false
	}
	return cell, true
}

// countIfShared counts an overlap if a move needs a cell that is claimed.
func (o *Overlaps) countIfShared(move *Move) {
	cell, isShared := o.sharedCell(move)
	if !isShared {
		return
	}
	o.Count++
	if o.First == nil {
		earlier := slices.IndexFunc(o.underWay, func(c claimant) bool { return c.claims(cell) })
		o.First = &Overlap{Later: *move, Earlier: o.underWay[earlier].Move, Cell: cell}
	}
	if o.OnOverlap != nil {
		o.OnOverlap(*move, cell)
	}
}

// isTeleport reports whether a move goes straight to its destination, whatever lies between.
func (m *Move) isTeleport() bool { return m.Rule.Swept == nil }

// claims reports whether the move is under way and claims a cell.
func (c *claimant) claims(cell grid.Cell) bool {
	switch {
	case c.Rule == nil:
		return false
	case cell == c.From:
		return c.origin != 0
	}
	return cell == c.To || slices.Contains(c.Rule.Swept, cell.Sub(c.From))
}
