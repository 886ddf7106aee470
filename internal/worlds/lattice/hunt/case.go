package hunt

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/lattice"
	"github.com/myriad/myriad/internal/worlds/lattice/blockcode"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/hardware"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
)

// These are the names of a case's files, both in a worker's memory and in a saved finding.
const (
	worldFile  = "world.xml"
	faultsFile = "faults.txt"
)

// eventCheckInterval is how far a run advances between two looks at its count of events.
// It is simulated time, so that the verdict repeats.
const eventCheckInterval = 20 * time.Millisecond

// Case is all that differs from one run to the next.
type Case struct {
	// World is the text of a configuration file, which names its family and needs no other file.
	World  string
	Seed   uint64
	Jitter time.Duration
	Loss   float64
	// Faults are the lines of a scenario, each as "TIMEus VERB ARGUMENTS".
	Faults []string
	// SkipsRepeats leaves out the runs that would show shared state.
	SkipsRepeats bool
}

// caseOf returns the case that runs a world just as the settings say.
func caseOf(file *config.Config, settings engine.Settings) Case {
	c := Case{
		World:  worldText(file, &file.Modules),
		Seed:   settings.Seed,
		Jitter: settings.Jitter,
		Loss:   settings.Loss,
	}
	for _, command := range settings.Scenario {
		c.Faults = append(c.Faults, fmt.Sprintf("%dus %v", command.At.Microseconds(), command.Command))
	}
	return c
}

// The rules are what all runs of a hunt share. They are sent to each worker as JSON.
type rules struct {
	Params        []string
	KeepConnected bool
	StrictMoves   bool
	RadioRange    float64
	Hardware      hardware.Options
	// Until cuts a run short, which is no failure.
	Until time.Duration
	// MaxEvents cuts a run short too, and that is a failure.
	MaxEvents uint64
}

// judge runs a case. If it passes, a second run looks for shared state. That handles the modules in
// another order, so it shows both what depends on the order and what never repeats.
func (r *rules) judge(definition *program.Definition, c *Case) Verdict {
	setup := r.setupOf(definition, c)
	loaded, err := load(setup, c)
	if err != nil {
		return Verdict{Kind: Refused, Message: err.Error()}
	}
	verdict := r.run(loaded)
	if verdict.Kind != Passed || c.SkipsRepeats {
		return verdict
	}

	differs := func(other Verdict) bool { return other.Kind != Passed || other.digest != verdict.digest }
	// A block code's modules may share state, and always run in one order.
	setup.Backwards = definition.BlockCode == nil
	again := r.run(loaded)
	if !differs(again) {
		return verdict
	}

	// A plain repeat tells whether the order is to blame.
	circumstance := "when it is run again"
	if setup.Backwards {
		setup.Backwards = false
		if plain := r.run(loaded); differs(plain) {
			again = plain
		} else {
			circumstance = "in an order of the modules that several threads may take"
		}
	}
	const format = "the digest %016x becomes %016x %s, so modules share state, " +
		"or the program uses a clock, a map's order or chance that is not the module's own"
	verdict.Kind = SharedState
	verdict.Message = fmt.Sprintf(format, verdict.digest, again.digest, circumstance)
	return verdict
}

// setupOf returns the set-up that the lattice command would make of a saved case.
func (r *rules) setupOf(definition *program.Definition, c *Case) *lattice.Setup {
	setup := &lattice.Setup{
		Programs:      lattice.CatalogOf(definition),
		Program:       definition.Name,
		Params:        r.Params,
		Config:        worldFile,
		Loss:          c.Loss,
		Jitter:        c.Jitter,
		KeepConnected: r.KeepConnected,
		StrictMoves:   r.StrictMoves,
		RadioRange:    r.RadioRange,
		Hardware:      r.Hardware,
	}
	if len(c.Faults) > 0 {
		setup.Scenario = faultsFile
	}
	return setup
}

// load loads a case's set-up, with its files in memory.
func load(setup *lattice.Setup, c *Case) (*simulation.Loaded, error) {
	files := world.NewFiles(nil, false)
	files.Add(worldFile, c.World)
	files.Add(faultsFile, strings.Join(c.Faults, "\n"))
	return simulation.Load(simulation.Spec{
		Kind:  lattice.Kind(setup.Programs),
		Setup: setup,
		Env:   world.Env{Seed: c.Seed, Threads: 1, Files: files},
	})
}

// run builds a world and runs it to its end. It needs no context, because a hunt stops a worker by killing it.
func (r *rules) run(loaded *simulation.Loaded) Verdict {
	w, err := loaded.Build(context.Background(), world.Replica)
	if err != nil {
		return Verdict{Kind: kindOf(err), Message: err.Error()}
	}
	defer w.Close()
	modules := lattice.ConfigOf(w).Modules.Len()

	events, err := r.advanceToEnd(w)
	stats := w.Stats()
	verdict := Verdict{
		Modules:      modules,
		LostMessages: int(stats.Count("messages_lost")),
		EndedAt:      w.Now(),
		digest:       w.Digest(),
	}
	if err == nil && events > r.MaxEvents {
		verdict.Kind = Unsettled
		verdict.Message = fmt.Sprintf("it has not settled after %d events", r.MaxEvents)
		return verdict
	}
	if err == nil {
		err = w.Finish()
	}
	if err != nil {
		verdict.Kind = kindOf(err)
		verdict.Message = err.Error()
	}
	return verdict
}

// advanceToEnd runs a world until it is idle, fails, or passes a limit. It returns the number of events.
func (r *rules) advanceToEnd(w world.World) (events uint64, err error) {
	// The lattice's clock counts whole microseconds.
	end := r.Until.Truncate(time.Microsecond)
	var status world.Status
	for err == nil && !status.Idle && w.Now() < end && status.Events <= r.MaxEvents {
		// This is min(Next+interval, Until), written so that it cannot overflow.
		until := min(status.Next, r.Until-eventCheckInterval) + eventCheckInterval
		status, err = w.Advance(context.Background(), until)
	}
	return status.Events, err
}

// kindOf classifies the error that ended a run.
func kindOf(err error) Kind {
	if _, isInHandler := errors.AsType[*engine.Failure](err); isInHandler {
		return Panicked
	}
	if failure, isInBlockCode := errors.AsType[*blockcode.Failure](err); isInBlockCode {
		if failure.IsTimeout {
			return Hung
		}
		return Panicked
	}
	if source.IsBadInput(err) {
		return Refused
	}
	return CheckFailed
}
