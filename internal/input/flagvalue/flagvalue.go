// Package flagvalue defines command-line flags whose values go through Myriad's own parsers,
// so that a flag accepts the same spellings as a file does, and fails with the same messages.
package flagvalue

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/input/source"
)

// A Parser reads a flag's text.
type Parser[T any] = func(text string) (T, error)

// value is a pflag.Value that stores a parsed value in a variable.
type value[T any] struct {
	target *T
	parse  Parser[T]
	text   string
}

func (v *value[T]) String() string { return v.text }
func (v *value[T]) Type() string   { return "value" }

func (v *value[T]) Set(text string) (err error) {
	v.text = text
	*v.target, err = v.parse(text)
	return err
}

// Define adds a flag that parses its value into target. The shorthand may be empty. The default,
// unless it is empty, is parsed like any other value.
func Define[T any](flags *pflag.FlagSet, target *T, parse Parser[T], name, shorthand, defaultText, usage string) {
	v := &value[T]{target: target, parse: parse}
	if defaultText != "" {
		if err := v.Set(defaultText); err != nil {
			panic(err)
		}
	}
	flags.VarP(v, name, shorthand, usage)
}

// Hidden adds a flag that Myriad passes to its own child processes. It is not part of the public interface.
func Hidden(flags *pflag.FlagSet, target *string, name string) {
	flags.StringVar(target, name, "", "")
	flags.Lookup(name).Hidden = true
}

// Optional wraps a parser for a pointer that stays nil when the flag is not given.
func Optional[T any](parse Parser[T]) Parser[*T] {
	return func(text string) (*T, error) {
		parsed, err := parse(text)
		return &parsed, err
	}
}

// ListOf returns a parser of values that are separated by commas.
func ListOf[T any](parse Parser[T]) Parser[[]T] {
	return func(text string) ([]T, error) {
		var list []T
		for part := range strings.SplitSeq(text, ",") {
			item, err := parse(part)
			if err != nil {
				return nil, err
			}
			list = append(list, item)
		}
		return list, nil
	}
}

// OneOf returns a parser of one of some lower-case words, in any letter case.
func OneOf(choices ...string) Parser[string] {
	return func(text string) (string, error) {
		word := strings.ToLower(strings.TrimSpace(text))
		if !slices.Contains(choices, word) {
			return "", fmt.Errorf("got %s%s", source.Quote(text), source.Choices(text, choices))
		}
		return word, nil
	}
}

// WholeIn returns a parser of integers from low to high, inclusive.
func WholeIn[T int | int32](low, high int64) Parser[T] {
	return func(text string) (T, error) {
		n, err := source.ParseWhole(text, low, high)
		return T(n), err
	}
}

// NumberIn returns a parser of numbers from low to high, inclusive.
func NumberIn(low, high float64) Parser[float64] {
	return func(text string) (float64, error) {
		x, err := source.ParseNumber(text)
		if err == nil && (x < low || x > high) {
			err = fmt.Errorf("want a number from %g to %g", low, high)
		}
		return x, err
	}
}

// Positive reads a number above 0.
func Positive(text string) (float64, error) {
	number, err := source.ParseNumber(text)
	if err != nil || number <= 0 {
		return 0, errors.New("want a number above 0")
	}
	return number, nil
}

// Speed reads a multiple of real time, such as "2" or "2x". It returns 0 for "max".
func Speed(text string) (float64, error) {
	if strings.EqualFold(text, "max") {
		return 0, nil
	}
	return Positive(strings.TrimSuffix(text, "x"))
}

// Interval reads a duration of at least a microsecond, and rounds it down to whole microseconds.
func Interval(text string) (time.Duration, error) {
	interval, err := source.ParseDuration(text)
	if err == nil && interval < time.Microsecond {
		err = errors.New("want at least 1us")
	}
	return interval.Truncate(time.Microsecond), err
}
