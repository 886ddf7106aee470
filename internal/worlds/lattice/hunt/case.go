// Package hunt searches for a run in which a lattice program goes wrong, and makes that run as small as it can.
package hunt

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/lattice"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
)

// Case is all that differs from one run to the next.
type Case struct {
	World  string // a configuration's text
	Seed   uint64
	Jitter time.Duration
	Loss   float64
	// Faults are the lines of a scenario.
	Faults []string
	// SkipsRepeats leaves out the runs that would show shared state.
	SkipsRepeats bool
}

// Rules are what all runs share.
type Rules struct {
	// Path is where the world's meshes are looked for from.
	Path          string
	Params        []string
	KeepConnected bool
	RadioRange    float64
	// Until cuts a run short, which is no fault. MostEvents does too, and is one.
	Until      time.Duration
	MostEvents uint64
}

// Kind is how a run has gone.
type Kind string

// The kinds. The last five are findings.
const (
	Sound Kind = ""
	// Refused says that the program, or the engine, does not take the case.
	Refused   Kind = "refused"
	Check     Kind = "check"
	Panic     Kind = "panic"
	Unsettled Kind = "unsettled"
	Hang      Kind = "hang"
	Shared    Kind = "shared_state"
)

// Verdict is what came of a case.
type Verdict struct {
	Kind    Kind
	Message string
	Modules int
	Lost    int // messages
	At      time.Duration

	digest uint64
}

// IsFinding reports whether the program is at fault.
func (v *Verdict) IsFinding() bool { return v.Kind != Sound && v.Kind != Refused }

var particulars = regexp.MustCompile(`\n(?s:.*)|-?\d[\d.,]*\w*µ?s?`)

// resembles tells one bug from another, by their messages without the numbers.
func (v *Verdict) resembles(other *Verdict) bool {
	return v.Kind == other.Kind && (v.Kind == Shared || particulars.ReplaceAllString(v.Message, "") == particulars.ReplaceAllString(other.Message, ""))
}

func (r *Rules) read(text string, f *family.Family) (*config.Config, error) {
	return config.Read(strings.NewReader(text), r.Path, config.Options{Family: f})
}

// load reads a case as the lattice command would read it from files.
func (r *Rules) load(d *program.Definition, c *Case) (*simulation.Loaded, *lattice.Setup, error) {
	programs := lattice.CatalogOf(d)
	setup := &lattice.Setup{
		Programs:      programs,
		Program:       d.Name,
		Params:        r.Params,
		Config:        r.Path,
		Loss:          c.Loss,
		Jitter:        c.Jitter,
		KeepConnected: r.KeepConnected,
		RadioRange:    r.RadioRange,
	}
	files := world.NewFiles(nil, false)
	files.Add(r.Path, c.World)
	if len(c.Faults) > 0 {
		setup.Scenario = "(faults)"
		files.Add(setup.Scenario, strings.Join(c.Faults, "\n"))
	}
	env := world.Env{Seed: c.Seed, Threads: 1, Files: files}
	loaded, err := simulation.Load(simulation.Spec{Kind: lattice.Kind(programs), Setup: setup, Env: env})
	return loaded, setup, err
}

// judge runs a case three times: as it is, again, and in another order of the modules.
func (r *Rules) judge(d *program.Definition, c *Case) Verdict {
	loaded, setup, err := r.load(d, c)
	if err != nil {
		return Verdict{Kind: Refused, Message: err.Error()}
	}
	first := r.run(loaded)
	if first.Kind != Sound || c.SkipsRepeats {
		return first
	}
	for _, how := range []string{"when it is run again", "in an order of the modules that several threads may take"} {
		if other := r.run(loaded); other.Kind != Sound || other.digest != first.digest {
			first.Kind, first.Message = Shared, fmt.Sprintf("the digest %016x becomes %016x %s, so modules share state, or the program uses a clock, "+
				"a map's order or chance that is not the module's own", first.digest, other.digest, how)
			break
		}
		setup.Backwards = true
	}
	return first
}

func (r *Rules) run(loaded *simulation.Loaded) Verdict {
	// stride is how far a run goes between two counts of its events. It is simulated time, so that the verdict repeats.
	const stride = 20 * time.Millisecond
	var v Verdict
	w, err := loaded.Build(context.Background(), world.Twin)
	if err != nil {
		return v.because(err)
	}
	defer w.Close()
	v.Modules = w.(engine.Simulation).Ensemble().Config.Modules.Len()
	var status world.Status
	for err == nil && !status.Idle && w.Now() < r.Until.Truncate(time.Microsecond) && status.Events <= r.MostEvents {
		status, err = w.Advance(context.Background(), min(status.Next, r.Until-stride)+stride)
	}
	v.At, v.Lost, v.digest = w.Now(), int(new(w.Stats()).Count("messages_lost")), w.Digest()
	if err == nil && status.Events > r.MostEvents {
		v.Kind, v.Message = Unsettled, fmt.Sprintf("it has not settled after %d events", r.MostEvents)
		return v
	} else if err == nil {
		err = w.Finish()
	}
	return v.because(err)
}

func (v Verdict) because(err error) Verdict {
	if err == nil {
		return v
	}
	_, isInHandler := errors.AsType[*engine.Failure](err)
	if v.Kind, v.Message = Check, err.Error(); isInHandler {
		v.Kind = Panic
	} else if source.IsBadInput(err) {
		v.Kind = Refused
	}
	return v
}
