package viewer

import (
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/sim"
)

// A picture mirrors what one tab has been sent, so that the next frame need hold only the difference.
//
// On a lattice the page gets only the bodies that can be seen. Drawing takes three steps. First
// the changes on the way are applied to the state. Then each body that they touched is put in its
// new cell, and queued. Last, each queued body, and each neighbour of a cell that was filled or
// vacated, is compared with what the page has. So a frame costs in proportion to the changes,
// unless the picture jumps to another segment or gets another cut, when every body is looked at.
type picture struct {
	stage *scene.Stage
	cut   scene.Cut
	time  time.Duration
	// overlay, unless it is nil, gives the bodies other colours.
	overlay *scene.Overlay

	// state is built on key, and has all of the first appliedChanges changes of key's segment.
	state          *scene.State
	key            *scene.State
	appliedChanges int

	// decor is the last that was sent, in a world with no lattice.
	decor *scene.Decor
	// highlights are the last that were sent.
	highlights map[scene.Cell]sim.Color

	occupancy   *scene.Occupancy
	appearances []appearance
	// flags is a column of its own, since it is all that a change to a hidden body touches.
	flags  []bodyFlags
	extras map[uint32]extras

	// queue lists the bodies that may look different, and changedCells the cells that were filled or vacated.
	queue        []uint32
	changedCells []scene.Cell
	// comparesAll says that so much has changed that looking at every body is cheaper than keeping those lists.
	comparesAll bool
}

// An appearance is where a body was last placed, and how it last looked.
type appearance struct {
	cell  scene.Cell
	style uint32
}

// extras holds what only few bodies have.
type extras struct {
	trip      scene.Trip
	number    int64
	hasNumber bool
}

type bodyFlags uint8

const (
	// isStanding marks a body that fills its cell, and isMoving one that is on a trip. A body that
	// is gone or cut away has neither.
	isStanding bodyFlags = 1 << iota
	isMoving
	// isShown marks a body that the page has.
	isShown
	hasExtras
	// The rest last only until the body is compared.
	isQueued
	needsVisibilityTest
	hasMoved

	placementFlags = isStanding | isMoving
)

func (f bodyFlags) has(flag bodyFlags) bool { return f&flag != 0 }

// defaultDecor lets the bodies of a world that describes no figures be drawn, as arrows.
var defaultDecor = &scene.Decor{Figures: []scene.Figure{{Shape: "arrow"}}}

func newPicture(stage *scene.Stage) *picture {
	return &picture{stage: stage, occupancy: scene.NewOccupancy(&stage.Lattice), extras: map[uint32]extras{}}
}

// draw brings the picture to a time and a cut, and returns the frame that does the same for the page.
func (p *picture) draw(timeline scene.Timeline, at time.Duration, cut scene.Cut) (*frame, error) {
	segment, err := timeline.Segment(at)
	if err != nil {
		return nil, err
	}
	f := &frame{time: at, isWhole: p.state == nil}
	hasJumped := segment.Key != p.key || at < p.time
	if hasJumped {
		p.restartFrom(segment.Key)
	}

	if p.stage.IsFree() {
		// Such bodies all move at once, so each frame has them all.
		p.applyChanges(segment, at, false)
		f.freeState = p.state
		if p.decor != p.state.Decor {
			p.decor = p.state.Decor
			f.decor = p.state.Decor
		}
		return f, nil
	}

	if f.isWhole || cut != p.cut {
		p.cut = cut
		f.hasTiles = true
		f.ghosts = scene.Surface(&p.stage.Lattice, p.stage.Ghosts, cut)
		f.obstacles = scene.Surface(&p.stage.Lattice, p.stage.Obstacles, cut)
	}
	p.applyChanges(segment, at, !hasJumped)
	if hasJumped || f.hasTiles {
		p.placeAll()
	}
	p.compareQueued(f)
	p.compareHighlights(f)
	return f, nil
}

// restartFrom makes the state a copy of a key.
func (p *picture) restartFrom(key *scene.State) {
	// The list of bodies is reused, or scrubbing through a million bodies would make garbage of them each frame.
	var bodies []scene.Body
	if p.state != nil {
		bodies = p.state.Bodies[:0]
	}
	withoutBodies := *key
	withoutBodies.Bodies = nil

	bodies = append(bodies, key.Bodies...)
	p.state = withoutBodies.Clone()
	p.state.Bodies = bodies
	if p.state.Decor == nil && p.stage.IsFree() {
		p.state.Decor = defaultDecor
	}
	p.key = key
	p.appliedChanges = 0
}

// applyChanges brings the state forward to a time within its segment.
func (p *picture) applyChanges(segment scene.Segment, until time.Duration, queuesBodies bool) {
	for _, changes := range segment.Changes[p.appliedChanges:] {
		p.state.Apply(changes, until)
		if queuesBodies {
			p.queueTouched(changes, until)
		}
		if changes.Time > until {
			break
		}
		p.appliedChanges++
	}
	p.time = until
}

// growColumns makes room for the bodies that have been added.
func (p *picture) growColumns() {
	count := len(p.state.Bodies)
	if added := count - len(p.appearances); added > 0 {
		p.appearances = slices.Grow(p.appearances, added)[:count]
		p.flags = slices.Grow(p.flags, added)[:count]
	}
}

// queueTouched queues the bodies that changes touch between the picture's time and a later one.
func (p *picture) queueTouched(changes *scene.Changes, until time.Duration) {
	p.growColumns()
	isOnTheWay := func(at time.Duration) bool { return at >= p.time && at <= until }
	for i := range changes.Places {
		if place := &changes.Places[i]; isOnTheWay(place.At) {
			p.place(place.Body)
		}
	}
	for _, paint := range changes.Paints {
		if isOnTheWay(paint.At) {
			p.queueIfShown(paint.Body)
		}
	}
	for _, label := range changes.Labels {
		if isOnTheWay(label.At) {
			p.queueIfShown(label.Body)
		}
	}
}

func (p *picture) placeAll() {
	p.growColumns()
	for body := range uint32(len(p.appearances)) {
		p.place(body)
	}
}

func (p *picture) queueIfShown(body uint32) {
	if p.flags[body].has(isShown) {
		p.enqueue(body, 0)
	}
}

func (p *picture) enqueue(body uint32, flags bodyFlags) {
	if !p.flags[body].has(isQueued) && !p.comparesAll {
		p.queue = append(p.queue, body)
	}
	p.flags[body] |= isQueued | flags
}

// place brings a body's cell and placement flags up to date with the state.
func (p *picture) place(body uint32) {
	oldCell := p.appearances[body].cell
	oldPlacement := p.flags[body] & placementFlags
	cell, placement := p.placementOf(body)
	if placement == oldPlacement && cell == oldCell {
		p.queueIfShown(body)
		return
	}

	if oldPlacement == isStanding {
		p.occupancy.Vacate(oldCell, body)
		p.noteChangedCell(oldCell)
	}
	if placement == isStanding {
		p.occupancy.Fill(cell, body)
		p.noteChangedCell(cell)
	}
	p.appearances[body].cell = cell
	p.flags[body] = p.flags[body]&^placementFlags | placement
	p.enqueue(body, needsVisibilityTest|hasMoved)
}

// placementOf returns a body's cell and placement flag in the state. One that is absent keeps its last cell.
func (p *picture) placementOf(body uint32) (scene.Cell, bodyFlags) {
	if isYetToBeAdded := int(body) >= len(p.state.Bodies); isYetToBeAdded {
		return p.appearances[body].cell, 0
	}
	b := &p.state.Bodies[body]
	switch {
	case b.IsGone || p.cut.Hides(&p.stage.Lattice, b.Cell):
		return p.appearances[body].cell, 0
	case len(p.state.Trips) > 0 && p.state.Trips[body] != (scene.Trip{}):
		return b.Cell, isMoving
	default:
		return b.Cell, isStanding
	}
}

func (p *picture) noteChangedCell(cell scene.Cell) {
	if len(p.changedCells) > len(p.appearances)/4 {
		p.comparesAll = true
	}
	if !p.comparesAll {
		p.changedCells = append(p.changedCells, cell)
	}
}

// compareQueued adds to a frame every body that differs from what the page has, and empties the queue.
func (p *picture) compareQueued(f *frame) {
	if p.comparesAll {
		for body := range uint32(len(p.appearances)) {
			p.flags[body] |= needsVisibilityTest
			p.compare(body, f)
		}
	} else {
		p.queueNeighbors()
		for _, body := range p.queue {
			p.compare(body, f)
		}
	}
	p.queue = p.queue[:0]
	p.changedCells = p.changedCells[:0]
	p.comparesAll = false
}

// queueNeighbors queues the bodies that a changed cell may have covered or uncovered.
func (p *picture) queueNeighbors() {
	for _, cell := range p.changedCells {
		for _, offset := range p.occupancy.Cover(cell) {
			if body, isFilled := p.occupancy.At(cell.Add(offset)); isFilled {
				p.enqueue(body, needsVisibilityTest)
			}
		}
	}
}

// compare adds one body to a frame, if it differs from what the page has.
func (p *picture) compare(body uint32, f *frame) {
	last := &p.appearances[body]
	flags := p.flags[body]
	p.flags[body] &= placementFlags
	var oldExtras extras
	if flags.has(hasExtras) {
		oldExtras = p.extras[body]
		delete(p.extras, body)
	}

	isVisible := flags.has(isShown)
	if flags.has(needsVisibilityTest) {
		isVisible = flags.has(isMoving) || flags.has(isStanding) && p.occupancy.IsExposed(last.cell)
	}
	if !isVisible {
		if flags.has(isShown) {
			f.hidden = append(f.hidden, body)
		}
		return
	}
	p.flags[body] |= isShown

	b := &p.state.Bodies[body]
	newExtras := extras{number: b.Number, hasNumber: b.HasNumber}
	if flags.has(isMoving) {
		newExtras.trip = p.state.Trips[body]
	}
	if newExtras != (extras{}) {
		p.extras[body] = newExtras
		p.flags[body] |= hasExtras
	}

	style := styleOf(b)&^colorMask | uint32(p.overlay.ColorOf(int(body), b.Color))&colorMask
	isInPlace := flags.has(isShown) && !flags.has(hasMoved)
	differsBeyondColor := newExtras != oldExtras || style&^colorMask != last.style&^colorMask
	switch {
	case !isInPlace || differsBeyondColor:
		f.show(body, appearance{cell: last.cell, style: style}, newExtras)
	case style != last.style:
		f.paint(body, style&colorMask)
	}
	last.style = style
}
