package builtin

import (
	"os"
	"path/filepath"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/topics"
)

// Plotter is a bus.Sink that plots its subscriptions, and saves the figure at the end of the run.
type Plotter struct {
	*topics.Plotter
	file string
}

// NewPlotter returns a plotter of some of a graph's plots. With an empty file name it saves nothing.
func NewPlotter(graph *scene.Graph, plots []scene.Plot, file string) *Plotter {
	return &Plotter{Plotter: topics.NewPlotter(graph, plots), file: file}
}

// Take implements bus.Sink.
func (p *Plotter) Take(at time.Duration, messages []scene.Message) error {
	p.Add(at, messages)
	return nil
}

// Flush implements bus.Sink.
func (*Plotter) Flush() error { return nil }

// Close implements bus.Sink. A run that had no message leaves an older plot alone.
func (p *Plotter) Close() error {
	if p.file == "" || p.IsEmpty() {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(p.file), 0o777); err != nil {
		return err
	}
	return p.Figure().Save(p.file)
}
