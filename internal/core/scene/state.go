package scene

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/myriad/myriad/sim"
)

// BeforeStart is the time of a state in which nothing has happened yet, not even at time 0.
const BeforeStart time.Duration = -1

// State is the whole picture at one time.
type State struct {
	// Time is the instant up to which, inclusive, all changes are in.
	Time time.Duration
	// Bodies keep their indexes for good. One that is removed stays, marked as gone.
	Bodies []Body
	// Trips holds the moves that are under way, by body.
	Trips map[uint32]Trip
	// Highlights holds the colour of each cell that a program has highlighted.
	Highlights map[Cell]sim.Color
	// BodyStates and Decor are those of the last snapshot, and are shared.
	BodyStates []BodyState
	Decor      *Decor
	// SnapshotAt is the time of that snapshot.
	SnapshotAt time.Duration
	// Latest holds each topic's last message, at its index.
	Latest []Message
}

// Body is one robot.
type Body struct {
	ID uint64
	// Number is shown on the body, if HasNumber.
	Number int64
	Color  sim.Color
	Placement
	HasNumber bool
}

// Placement is where and how a body stands. In transit it keeps the cell that it left.
type Placement struct {
	Cell              Cell
	Orientation       uint8
	IsCrashed, IsGone bool
}

// Trip is a move under way. The zero value is none.
type Trip struct {
	To Cell
	// Path is an index of Stage.Paths, or NoPath.
	Path       int32
	Start, End time.Duration
}

// NoPath marks a trip that goes straight to its destination, however far.
const NoPath = -1

// Changes are what happened since the previous changes, up to Time. No entry is earlier
// than the previous Time. In each list one body's entries are in order, and the bodies may
// be mixed in any way. Once handed over, changes are shared and never written again.
type Changes struct {
	Time   time.Duration
	Places []Place
	Paints []Paint
	Labels []Label
	Lines  []Line
	// Highlights are in order of time.
	Highlights []Highlight
	// Snapshots and Messages are in order of time.
	Snapshots []Snapshot
	Messages  []Message
}

// Place gives a body's placement and trip. An index that is new adds the body, which a Paint then colours.
type Place struct {
	At   time.Duration
	Body uint32
	Placement
	ID   uint64
	Trip Trip
}

// Paint gives a body's colour.
type Paint struct {
	At    time.Duration
	Body  uint32
	Color sim.Color
}

// Label gives the number that a body shows, if any.
type Label struct {
	At        time.Duration
	Body      uint32
	HasNumber bool
	Number    int64
}

// Line is a line of a body's log.
type Line struct {
	At   time.Duration
	Body uint32
	Text string
}

// A Highlight marks a cell with a colour, or takes its mark away. The cell may be empty or hold a body.
type Highlight struct {
	At    time.Duration
	Cell  Cell
	IsOn  bool
	Color sim.Color
}

// Join appends later changes to c, which must own its lists.
func (c *Changes) Join(later *Changes) {
	c.Time = max(c.Time, later.Time)
	c.Places = append(c.Places, later.Places...)
	c.Paints = append(c.Paints, later.Paints...)
	c.Labels = append(c.Labels, later.Labels...)
	c.Lines = append(c.Lines, later.Lines...)
	c.Highlights = append(c.Highlights, later.Highlights...)
	c.Snapshots = append(c.Snapshots, later.Snapshots...)
	c.Messages = append(c.Messages, later.Messages...)
}

// Len returns the number of entries in all lists. A long message counts as several.
func (c *Changes) Len() int {
	count := weightOf(c.Messages) + len(c.Places) + len(c.Paints) + len(c.Labels) + len(c.Lines) + len(c.Highlights)
	for i := range c.Snapshots {
		count += 1 + len(c.Snapshots[i].BodyStates)
	}
	return count
}

// Clone returns a state that can be changed apart from s.
func (s *State) Clone() *State {
	clone := *s
	clone.Bodies = slices.Clone(s.Bodies)
	clone.Trips = maps.Clone(s.Trips)
	clone.Highlights = maps.Clone(s.Highlights)
	clone.Latest = slices.Clone(s.Latest)
	return &clone
}

// Apply takes in those of the changes that are due by until, and reports whether a body
// came, went or moved. The last changes applied may be applied again, with a later until.
func (s *State) Apply(c *Changes, until time.Duration) (reshaped bool) {
	for i := range c.Places {
		if p := &c.Places[i]; p.At <= until {
			s.place(p)
			reshaped = true
		}
	}
	for _, p := range c.Paints {
		if p.At <= until {
			s.Bodies[p.Body].Color = p.Color
		}
	}
	for _, l := range c.Labels {
		if l.At <= until {
			s.Bodies[l.Body].Number = l.Number
			s.Bodies[l.Body].HasNumber = l.HasNumber
		}
	}
	for _, h := range c.Highlights {
		if h.At <= until {
			s.highlight(h)
		}
	}
	for _, snapshot := range c.Snapshots {
		if snapshot.At <= until {
			s.BodyStates = snapshot.BodyStates
			s.Decor = cmp.Or(snapshot.Decor, s.Decor)
			s.SnapshotAt = snapshot.At
		}
	}
	for _, m := range c.Messages {
		if m.At <= until {
			for len(s.Latest) <= m.Topic {
				s.Latest = append(s.Latest, Message{})
			}
			s.Latest[m.Topic] = m
		}
	}
	s.Time = max(s.Time, min(until, c.Time))
	return reshaped
}

// place adds or moves a body, and starts or ends its move.
func (s *State) place(p *Place) {
	if int(p.Body) == len(s.Bodies) {
		s.Bodies = append(s.Bodies, Body{})
	}
	s.Bodies[p.Body].ID = p.ID
	s.Bodies[p.Body].Placement = p.Placement
	switch {
	case p.Trip == Trip{}:
		delete(s.Trips, p.Body)
	case s.Trips == nil:
		s.Trips = map[uint32]Trip{p.Body: p.Trip}
	default:
		s.Trips[p.Body] = p.Trip
	}
}

func (s *State) highlight(h Highlight) {
	switch {
	case !h.IsOn:
		delete(s.Highlights, h.Cell)
	case s.Highlights == nil:
		s.Highlights = map[Cell]sim.Color{h.Cell: h.Color}
	default:
		s.Highlights[h.Cell] = h.Color
	}
}

// ListHighlights returns the changes that put all of the state's highlights in place, in order of cell.
func (s *State) ListHighlights() []Highlight {
	list := make([]Highlight, 0, len(s.Highlights))
	for cell, color := range s.Highlights {
		list = append(list, Highlight{At: s.Time, Cell: cell, IsOn: true, Color: color})
	}
	slices.SortFunc(list, func(a, b Highlight) int { return slices.Compare(a.Cell[:], b.Cell[:]) })
	return list
}
