package swarm

import (
	"math/bits"
	"slices"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/cpulabel"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// MaxSignals is the most signal labels in all programs together. A robot's signals fit in one word.
const MaxSignals = 64

// pcAfterEnd is the program counter of a robot whose program is over. The code begins with two End
// instructions, so both this one and the one before it exist, and no loop has the index 0.
const pcAfterEnd = 1

// An instruction is ready to run: its labels have become bits and areas, and its loops jumps.
type instruction struct {
	op lang.Op
	// counter picks a REPEAT's pass counter among those of the robot.
	counter uint8
	line    uint16
	// partner is the index of a loop's DONE, or of the loop that a DONE ends.
	partner uint32
	// search is the index of a FOLLOW's search in code.searches.
	search uint32
	// signal is the label's bit, or 0 if no robot can signal the label.
	signal  uint64
	numbers [5]float64
	// areas holds the areas that end an UNTIL. It is nil if there are none.
	areas *areaTree
}

// A search finds the robots with a signal within a distance. Equal FOLLOWs share one.
type search struct {
	signal   uint64
	distance float64
}

// code is the compiled form of all groups' programs and of the environment.
type code struct {
	instructions []instruction
	// entryPoints holds the index of each group's first instruction.
	entryPoints []uint32
	searches    []search
	// searchLabels names each search in a profile, by the first FOLLOW that needs it.
	searchLabels []cpulabel.Label
	// followedSignals has the bits of all the searches' signals.
	followedSignals uint64
	// countersPerRobot is the deepest nesting of REPEAT loops.
	countersPerRobot int
	// signalLabels holds the label of each bit, or "" if the bit is free.
	signalLabels [MaxSignals]string

	// zones is sorted by label, and allAreas holds the areas of all zones.
	zones    []zone
	allAreas *areaTree
}

// compile compiles the groups' programs for an environment. The signals in use keep their bits.
func compile(groups []group, environment *lang.Environment, signalsInUse [MaxSignals]string) (*code, error) {
	c := &code{signalLabels: signalsInUse, instructions: []instruction{{op: lang.End}, {op: lang.End}}}
	c.zones, c.allAreas = zonesOf(environment)

	// A FOLLOW may name another group's signal, so all signals get their bits first.
	for _, g := range groups {
		if err := c.assignSignalBits(g.program); err != nil {
			return nil, err
		}
	}
	searchIndexes := map[search]uint32{}
	for _, g := range groups {
		c.addProgram(g.program, searchIndexes)
	}
	return c, nil
}

// assignSignalBits gives a free bit to each label that the program signals and that has none yet.
func (c *code) assignSignalBits(program *lang.Program) error {
	for _, in := range program.Instructions {
		label := in.Label.Text
		if in.Op != lang.Signal || c.signalBit(label) != 0 {
			continue
		}
		free := slices.Index(c.signalLabels[:], "")
		if free < 0 {
			return in.Label.Pos.Errorf("%s is one more signal than the limit of %d", source.Quote(label), MaxSignals)
		}
		c.signalLabels[free] = label
	}
	return nil
}

// addProgram appends the next group's instructions, and an End after them.
func (c *code) addProgram(program *lang.Program, searchIndexes map[search]uint32) {
	entryPoint := uint32(len(c.instructions))
	c.entryPoints = append(c.entryPoints, entryPoint)
	for _, parsed := range program.Instructions {
		in := instruction{
			op:      parsed.Op,
			counter: uint8(parsed.Counter),
			line:    uint16(parsed.Word.Pos.Line),
			partner: entryPoint + uint32(parsed.Partner),
			signal:  c.signalBit(parsed.Label.Text),
			numbers: parsed.Numbers,
		}
		switch parsed.Op {
		case lang.Move:
			// Steering a blank robot normalises the direction once, and not in every step.
			var steered robot
			steered.steer(in.numbers[0], in.numbers[1], in.numbers[2])
			in.numbers = [5]float64{steered.dx, steered.dy, steered.speed}
		case lang.Repeat:
			c.countersPerRobot = max(c.countersPerRobot, parsed.Counter+1)
		case lang.Until:
			in.areas = c.areasWithLabel(parsed.Label.Text)
		case lang.Follow:
			in.search = c.addSearch(search{signal: in.signal, distance: in.numbers[0]}, searchIndexes)
			if len(c.searchLabels) < len(c.searches) {
				c.searchLabels = append(c.searchLabels, labelOfFollow(&parsed))
			}
		}
		c.instructions = append(c.instructions, in)
	}
	c.instructions = append(c.instructions, instruction{op: lang.End})
}

// addSearch returns the index of a search, which it adds if it is new.
func (c *code) addSearch(s search, indexes map[search]uint32) uint32 {
	if s.distance < 0 {
		// A negative distance finds nobody, and so does a search for no signal.
		s = search{signal: 0, distance: -s.distance}
	}
	index, isKnown := indexes[s]
	if !isKnown {
		index = uint32(len(c.searches))
		indexes[s] = index
		c.searches = append(c.searches, s)
		c.followedSignals |= s.signal
	}
	return index
}

// signalBit returns a label's bit, or 0 if no robot can signal it.
func (c *code) signalBit(label string) uint64 {
	index := slices.Index(c.signalLabels[:], label)
	if index < 0 || label == "" {
		return 0
	}
	return 1 << index
}

// labelsOf returns the sorted labels of a set of signals. It leaves out free bits.
func (c *code) labelsOf(signals uint64) (labels []string) {
	for ; signals != 0; signals &= signals - 1 {
		if label := c.signalLabels[bits.TrailingZeros64(signals)]; label != "" {
			labels = append(labels, label)
		}
	}
	slices.Sort(labels)
	return labels
}
