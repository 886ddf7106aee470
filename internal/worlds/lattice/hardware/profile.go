// Package hardware describes real robots: how fast they talk, and what they weigh and can carry.
//
// A profile is a flat list of keys. Each key has a default, which a profile's file may override,
// and --hardware-set may override that. [Options] gathers those choices as text, which a recording
// can hold, and turns them into a [Profile]. docs/reference/hardware.md describes the keys.
package hardware

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/link"
	"github.com/myriad/myriad/internal/worlds/lattice/loads"
)

// These are the limits on a profile.
const (
	maxFrameBytes = 1 << 16
	maxTime       = time.Minute
	// maxListed is the most neighbours that a module of any wired family has.
	maxListed = 12
	// A physical quantity lies between these, in its SI unit.
	leastQuantity    = 1e-15
	greatestQuantity = 1e15
)

// A Profile holds the value of every key.
type Profile struct {
	Processor link.Processor
	Material  loads.Material

	// frameBytes is 0 if the links are the family's own. The two lists are by number of neighbours.
	frameBytes     int
	frameTimes     []link.Microseconds
	rateDeviations []float64
}

// A key is one value of a profile.
type key struct {
	name string
	// fallback is the value that a profile need not state.
	fallback string
	// set parses a value, in which commas separate the items of a list.
	set func(text string) error
}

func keyOf[T any](name, fallback string, target *T, parse flagvalue.Parser[T]) key {
	set := func(text string) (err error) {
		*target, err = parse(text)
		return err
	}
	return key{name: name, fallback: fallback, set: set}
}

// keys returns the keys, which set the fields of p. By default the times are those of a run with
// no profile, and the material is that of BlinkyBlocks.
func (p *Profile) keys() []key {
	quantity := flagvalue.NumberIn(leastQuantity, greatestQuantity)
	deviation := flagvalue.NumberIn(0, greatestQuantity)
	material := &p.Material
	blinky := &loads.BlinkyBlocks
	return []key{
		keyOf("frame_bytes", "0", &p.frameBytes, flagvalue.WholeIn[int](0, maxFrameBytes)),
		keyOf("frame_time", "0s", &p.frameTimes, byNeighbors(parseTime)),
		keyOf("rate_deviation_bps", "0", &p.rateDeviations, byNeighbors(deviation)),
		keyOf("handling_time", "0s", &p.Processor.Handling, parseSpan),
		keyOf("start_time", "0s", &p.Processor.Start, parseSpan),
		keyOf("clock", "perfect", &p.Processor.HasXMEGAClock, parseClock),
		keyOf("mass_kg", fmt.Sprint(blinky.Mass), &material.Mass, quantity),
		keyOf("size_m", fmt.Sprint(blinky.Size), &material.Size, quantity),
		keyOf("youngs_modulus_pa", fmt.Sprint(blinky.YoungsModulus), &material.YoungsModulus, quantity),
		keyOf("poissons_ratio", fmt.Sprint(blinky.PoissonsRatio), &material.PoissonsRatio, flagvalue.NumberIn(0, 0.5)),
		keyOf("vertical_strength_n", fmt.Sprint(blinky.VerticalStrength), &material.VerticalStrength, quantity),
		keyOf("lateral_strength_n", fmt.Sprint(blinky.LateralStrength), &material.LateralStrength, quantity),
		keyOf("friction", noSlip, &material.Friction, parseFriction),
	}
}

// keyNames lists the keys, in the order of the manual.
func keyNames() (names []string) {
	for _, k := range new(Profile).keys() {
		names = append(names, k.name)
	}
	return names
}

// Timing returns the timing of the profile's links, or nil if they are the family's own.
func (p *Profile) Timing() link.Timing {
	if p.frameBytes == 0 {
		return nil
	}
	return &link.Frames{Bytes: uint32(p.frameBytes), Rates: p.rates()}
}

// rates returns the distribution of rates for each number of neighbours. The shorter list repeats its last item.
func (p *Profile) rates() []link.NormalRate {
	rates := make([]link.NormalRate, max(len(p.frameTimes), len(p.rateDeviations)))
	for i := range rates {
		frameTime := p.frameTimes[min(i, len(p.frameTimes)-1)]
		rates[i].Mean = link.MeanRate(uint32(p.frameBytes), frameTime)
		rates[i].Deviation = p.rateDeviations[min(i, len(p.rateDeviations)-1)]
	}
	return rates
}

// checkLinks returns an error if the keys for the links do not fit together.
func (p *Profile) checkLinks() error {
	if p.frameBytes == 0 {
		if slices.Max(p.frameTimes) > 0 || slices.Max(p.rateDeviations) > 0 {
			return errors.New("frame_time and rate_deviation_bps need frame_bytes")
		}
		return nil
	}
	if slices.Min(p.frameTimes) == 0 {
		return errors.New("frame_bytes needs a frame_time of at least 1us")
	}
	// This keeps the slowest rate that can be drawn well above 0.
	const meanToDeviation = link.MaxDeviations + 1
	for _, rate := range p.rates() {
		if limit := rate.Mean / meanToDeviation; rate.Deviation > limit {
			return fmt.Errorf("a rate_deviation_bps of %g is too great for a mean rate of %.0f bit/s; want at most %.0f",
				rate.Deviation, rate.Mean, math.Floor(limit))
		}
	}
	return nil
}

// zeroAfterComma matches such as 1,000 or 0,05, which nobody means as a list.
var zeroAfterComma = regexp.MustCompile(`\d,0\d`)

// byNeighbors returns a parser of a list that has an item for each number of neighbours.
func byNeighbors[T any](parse flagvalue.Parser[T]) flagvalue.Parser[[]T] {
	return func(text string) ([]T, error) {
		if zeroAfterComma.MatchString(text) {
			return nil, fmt.Errorf("the comma in %s separates two values; write one number without it", source.Quote(text))
		}
		items, err := flagvalue.ListOf(parse)(text)
		if err == nil && len(items) > maxListed {
			return nil, fmt.Errorf("got %d values, want one for each number of neighbours up to %d", len(items), maxListed)
		}
		return items, err
	}
}

// parseTime insists on a unit, or the decimal comma in "5,93ms" would make a list of two times.
func parseTime(text string) (link.Microseconds, error) {
	length, err := source.ParseDuration(text)
	switch {
	case err != nil:
		return 0, err
	case length > 0 && !strings.ContainsFunc(text, unicode.IsLetter):
		return 0, fmt.Errorf("got %s, want a time with a unit and a decimal point, such as 5.93ms", source.Quote(text))
	case length > maxTime:
		return 0, fmt.Errorf("got %s, want at most a minute", source.Quote(text))
	}
	return link.Microseconds(length.Round(time.Microsecond).Microseconds()), nil
}

// parseSpan reads one time, or the least and the greatest.
func parseSpan(text string) (link.Span, error) {
	times, err := flagvalue.ListOf(parseTime)(text)
	if err != nil {
		return link.Span{}, err
	}
	span := link.Span{Low: times[0], High: times[len(times)-1]}
	if len(times) > 2 || span.Low > span.High {
		return span, fmt.Errorf("got %s, want one time, or the least and then the greatest", source.Quote(text))
	}
	return span, nil
}

// parseClock reports whether the clock is an XMEGA's.
func parseClock(text string) (bool, error) {
	name, err := flagvalue.OneOf("perfect", "xmega")(text)
	return name == "xmega", err
}

// noSlip is the friction of a floor on which a module that touches it does not slide.
const noSlip = "sticks"

func parseFriction(text string) (float64, error) {
	if strings.EqualFold(text, noSlip) {
		return math.Inf(1), nil
	}
	coefficient, err := flagvalue.NumberIn(0, greatestQuantity)(text)
	if err != nil {
		return 0, fmt.Errorf("got %s, want a coefficient of 0 or more, or %s", source.Quote(text), noSlip)
	}
	return coefficient, nil
}
