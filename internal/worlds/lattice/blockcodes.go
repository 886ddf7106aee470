package lattice

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/child"
	"github.com/myriad/myriad/internal/worlds/lattice/blockcode"
	"github.com/myriad/myriad/internal/worlds/lattice/blockcode/build"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
)

// isBlockCode reports whether the program, which is in no catalog, is a C++ block code.
func (s *Setup) isBlockCode(env world.Env) bool {
	if env.Recorded != nil {
		return s.BlockCode.API != 0
	}
	return blockcode.IsPath(s.Program)
}

// loadBlockCode builds the program.
func (s *Setup) loadBlockCode(env world.Env) (*program.Definition, error) {
	built, err := blockcode.Load(s.Program, s.Params, s.BlockCode, s.Tools, env)
	if err != nil {
		return nil, err
	}
	return &program.Definition{Name: s.Program, Family: built.Family, BlockCode: built}, nil
}

// checkHasNoBlockCodeFlags refuses the choices that mean nothing to a Go or Meld program.
func (s *Setup) checkHasNoBlockCodeFlags() error {
	given := append(s.BlockCodeFlags(), s.BlockCode.Args...)
	if s.Tools.Debug {
		given = append(given, "--gdb")
	}
	if len(given) > 0 {
		return source.Errorf("%s is for C++ block codes, and %s is not one", source.Quote(given[0]), s.Program)
	}
	return nil
}

// checkFamilyOfBlockCode refuses any family but the one that the program was written for.
func (s *Setup) checkFamilyOfBlockCode(chosen *family.Family) error {
	if own := s.loadedBlockCode.Family; chosen != own {
		const format = "-k names %s, but %s is a program for %s; leave -k out"
		return source.Errorf(format, chosen.Name, s.loadedBlockCode.Name, own.Name)
	}
	return nil
}

// keepingConfigText returns an opener that keeps the text of the configuration, which a block code reads too.
// The file may be a pipe, and so cannot be opened twice.
func (s *Setup) keepingConfigText(open source.Opener) source.Opener {
	return func(path string) (io.ReadCloser, error) {
		file, err := open(path)
		if err != nil || path != s.Config {
			return file, err
		}
		defer file.Close()
		s.configText, err = io.ReadAll(file)
		if err != nil {
			return nil, source.Unreadable(path, err)
		}
		return io.NopCloser(bytes.NewReader(s.configText)), nil
	}
}

// blockCodeBuilder returns the function that starts the worlds of a block code.
func (s *Setup) blockCodeBuilder(env world.Env, file *config.Config) (worldBuilder, error) {
	plan, err := s.loadedBlockCode.Plan(file, s.configText, env.Seed)
	if err != nil {
		return nil, err
	}
	s.configText = nil
	if file.TimeLimit > 0 && env.Recorded == nil {
		env.Note("as in VisibleSim, the file's maxSimulationTime does not end a block code's run; -s does")
	}

	return func(ctx context.Context, engineSettings engine.Settings, role world.Role) (world.World, error) {
		settings := blockcode.Settings{Settings: engineSettings, IsMain: role != world.Replica}
		if role == world.Main {
			settings.Warn = env.Warn
			settings.DebugCommand = s.debugCommand(env.Seed)
			settings.Save = func(path string, modules *config.Modules) error {
				return saveForProgram(env, path, file, modules)
			}
		}
		w, err := plan.Start(ctx, settings)
		if err != nil {
			return nil, err
		}
		return w, nil
	}, nil
}

// saveForProgram saves the world when a program asks for that. An empty path asks for the name that -e gives.
func saveForProgram(env world.Env, path string, file *config.Config, modules *config.Modules) error {
	if err := env.Files.WillWrite("the program's ConfigExporter", path); err != nil {
		return err
	}
	path, err := Save(path, file, modules)
	if err == nil {
		env.Note("the program saved the world as %s", path)
	}
	return err
}

// BlockCodeFlags returns the flags that give another process the same block code options, but for its arguments.
func (s *Setup) BlockCodeFlags() (flags []string) {
	if s.BlockCode.API != 0 {
		flags = append(flags, fmt.Sprint("--api=", s.BlockCode.API))
	}
	if s.BlockCode.SeedsRand {
		flags = append(flags, "--seed-rand")
	}
	if s.Tools.Sanitize {
		flags = append(flags, "--asan")
	}
	if s.Tools.HandlerTimeout != 0 {
		flags = append(flags, "--handler-timeout="+durationFlag(s.Tools.HandlerTimeout))
	}
	return flags
}

// debugCommand returns the command line that repeats the run under gdb, or "" if it runs there already.
func (s *Setup) debugCommand(seed uint64) string {
	if s.Tools.Debug {
		return ""
	}
	words := append(child.Launcher(), Name, "-t", "--gdb", "-p", s.Program, "-a", fmt.Sprint(int64(seed)))
	if s.Shape != nil {
		words = append(words, "--shape", s.Shape.Argument())
	} else {
		words = append(words, "-c", s.Config)
	}
	if s.Target != nil {
		words = append(words, "--target", s.Target.Argument())
	}
	words = append(words, s.RunFlags()...)
	if len(s.BlockCode.Args) > 0 {
		words = append(append(words, "--"), s.BlockCode.Args...)
	}
	return source.ShellLine(words...)
}

// FindDefaultConfig replaces the default configuration, if there is no such file, with that of a block code:
// the one in its folder, or the one in VisibleSim's applicationsBin/NAME.
func (s *Setup) FindDefaultConfig() {
	if _, err := os.Stat(s.Config); err == nil || !blockcode.IsPath(s.Program) {
		return
	}
	dir := s.Program
	if build.IsSource(dir) {
		dir = filepath.Dir(dir)
	}
	absolute, _ := filepath.Abs(dir) // without a current folder, the second place is not found
	for _, place := range []string{dir, filepath.Join(dir, "..", "..", "applicationsBin", filepath.Base(absolute))} {
		path := filepath.Join(place, s.Config)
		if _, err := os.Stat(path); err == nil {
			s.Config = path
			return
		}
	}
}

// noteHiddenFolder says how to run a folder whose name is also that of a built-in program.
func (s *Setup) noteHiddenFolder(env world.Env, found *program.Definition) {
	sources, _ := filepath.Glob(filepath.Join(found.Name, "*.cpp")) // a name that is no pattern has no such folder
	if env.Recorded == nil && found.BlockCode == nil && len(sources) > 0 {
		env.Note("%[1]s is the program of that name in this binary; for the folder, write -p ./%[1]s", s.Program)
	}
}
