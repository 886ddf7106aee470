package simulation

import (
	"context"
	"strings"
	"sync"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/chart"
	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/internal/services/topics"
	"github.com/myriad/myriad/internal/services/viewer"
)

// Viewer says how to serve the viewer.
type Viewer struct {
	viewer.Options
	// Listen is the HOST:PORT to listen on. Empty picks a free port on loopback.
	Listen string
	// Ready is called with the page's address once the server is listening.
	Ready func(address string)
}

// A plotter is a world that plots its own messages. Any goroutine may call Plots.
type plotter interface{ Plots() chart.Figure }

// noReplica is what the page says when it is asked about the past of a world that has no replica.
const noReplica = "only the present has details"

func (o *Viewer) serve(v *viewer.Viewer) error {
	address, err := v.Listen(o.Listen)
	if err != nil {
		return source.Errorf("--listen: %v; choose another address, or leave the flag out for a free port", err)
	}
	o.Ready(address)
	return nil
}

// serveLive starts the viewer of a running simulation.
func (s *Simulation) serveLive(ctx context.Context, o *Viewer, control *runner.Control) (*viewer.Viewer, error) {
	origin := viewer.Source{Title: s.Title, Viewing: s.Kind.Viewing, NoRebuild: noReplica}
	origin.Analysis = world.AnalysisOf(s.Setup)
	if !origin.HasNoReplica {
		origin.Rebuild = func() (world.World, error) { return s.Build(ctx, world.Replica) }
	}
	if p, plots := world.As[plotter](s.World); plots {
		origin.Plots = p.Plots
	}
	live := viewer.Live(origin, control, o.Options)
	return live, o.serve(live)
}

// saveEdits keeps the edits of a run that ended with no chance to ask the user about them.
func (s *Simulation) saveEdits(live *viewer.Viewer) error {
	paths, err := live.SaveEdits(s.World)
	if len(paths) > 0 {
		s.Env.Note("the world had unsaved edits, so it was saved as %s", strings.Join(paths, ", "))
	}
	return err
}

// View serves a recording to a browser until the user quits or ctx ends. A recording whose
// world or program this binary lacks can still be watched, but its past cannot be questioned.
func (r *Recording) View(ctx context.Context, o *Viewer) error {
	commands, err := r.Commands()
	if err != nil {
		return err
	}
	origin := r.viewerSource(ctx)
	plots, err := topics.Plot(r.Stage.Graph, r.Messages())
	if err != nil {
		return err
	}
	if plots != nil {
		origin.Plots = func() chart.Figure { return plots }
	}

	ctx, quit := context.WithCancel(ctx)
	defer quit()
	replay := viewer.Replay(viewer.Recording{
		Source:   origin,
		Stage:    r.Stage,
		Timeline: r.Recording,
		Readings: r.Overview,
		Commands: commands,
		Failure:  r.Failure,
	}, quit, o.Options)
	if err := o.serve(replay); err != nil {
		return err
	}
	defer replay.Close()
	<-ctx.Done()
	return nil
}

// viewerSource tells the viewer how to build a replica of the recorded world, or why it cannot.
func (r *Recording) viewerSource(ctx context.Context) viewer.Source {
	origin := viewer.Source{Title: r.Setup.Title, NoRebuild: noReplica}
	kind, err := r.Kind()
	if err != nil {
		origin.NoRebuild = err.Error()
		return origin
	}
	origin.Viewing = kind.Viewing
	origin.Analysis = r.Analysis()
	if origin.HasNoReplica {
		return origin
	}

	// The set-up is loaded at the first question, since most users only watch.
	load := sync.OnceValues(r.Load)
	origin.Rebuild = r.Checked(ctx, func() (world.World, error) {
		loaded, err := load()
		if err != nil {
			return nil, err
		}
		return loaded.Build(ctx, world.Replica)
	})
	return origin
}
