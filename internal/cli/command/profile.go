package command

import (
	"context"
	"errors"

	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/profile"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/simulation"
)

// builtInPrograms begins the paths of the packages that a profile treats as a user's program.
const builtInPrograms = "github.com/myriad/myriad/internal/worlds/lattice/programs"

// AddProfileFlag defines --profile, for a world that runs users' programs.
func (f *RunFlags) AddProfileFlag(flags *pflag.FlagSet) {
	flags.StringVar(&f.Profile, "profile", "", "show where the CPU time goes, and write a pprof profile to this `FILE`")
}

// runWithProfile runs a simulation under the profiler, and prints the summary.
func (c *Context) runWithProfile(
	ctx context.Context, s *simulation.Simulation, options simulation.Options, path string,
) (*report.Run, error) {
	if err := s.Env.Files.WillWrite("--profile", path); err != nil {
		return nil, err
	}
	profiler, err := profile.Start(path, s.World)
	if err != nil {
		return nil, source.Errorf("--profile: %v", err)
	}
	run, runErr := s.Run(ctx, options)
	summary, err := profiler.Stop(builtInPrograms)
	if err == nil {
		c.Note("wrote the profile %s, which \"go tool pprof\" shows in full", path)
		err = summary.Write(c.Stderr)
	}
	return run, errors.Join(runErr, err)
}
