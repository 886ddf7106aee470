package lattice

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/params"
	"github.com/myriad/myriad/internal/input/scenario"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/blockcode"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/hardware"
	"github.com/myriad/myriad/internal/worlds/lattice/meld"
	"github.com/myriad/myriad/internal/worlds/lattice/mount"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
	"github.com/myriad/myriad/internal/worlds/lattice/shape"
)

// Setup decides a lattice run. It implements world.Setup.
type Setup struct {
	// Program is a name in the catalog, or the path of a Meld file or of a C++ block code.
	// Empty means "idle".
	Program string `json:"program"`
	// Params holds the program's parameters as NAME=VALUE. Load adds the defaults.
	Params []string `json:"params"`
	// Config is the path of the configuration file.
	Config string `json:"config"`
	// Family is a family's tag. If it is empty, Load takes it from the file or the program.
	Family string `json:"family"`
	// Scenario is the path of a file of timed commands, or empty.
	Scenario string `json:"scenario"`

	// Loss is the probability that a message is lost.
	Loss float64 `json:"loss"`
	// Jitter is the most by which a transfer is lengthened, at random.
	Jitter time.Duration `json:"jitter_ns"`
	// RadioRange is how far MultiRobots reach, in cells. Zero leaves it to the file.
	RadioRange float64 `json:"radio_range"`
	// KeepConnected makes the run fail at the first move that splits the ensemble.
	KeepConnected bool `json:"keep_connected"`
	// StrictMoves refuses a move that would overlap one that is under way.
	StrictMoves bool `json:"strict_moves"`
	// Hardware chooses the profile of real robots, and says what to do about gravity.
	Hardware hardware.Options `json:"hardware,omitzero"`

	// BlockCode holds the choices for a C++ program. Load completes them, and leaves them empty for any other.
	BlockCode blockcode.Options `json:"block_code,omitzero"`

	// Shape, if set, takes the place of Config. Load generates its file, which a recording then holds.
	Shape *shape.Request `json:"-"`
	// Target, if set, adds a target to the generated file.
	Target *shape.Target `json:"-"`
	// Programs is where the program's name is looked up.
	Programs *Catalog `json:"-"`

	// The rest changes no result, and is read whenever a world is built.

	// Details asks for statistics for each module.
	Details bool `json:"-"`
	// Log receives the log lines of the main world's programs. It may be nil.
	Log io.Writer `json:"-"`
	// Backwards is as in engine.Settings.
	Backwards bool `json:"-"`
	// Tools say how a C++ program is built and watched, and where its output goes.
	Tools blockcode.Tools `json:"-"`

	// loadedBlockCode is set once LoadProgram has found a C++ program.
	loadedBlockCode *blockcode.Program
	// configText is the text of the configuration, from LoadConfig until a C++ program has taken it.
	configText []byte
}

// A worldBuilder makes one world of a loaded set-up.
type worldBuilder func(context.Context, engine.Settings, world.Role) (world.World, error)

// Load implements world.Setup.
func (s *Setup) Load(env world.Env) (*world.Blueprint, error) {
	definition, err := s.LoadProgram(env)
	if err != nil {
		return nil, err
	}
	file, err := s.LoadConfig(env, definition.Family)
	if err != nil {
		return nil, err
	}
	settings, err := s.LoadSettings(env, file.Family)
	if err != nil {
		return nil, err
	}
	if err := s.Hardware.CheckStart(file); err != nil {
		return nil, err
	}

	newWorld := func(ctx context.Context, settings engine.Settings, _ world.Role) (world.World, error) {
		return buildUnlessCancelled(ctx, func() (world.World, error) { return definition.New(file, settings) })
	}
	name := filepath.Base(definition.Name)
	if s.loadedBlockCode != nil {
		name = s.loadedBlockCode.Name
		s.BlockCode = s.loadedBlockCode.Options
		newWorld, err = s.blockCodeBuilder(env, file)
		if err != nil {
			return nil, err
		}
	}

	modules := source.Plural(file.Modules.Len(), file.Family.Name+" module")
	untilAbandoned, abandon := context.WithCancelCause(context.Background())
	blueprint := &world.Blueprint{
		Title: fmt.Sprintf("%s on %s, from %s", name, modules, filepath.Base(file.Path)),
		Build: func(ctx context.Context, role world.Role) (world.World, error) {
			return s.build(ctx, untilAbandoned, newWorld, settings, role)
		},
		Abandon: abandon,
	}
	if file.TimeLimit > 0 && s.loadedBlockCode == nil {
		blueprint.Limit = world.Limit{At: file.TimeLimit, Origin: "the file's maxSimulationTime"}
	}
	return blueprint, nil
}

// LoadProgram is the stage of Load that finds or compiles the program, and completes its parameters.
func (s *Setup) LoadProgram(env world.Env) (*program.Definition, error) {
	definition, err := s.findProgram(env)
	if err != nil {
		return nil, err
	}
	if definition.Err != nil {
		return nil, definition.Err
	}
	s.Program = definition.Name
	s.loadedBlockCode = definition.BlockCode
	if definition.BlockCode != nil {
		return definition, nil
	}
	s.Params = params.Complete(definition.Params, s.paramsOnHardware(definition))
	return definition, s.checkHasNoBlockCodeFlags()
}

// findProgram looks in the catalog first, and then takes the name for a path.
func (s *Setup) findProgram(env world.Env) (*program.Definition, error) {
	definition, err := s.Programs.Find(cmp.Or(s.Program, idleProgram))
	switch {
	case err == nil:
		s.noteHiddenFolder(env, definition)
		return definition, nil
	case s.isBlockCode(env):
		return s.loadBlockCode(env)
	case meld.IsFile(s.Program):
		return meld.Load(s.Program, s.Params, env.Files.Open, env.Warn)
	case env.Recorded != nil:
		const format = "the program %s is not in this binary; use the one that made the recording"
		return nil, source.Errorf(format, source.Quote(s.Program))
	case strings.ContainsAny(s.Program, `/\`):
		return nil, source.Errorf("there is no folder %s, and no program of that name", source.Quote(s.Program))
	default:
		return nil, err
	}
}

// LoadConfig is the stage of Load that reads the configuration, and settles the family.
// The fallback, which may be nil, is the family for a file that names none.
func (s *Setup) LoadConfig(env world.Env, fallback *family.Family) (*config.Config, error) {
	chosen, err := s.ChosenFamily()
	if err != nil {
		return nil, err
	}
	options := config.Options{
		Family:     chosen,
		Fallback:   fallback,
		RadioRange: s.RadioRange,
		Seed:       env.Seed,
		Files:      env.Files.Open,
	}
	if s.Hardware.JudgesLoads() {
		options.Limit = loadsLimit
	}
	if s.loadedBlockCode != nil {
		options.Family = s.loadedBlockCode.Family
		options.Dialect = config.Dialect(s.loadedBlockCode.Options.API)
		options.Files = s.keepingConfigText(options.Files)
	}
	if s.Shape != nil {
		if err := s.generateShape(env, cmp.Or(options.Family, fallback, family.BB)); err != nil {
			return nil, err
		}
	}

	file, err := config.Load(s.Config, options)
	if err != nil {
		return nil, err
	}
	if file.FamilyAssumed {
		env.Note("%s names no family, so it is read as BB (BlinkyBlocks); choose another with -k", s.Config)
	}
	for _, warning := range file.Warnings {
		env.Warn(warning)
	}
	s.Family = file.Family.Tag
	return file, nil
}

// ChosenFamily returns the family that the set-up names, or nil if it names none.
func (s *Setup) ChosenFamily() (*family.Family, error) {
	if s.Family == "" {
		return nil, nil
	}
	chosen, err := family.Lookup(s.Family)
	if err != nil || s.loadedBlockCode == nil {
		return chosen, err
	}
	return chosen, s.checkFamilyOfBlockCode(chosen)
}

// generateShape makes the configuration of the shape, as a file in memory.
func (s *Setup) generateShape(env world.Env, f *family.Family) error {
	request := *s.Shape
	request.Family = f
	request.Seed = env.Seed
	request.Target = s.Target
	request.IsOnFloor = s.Hardware.HasGravity()
	request.Files = env.Files.Open
	text, err := request.Text()
	if err != nil {
		return err
	}
	s.Config = request.FileName()
	env.Files.Add(s.Config, text)
	return nil
}

// LoadSettings is the stage of Load that reads the scenario, and gathers the engine's settings.
func (s *Setup) LoadSettings(env world.Env, f *family.Family) (engine.Settings, error) {
	settings := engine.Settings{
		Seed:          env.Seed,
		Model:         env.Model,
		Threads:       env.Threads,
		Params:        s.Params,
		Loss:          s.Loss,
		Jitter:        s.Jitter,
		KeepConnected: s.KeepConnected,
		StrictMoves:   s.StrictMoves,
		Warn:          env.Warn,
		RadioRange:    s.RadioRange,
	}
	if s.RadioRange > 0 && !f.UsesRadio {
		return settings, source.Errorf("--radio-range is for MultiRobots (-k MR), and these are %s", f.Name)
	}
	if err := s.Hardware.Apply(&settings, f, env.Files.Open); err != nil {
		return settings, err
	}
	if s.Scenario == "" {
		return settings, nil
	}
	var err error
	settings.Scenario, err = scenario.Load(s.Scenario, env.Files.Open)
	return settings, err
}

// build makes a world for a role.
func (s *Setup) build(
	ctx, untilAbandoned context.Context, newWorld worldBuilder, settings engine.Settings, role world.Role,
) (world.World, error) {
	settings.Details = s.Details
	settings.Backwards = s.Backwards
	settings.KeepsTime = role == world.Mounted
	if role == world.Main {
		settings.Log = s.Log
	}
	if role == world.Replica {
		settings.Warn = nil
	}
	if err := s.Hardware.AddGravity(untilAbandoned, &settings); err != nil {
		return nil, err
	}
	w, err := newWorld(ctx, settings, role)
	if err != nil {
		return nil, err
	}
	if role == world.Mounted {
		return mount.New(w), nil
	}
	return w, nil
}
