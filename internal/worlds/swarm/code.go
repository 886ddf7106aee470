package swarm

import (
	"math"
	"slices"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// MaxSignals is how many labels can be signalled at once: a robot's set of them is one word.
const MaxSignals = 64

// ended is where a robot stands in the code once its program is over.
const ended = 1

// An instruction is ready to run: its labels are bits and areas, and its loops are jumps.
type instruction struct {
	op      lang.Op
	counter uint8
	line    uint16
	partner uint32
	// search is a FOLLOW's, as an index of the searches.
	search  uint32
	signal  uint64
	numbers [5]float64
	areas   []lang.Area
}

// A search is one that some FOLLOW makes.
type search struct {
	signal   uint64
	distance float64
}

// code is all groups' programs in one list.
type code struct {
	instructions []instruction
	starts       []uint32 // by group
	searches     []search
	followed     uint64 // the signals of those
	counters     int    // that each robot needs
	signals      [MaxSignals]string
	zones        []zone
}

// A zone is all the areas with one label.
type zone struct {
	label string
	areas []lang.Area
}

func isIn(areas []lang.Area, x, y float64) bool {
	for i := range areas {
		if areas[i].Holds(x, y) {
			return true
		}
	}
	return false
}

func (c *code) areasOf(label string) []lang.Area {
	if i := slices.IndexFunc(c.zones, func(z zone) bool { return z.label == label }); i >= 0 {
		return c.zones[i].areas
	}
	return nil
}

// signalOf returns a label's bit, or 0 if no robot can signal it.
func (c *code) signalOf(label string) uint64 {
	if i := slices.Index(c.signals[:], label); i >= 0 && label != "" {
		return 1 << i
	}
	return 0
}

// link compiles the groups' programs for an environment. The signals that robots hold keep their bits.
func link(groups []Group, e *lang.Environment, held [MaxSignals]string) (*code, error) {
	c := &code{signals: held, instructions: []instruction{{op: lang.End}, ended: {op: lang.End}}}
	byLabel := map[string][]lang.Area{}
	for _, a := range e.Areas {
		byLabel[a.Label] = append(byLabel[a.Label], a)
	}
	for _, label := range e.Labels() {
		c.zones = append(c.zones, zone{label, byLabel[label]})
	}
	for _, g := range groups {
		for _, in := range g.Program.Instructions {
			if in.Op != lang.Signal || c.signalOf(in.Label.Text) != 0 {
				continue
			} else if free := slices.Index(c.signals[:], ""); free >= 0 {
				c.signals[free] = in.Label.Text
			} else {
				return nil, in.Label.Pos.Errorf("%s is one more signal than the limit of %d", source.Quote(in.Label.Text), MaxSignals)
			}
		}
	}
	searches := map[search]uint32{}
	for _, g := range groups {
		start := uint32(len(c.instructions))
		for _, in := range g.Program.Instructions {
			out := instruction{op: in.Op, counter: uint8(in.Counter), line: uint16(in.Word.Pos.Line), partner: start + uint32(in.Partner), numbers: in.Numbers}
			switch out.signal = c.signalOf(in.Label.Text); in.Op {
			case lang.Move:
				var r robot
				r.head(in.Numbers[0], in.Numbers[1], in.Numbers[2])
				out.numbers = [5]float64{r.dx, r.dy, r.speed}
			case lang.Repeat:
				c.counters = max(c.counters, in.Counter+1)
			case lang.Until:
				out.areas = byLabel[in.Label.Text]
			case lang.Follow:
				out.search = c.addSearch(search{out.signal, in.Numbers[0]}, searches)
			}
			c.instructions = append(c.instructions, out)
		}
		c.instructions, c.starts = append(c.instructions, instruction{op: lang.End}), append(c.starts, start)
	}
	return c, nil
}

func (c *code) addSearch(s search, known map[search]uint32) uint32 {
	if s.distance < 0 { // it finds nobody
		s = search{0, math.Abs(s.distance)}
	}
	if _, isKnown := known[s]; !isKnown {
		known[s], c.searches, c.followed = uint32(len(c.searches)), append(c.searches, s), c.followed|s.signal
	}
	return known[s]
}
