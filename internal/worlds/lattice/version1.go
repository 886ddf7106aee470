package lattice

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
)

// version1Params holds the defaults that the built-in programs had in format version 1, whose
// recordings list only the parameters that were set. It must never change.
var version1Params = map[string][]string{
	"gossip": {"rounds=20", "delay=0s"},
	"sync":   {"clock=xmega", "trace=", "period=2s", "rounds=10", "tolerance=3ms"},
	"walk":   {"walkers=some", "steps=20"},
}

// fromVersion1 converts the flags that a recording of format version 1 holds.
func fromVersion1(old world.Version1Setup, programs *Catalog) (world.Setup, error) {
	s := &Setup{Programs: programs, Program: old.Program}
	isOwn := slices.ContainsFunc(programs.Own(), func(d *program.Definition) bool { return d.Name == old.Program })
	if !isOwn {
		s.Params = slices.Clone(version1Params[old.Program])
	}
	for _, option := range old.Options {
		if err := s.setVersion1Option(option); err != nil {
			return nil, fmt.Errorf("%s: %w", option.Name, err)
		}
	}
	return s, nil
}

// setVersion1Option applies one flag of such a recording.
func (s *Setup) setVersion1Option(option world.Option) (err error) {
	switch option.Name {
	case "config":
		s.Config = option.Value
	case "family":
		s.Family = option.Value
	case "scenario":
		s.Scenario = option.Value
	case "set":
		s.Params = append(s.Params, option.Value)
	case "keep-connected":
		s.KeepConnected, err = strconv.ParseBool(option.Value)
	case "loss":
		s.Loss, err = strconv.ParseFloat(option.Value, 64)
	case "radio-range":
		s.RadioRange, err = strconv.ParseFloat(option.Value, 64)
	case "jitter":
		s.Jitter, err = time.ParseDuration(option.Value)
	default:
		err = world.ErrUnknownOption
	}
	return err
}
