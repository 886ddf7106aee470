package hunt

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/hardware"
	"github.com/myriad/myriad/internal/worlds/lattice/shape"
	"github.com/myriad/myriad/sim"
)

// Verbs lists the faults that a hunt can add to its cases. Each is a scenario command whose arguments are ids.
var Verbs = []string{"crash", "remove", "cut"}

const (
	// seedRange keeps a case's seed short enough to type.
	seedRange = 1_000_000
	// maxFaults is the most faults in one case.
	maxFaults = 3
	// maxHoles is the most modules that are taken out of a blob.
	maxHoles = 200
	// shapeMargin is the number of free cells around a random shape, for modules to move into.
	shapeMargin = 2
	// smallMessageBits is the size of a typical small message.
	smallMessageBits = 32
)

// A space is the set of cases that a hunt draws from.
type space struct {
	// fixedWorld, if set, is the only shape. Otherwise shapes are random, with minModules to maxModules.
	fixedWorld *config.Config
	family     *family.Family
	minModules int
	maxModules int
	maxJitter  time.Duration
	maxLoss    float64
	faultVerbs []string
	// needsConsecutiveIDs is set for a block code. Those commonly count on the ids 1, 2, 3…, and above all on module 1.
	needsConsecutiveIDs bool
	// target, if set, is added to every random shape. Its mesh, if it has one, is opened with files.
	target *shape.Target
	files  source.Opener
	// hardware has been loaded. Under its gravity, random shapes stand on the floor.
	hardware hardware.Options
}

// messageTime returns about how long a small message takes in a family.
func messageTime(f *family.Family) time.Duration {
	return smallMessageBits * time.Second / time.Duration(f.Rate.Low)
}

// draw returns a random case. It depends only on the seed and the case's number.
func (s *space) draw(seed, number uint64) (*Case, error) {
	random := sim.NewRand(seed, number)
	drawWorld := s.drawWorld
	if s.hardware.JudgesLoads() && s.fixedWorld == nil {
		drawWorld = s.drawStandingWorld
	}
	file, modules, err := drawWorld(&random)
	if err != nil {
		return nil, err
	}
	if s.needsConsecutiveIDs && s.fixedWorld == nil {
		for i := range modules.IDs {
			modules.IDs[i] = uint64(i + 1)
		}
	}
	permuteIDs(modules.IDs, &random)

	c := &Case{World: worldText(file, modules)}
	c.Seed = drawSeed(&random)
	c.Jitter = s.drawJitter(&random)
	c.Loss = s.drawLoss(&random)
	if len(s.faultVerbs) > 0 && modules.Len() > 0 {
		c.Faults = s.drawFaults(modules, c.Jitter, &random)
	}
	return c, nil
}

// drawWorld returns a shape, with its target if the hunt adds one.
func (s *space) drawWorld(random *sim.Rand) (*config.Config, *config.Modules, error) {
	file, modules, err := s.drawShape(random)
	if err != nil || s.target == nil || s.fixedWorld != nil {
		return file, modules, err
	}
	return s.drawTarget(modules, random)
}

// permuteIDs leaves the ids in order one time in six, reverses them one time in six, and otherwise shuffles them.
func permuteIDs(ids []uint64, random *sim.Rand) {
	switch random.IntN(6) {
	case 0:
	case 1:
		slices.Reverse(ids)
	default:
		for i := range ids {
			j := random.IntN(i + 1)
			ids[i], ids[j] = ids[j], ids[i]
		}
	}
}

func drawSeed(random *sim.Rand) uint64 { return uint64(random.IntN(seedRange)) }

// drawJitter favours the largest jitter, where bugs of ordering show best, and sometimes gives none.
func (s *space) drawJitter(random *sim.Rand) time.Duration {
	most := s.maxJitter
	choices := [...]time.Duration{most, most, most, most, most / 4, most / 16, most / 64, 0}
	return choices[random.IntN(len(choices))].Truncate(time.Microsecond)
}

// drawLoss returns the largest loss, or a half, quarter or eighth of it, rounded so that it prints briefly.
func (s *space) drawLoss(random *sim.Rand) float64 {
	divisors := [...]float64{1, 2, 4, 8}
	divisor := divisors[random.IntN(len(divisors))]
	return math.Round(s.maxLoss*1e9/divisor) / 1e9
}

// drawShape returns a configuration, and a list of modules for it that the caller may change.
// A random shape is a line, a square or a blob. Some blobs are grown too large and then lose
// modules at random, which leaves rings and trees.
func (s *space) drawShape(random *sim.Rand) (*config.Config, *config.Modules, error) {
	if s.fixedWorld != nil {
		return s.fixedWorld, cloneModules(&s.fixedWorld.Modules), nil
	}

	fewest := max(1, s.minModules)
	count := fewest + random.IntN(s.maxModules-fewest+1)
	request := shape.Request{
		Shape:  "blob",
		Size:   int32(count),
		Margin: shapeMargin,
		Family: s.family,
		Seed:   random.Uint64(),
	}
	switch random.IntN(8) {
	case 0:
		request.Shape = "line"
	case 1:
		request.Shape = "square"
		request.Size = int32(math.Sqrt(float64(count)))
		if int(request.Size*request.Size) < fewest {
			request.Size++
		}
	case 2, 3, 4:
		request.Size += int32(random.IntN(min(count, maxHoles) + 1))
	}
	text, err := request.Text()
	if err != nil {
		return nil, nil, err
	}
	file, err := readWorld(text)
	if err != nil {
		return nil, nil, err
	}

	modules := cloneModules(&file.Modules)
	for modules.Len() > count {
		removed := random.IntN(modules.Len())
		rest := filterModules(modules, func(i int) bool { return i != removed })
		if countComponents(s.family.Lattice, rest) == 1 {
			modules = rest
		}
	}
	return file, modules, nil
}

// drawFaults returns a few faults. They fall within the time that a wave of messages takes to cross
// the ensemble and come back, and more of them early.
func (s *space) drawFaults(m *config.Modules, jitter time.Duration, random *sim.Rand) []string {
	hopTime := messageTime(s.family) + jitter/2
	roundTrip := 2 * time.Duration(m.Len()) * hopTime

	var faults []string
	for range 1 + random.IntN(maxFaults) {
		verb := s.faultVerbs[random.IntN(len(s.faultVerbs))]
		module := random.IntN(m.Len())
		halvings := random.IntN(4)
		latest := int(roundTrip.Microseconds() >> halvings)
		fault := fmt.Sprintf("%dus %s %d", random.IntN(latest+1), verb, m.ID(module))

		if verb == "cut" {
			neighbors := neighborsOf(s.family.Lattice, m, module)
			if len(neighbors) == 0 {
				continue
			}
			other := neighbors[random.IntN(len(neighbors))]
			fault += fmt.Sprintf(" %d", m.ID(other))
		}
		faults = append(faults, fault)
	}
	return faults
}
