package hunt

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/shape"
	"github.com/myriad/myriad/sim"
)

// Verbs are the faults that can be asked for.
var Verbs = []string{"crash", "remove", "cut"}

// Space is what is searched.
type Space struct {
	// World, if set, is the one shape. Else shapes of the Family have up to so many Modules.
	World   *config.Config
	Family  *family.Family
	Modules int
	// Jitter and Loss are the most that a case has.
	Jitter time.Duration
	Loss   float64
	Verbs  []string
}

// MessageTime returns about how long a small message takes in a family.
func MessageTime(f *family.Family) time.Duration { return 32 * time.Second / time.Duration(f.Rate.Low) }

// textOf writes a world with other modules.
func textOf(c *config.Config, modules *config.Modules) string {
	var text strings.Builder
	_ = c.Write(&text, modules) // a Builder never fails
	return text.String()
}

// CaseOf returns the case of a world as it is.
func CaseOf(file *config.Config, s engine.Settings) Case {
	c := Case{World: textOf(file, &file.Modules), Seed: s.Seed, Jitter: s.Jitter, Loss: s.Loss}
	for _, command := range s.Scenario {
		c.Faults = append(c.Faults, fmt.Sprintf("%dus %v", command.At.Microseconds(), command.Command))
	}
	return c
}

func keeping(m *config.Modules, isKept func(int) bool) *config.Modules {
	return m.Select(func(i int) (grid.Cell, bool) { return m.At[i], isKept(i) })
}

func neighborsOf(l *grid.Lattice, m *config.Modules, i int) (neighbors []int) {
	for direction := range l.Directions() {
		if other := m.Index.Get(l.Neighbor(m.At[i], direction)); other != grid.None {
			neighbors = append(neighbors, int(other))
		}
	}
	return neighbors
}

// walk returns the modules breadth first, so that each first stretch is connected, and counts the separate parts.
func walk(l *grid.Lattice, m *config.Modules, first int) (order []int, parts int) {
	isSeen := make([]bool, m.Len())
	for n := range m.Len() {
		next := len(order)
		if root := (first + n) % m.Len(); !isSeen[root] {
			isSeen[root], order, parts = true, append(order, root), parts+1
		}
		for ; next < len(order); next++ {
			for _, other := range neighborsOf(l, m, order[next]) {
				if !isSeen[other] {
					isSeen[other], order = true, append(order, other)
				}
			}
		}
	}
	return order, parts
}

func partsOf(l *grid.Lattice, m *config.Modules) int {
	_, parts := walk(l, m, 0)
	return parts
}

// draw returns the case of a seed.
func (s *Space) draw(rules *Rules, seed, number uint64) (c Case, err error) {
	random, file := sim.NewRand(seed, number), s.World
	var modules *config.Modules
	if file != nil {
		modules = keeping(&file.Modules, func(int) bool { return true })
	} else if file, modules, err = s.drawShape(rules, &random); err != nil {
		return c, err
	}
	switch ids := modules.IDs; random.IntN(6) {
	case 0:
	case 1:
		slices.Reverse(ids)
	default:
		for i := range ids {
			j := random.IntN(i + 1)
			ids[i], ids[j] = ids[j], ids[i]
		}
	}
	c = Case{World: textOf(file, modules), Seed: drawSeed(&random), Jitter: s.drawJitter(&random)}
	c.Loss = math.Round(s.Loss*1e9/float64(int(1)<<random.IntN(4))) / 1e9
	if s.Verbs != nil && modules.Len() > 0 {
		c.Faults = s.drawFaults(modules, c.Jitter, &random)
	}
	return c, nil
}

func drawSeed(random *sim.Rand) uint64 { return uint64(random.IntN(1_000_000)) }

// drawJitter favours none and the most, where bugs show best.
func (s *Space) drawJitter(random *sim.Rand) time.Duration {
	return (s.Jitter >> [...]int{0, 0, 0, 0, 2, 4, 6, 63}[random.IntN(8)]).Truncate(time.Microsecond)
}

// drawShape returns a line, a block or a blob. Some have modules taken out, which leaves rings and trees.
func (s *Space) drawShape(rules *Rules, random *sim.Rand) (*config.Config, *config.Modules, error) {
	count := 1 + random.IntN(s.Modules)
	request := shape.Request{Shape: "blob", Size: int32(count), Margin: 2, Family: s.Family, Seed: random.Uint64()}
	switch random.IntN(8) {
	case 0:
		request.Shape = "line"
	case 1:
		request.Shape, request.Size = "square", int32(math.Sqrt(float64(count)))
	case 2, 3, 4:
		request.Size += int32(random.IntN(min(count, 200) + 1))
	}
	text, err := request.Text()
	if err != nil {
		return nil, nil, err
	}
	file, err := rules.read(text, s.Family)
	if err != nil {
		return nil, nil, err
	}
	modules := keeping(&file.Modules, func(int) bool { return true })
	for modules.Len() > count {
		gone := random.IntN(modules.Len())
		if fewer := keeping(modules, func(i int) bool { return i != gone }); partsOf(s.Family.Lattice, fewer) == 1 {
			modules = fewer
		}
	}
	return file, modules, nil
}

// drawFaults spreads a few over the time that a wave takes to cross and come back, and more of them early.
func (s *Space) drawFaults(m *config.Modules, jitter time.Duration, random *sim.Rand) (faults []string) {
	span := 2 * time.Duration(m.Len()) * (MessageTime(s.Family) + jitter/2)
	for range 1 + random.IntN(3) {
		verb, i := s.Verbs[random.IntN(len(s.Verbs))], random.IntN(m.Len())
		fault := fmt.Sprintf("%dus %s %d", random.IntN(int(span.Microseconds()>>random.IntN(4))+1), verb, m.ID(i))
		if neighbors := neighborsOf(s.Family.Lattice, m, i); verb != "cut" {
			faults = append(faults, fault)
		} else if neighbors != nil {
			faults = append(faults, fmt.Sprint(fault, " ", m.ID(neighbors[random.IntN(len(neighbors))])))
		}
	}
	return faults
}
