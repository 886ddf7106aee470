package viewer

import (
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
)

// A picture is what one tab has been sent. Bringing it up to date costs in proportion to
// the changes on the way, unless it jumps to another segment or gets another cut.
type picture struct {
	stage *scene.Stage
	cut   scene.Cut

	state   *scene.State
	key     *scene.State // of the segment that state is in
	applied int          // how many of that segment's changes are wholly in
	time    time.Duration

	decor   *scene.Decor
	filled  *scene.Occupancy
	marks   []mark
	flags   []flag // apart from marks, since it is all that a hidden body's change touches
	extras  map[uint32]extra
	pending []uint32     // bodies that may look different
	opened  []scene.Cell // that were filled or vacated
	// isReshaped says that so much has changed that it is cheaper to look at every body.
	isReshaped bool
}

// A mark is where a body was last placed, and how it last looked.
type mark struct {
	cell  scene.Cell
	style uint32
}

// An extra is what few bodies have.
type extra struct {
	trip      scene.Trip
	number    int64
	hasNumber bool
}

type flag uint8

const (
	isSolid flag = 1 << iota // it fills its cell
	isMover
	isShown
	hasExtra
	isPending
	isDoubted // whether it can be seen
	hasMoved
)

func newPicture(stage *scene.Stage) *picture {
	return &picture{stage: stage, filled: scene.NewOccupancy(&stage.Lattice), extras: map[uint32]extra{}}
}

// draw returns what changes when the picture goes to a time and a cut.
func (p *picture) draw(timeline scene.Timeline, at time.Duration, c scene.Cut) (*frame, error) {
	segment, err := timeline.Segment(at)
	if err != nil {
		return nil, err
	}
	f := &frame{time: at, isWhole: p.state == nil}
	hasJumped := segment.Key != p.key || at < p.time
	if p.stage.IsFree() {
		p.drawFree(f, segment, hasJumped)
		return f, nil
	}
	if f.hasTiles = f.isWhole || c != p.cut; f.hasTiles {
		p.cut = c
		f.ghosts, f.obstacles = scene.Surface(&p.stage.Lattice, p.stage.Ghosts, c), scene.Surface(&p.stage.Lattice, p.stage.Obstacles, c)
	}
	if hasJumped {
		p.restart(segment.Key)
	}
	for _, changes := range segment.Changes[p.applied:] {
		if p.state.Apply(changes, at); !hasJumped {
			p.follow(changes, at)
		}
		if changes.Time > at {
			break
		}
		p.applied++
	}
	if p.time = at; hasJumped || f.hasTiles {
		p.survey()
	}
	p.compare(f)
	return f, nil
}

// drawFree sends every body in every frame, since they all move.
func (p *picture) drawFree(f *frame, segment scene.Segment, hasJumped bool) {
	if hasJumped {
		p.restart(segment.Key)
	}
	for _, changes := range segment.Changes[p.applied:] {
		if p.state.Apply(changes, f.time); changes.Time > f.time {
			break
		}
		p.applied++
	}
	if p.time, f.free = f.time, p.state; p.decor != p.state.Decor {
		p.decor, f.decor = p.state.Decor, p.state.Decor
	}
}

func (p *picture) restart(key *scene.State) {
	var bodies []scene.Body
	if p.state != nil {
		bodies = p.state.Bodies[:0] // scrubbing a million bodies should not make garbage of them each frame
	}
	p.state = (&scene.State{Time: key.Time, Trips: key.Trips, Spots: key.Spots, Decor: key.Decor, Snapped: key.Snapped, Latest: key.Latest}).Clone()
	bodies = append(bodies, key.Bodies...)
	p.state.Bodies, p.key, p.applied = bodies, key, 0
}

func (p *picture) makeRoom() {
	if count := len(p.state.Bodies); count > len(p.marks) {
		p.marks, p.flags = slices.Grow(p.marks, count-len(p.marks))[:count], slices.Grow(p.flags, count-len(p.flags))[:count]
	}
}

// follow notes the bodies that changes have touched between the picture's time and a later one.
func (p *picture) follow(c *scene.Changes, until time.Duration) {
	p.makeRoom()
	isDue := func(at time.Duration) bool { return at >= p.time && at <= until }
	for i := range c.Places {
		if place := &c.Places[i]; isDue(place.At) {
			p.place(place.Body)
		}
	}
	for _, paint := range c.Paints {
		if isDue(paint.At) && p.flags[paint.Body]&isShown != 0 {
			p.note(paint.Body, 0)
		}
	}
	for _, label := range c.Labels {
		if isDue(label.At) && p.flags[label.Body]&isShown != 0 {
			p.note(label.Body, 0)
		}
	}
}

func (p *picture) survey() {
	p.makeRoom()
	for body := range uint32(len(p.marks)) {
		p.place(body)
	}
}

func (p *picture) note(body uint32, news flag) {
	if p.flags[body]&isPending == 0 && !p.isReshaped {
		p.pending = append(p.pending, body)
	}
	p.flags[body] |= isPending | news
}

// place brings a body's cell up to date.
func (p *picture) place(body uint32) {
	m, was, now := &p.marks[body], p.flags[body]&(isSolid|isMover), flag(0)
	cell := m.cell
	if int(body) < len(p.state.Bodies) { // else it is yet to be added
		if b := &p.state.Bodies[body]; !b.IsGone && !p.cut.Hides(&p.stage.Lattice, b.Cell) {
			cell, now = b.Cell, isSolid
			if len(p.state.Trips) > 0 && p.state.Trips[body] != (scene.Trip{}) {
				now = isMover
			}
		}
	}
	if now == was && cell == m.cell {
		if p.flags[body]&isShown != 0 {
			p.note(body, 0)
		}
		return
	}
	if was == isSolid {
		p.filled.Vacate(m.cell, body)
		p.open(m.cell)
	}
	if now == isSolid {
		p.filled.Fill(cell, body)
		p.open(cell)
	}
	m.cell, p.flags[body] = cell, p.flags[body]&^was|now
	p.note(body, isDoubted|hasMoved)
}

func (p *picture) open(cell scene.Cell) {
	if p.isReshaped = p.isReshaped || len(p.opened) > len(p.marks)/4; !p.isReshaped {
		p.opened = append(p.opened, cell)
	}
}

// compare puts into a frame what differs from the last.
func (p *picture) compare(f *frame) {
	if p.isReshaped {
		for body := range uint32(len(p.marks)) {
			p.flags[body] |= isDoubted
			p.compareBody(body, f)
		}
	} else {
		for _, cell := range p.opened {
			for _, offset := range p.filled.Cover(cell) {
				if body, isFilled := p.filled.At(cell.Add(offset)); isFilled {
					p.note(body, isDoubted)
				}
			}
		}
		for _, body := range p.pending {
			p.compareBody(body, f)
		}
	}
	p.pending, p.opened, p.isReshaped = p.pending[:0], p.opened[:0], false
}

func (p *picture) compareBody(body uint32, f *frame) {
	m, old := &p.marks[body], p.flags[body]
	p.flags[body] &= isSolid | isMover
	canBeSeen := old&isShown != 0
	if old&isDoubted != 0 {
		canBeSeen = old&isMover != 0 || old&isSolid != 0 && p.filled.IsExposed(m.cell)
	}
	var had, has extra
	if old&hasExtra != 0 {
		had = p.extras[body]
		delete(p.extras, body)
	}
	if !canBeSeen {
		if old&isShown != 0 {
			f.hidden = append(f.hidden, body)
		}
		return
	}
	b := &p.state.Bodies[body]
	if has.number, has.hasNumber = b.Number, b.HasNumber; old&isMover != 0 {
		has.trip = p.state.Trips[body]
	}
	if p.flags[body] |= isShown; has != (extra{}) {
		p.extras[body] = has
		p.flags[body] |= hasExtra
	}
	style := styleOf(b)
	switch {
	case old&(isShown|hasMoved) != isShown || has != had || (style^m.style)&^colorBits != 0:
		f.show(body, mark{m.cell, style}, has)
	case style != m.style:
		f.painted, f.colors = append(f.painted, body), append(f.colors, style&colorBits)
	}
	m.style = style
}
