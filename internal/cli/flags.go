package cli

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
)

// parsedFlag is a flag whose value is read by one of Myriad's own parsers.
type parsedFlag[T any] struct {
	target *T
	parse  func(string) (T, error)
	text   string
}

func (f *parsedFlag[T]) String() string { return f.text }
func (f *parsedFlag[T]) Type() string   { return "value" }

func (f *parsedFlag[T]) Set(text string) (err error) {
	f.text = text
	*f.target, err = f.parse(text)
	return err
}

// define adds a flag. Its default, unless that is empty, is parsed like any other value.
func define[T any](flags *pflag.FlagSet, target *T, parse func(string) (T, error), name, short, fallback, usage string) {
	f := &parsedFlag[T]{target: target, parse: parse}
	if fallback != "" {
		if err := f.Set(fallback); err != nil {
			panic(err)
		}
	}
	flags.VarP(f, name, short, usage)
}

func wholeIn[T int | int32](low, high int64) func(string) (T, error) {
	return func(text string) (T, error) {
		n, err := source.ParseWhole(text, low, high)
		return T(n), err
	}
}

func numberIn(low, high float64) func(string) (float64, error) {
	return func(text string) (float64, error) {
		x, err := source.ParseNumber(text)
		if err == nil && (x < low || x > high) {
			err = fmt.Errorf("want a number from %g to %g", low, high)
		}
		return x, err
	}
}

// A seed knows where it came from, because VisibleSim's manual and program disagree on the default.
type seed struct {
	value  uint64
	origin string
}

func addSeedFlag(flags *pflag.FlagSet, target *seed) {
	define(flags, target, func(text string) (seed, error) {
		n, err := source.ParseWhole(text, math.MinInt64, math.MaxInt64)
		if n < 0 {
			return seed{uint64(rand.Int32()), "picked at random; pass it to -a to repeat the run"}, err
		}
		return seed{uint64(n), "from -a"}, err
	}, "seed", "a", strconv.Itoa(world.DefaultSeed), "the seed `N` of all randomness; a negative one picks one")
	target.origin = "the default"
}

// A limit is the last simulated instant to run. It knows its origin, because
// VisibleSim's manual and program disagree on the unit.
type limit struct {
	at     time.Duration
	origin string
}

func parseLimit(text string) (limit, error) {
	if strings.EqualFold(text, "inf") {
		return limit{world.Forever, "from -s"}, nil
	}
	at, err := source.ParseDuration(text)
	if _, notBare := source.ParseNumber(text); notBare == nil {
		return limit{at, "from -s, where a bare number is milliseconds"}, err
	}
	return limit{at, "from -s"}, err
}

func parseSpeed(text string) (float64, error) {
	if strings.EqualFold(text, "max") {
		return 0, nil
	}
	return parsePositive(strings.TrimSuffix(text, "x"))
}

func parsePositive(text string) (float64, error) {
	number, err := source.ParseNumber(text)
	if err != nil || number <= 0 {
		return 0, errors.New("want a number above 0")
	}
	return number, nil
}

func parseChance(text string) (float64, error) {
	digits, isPercent := strings.CutSuffix(text, "%")
	chance, err := source.ParseNumber(digits)
	if isPercent {
		chance /= 100
	}
	if err != nil || chance < 0 || chance > 1 {
		return 0, errors.New("want a chance from 0 to 1, such as 0.05 or 5%")
	}
	return chance, nil
}

func parseInterval(text string) (time.Duration, error) {
	d, err := source.ParseDuration(text)
	if err == nil && d < time.Microsecond {
		err = errors.New("want at least 1us")
	}
	return d.Truncate(time.Microsecond), err
}

// parseInstant reads a time of a recording.
func parseInstant(text string) (time.Duration, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "start":
		return scene.BeforeStart, nil
	case "end":
		return world.Forever, nil
	}
	return source.ParseDuration(text)
}

func oneOf(choices ...string) func(string) (string, error) {
	return func(text string) (string, error) {
		if word := strings.ToLower(strings.TrimSpace(text)); slices.Contains(choices, word) {
			return word, nil
		}
		return "", fmt.Errorf("got %s%s", source.Quote(text), source.Choices(text, choices))
	}
}

func listOf[T any](parse func(string) (T, error)) func(string) ([]T, error) {
	return func(text string) (list []T, err error) {
		for part := range strings.SplitSeq(text, ",") {
			value, err := parse(part)
			if err != nil {
				return nil, err
			}
			list = append(list, value)
		}
		return list, nil
	}
}

func addJobsFlag(flags *pflag.FlagSet, target *int) {
	define(flags, target, wholeIn[int](0, maxThreads), "jobs", "j", "", "do `N` runs at a time (default: one for each core)")
}

// addHiddenFlag is for what Myriad passes to itself, which is no part of its interface.
func addHiddenFlag(flags *pflag.FlagSet, target *string, name string) {
	flags.StringVar(target, name, "", "")
	flags.Lookup(name).Hidden = true
}

func countTrue(conditions ...bool) (count int) {
	for _, holds := range conditions {
		if holds {
			count++
		}
	}
	return count
}
