// Package viewer shows a run, or a recording, in a browser. web/src/protocol.ts describes the wire.
//
// The run only appends to a history. Each tab has a goroutine that reads that history at
// its own time and pace, so no page can hold the simulation up.
package viewer

import (
	"cmp"
	"context"
	"crypto/rand"
	"net/http"
	"sync"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/services/chart"
	"github.com/myriad/myriad/internal/services/runner"
)

// Source is where a run came from.
type Source struct {
	Title string
	world.Viewing
	// Rebuild returns a twin of the world that has not yet run. Any goroutine may call it.
	Rebuild func() (world.World, error)
	// NoRebuild tells the user why Rebuild is nil, if it is.
	NoRebuild string
	// Plots, if set, returns those of a bus so far. Any goroutine may call it.
	Plots func() chart.Figure
}

// Recording is a run that is over.
type Recording struct {
	Source
	Stage    *scene.Stage
	Timeline scene.Timeline
	// Readings and Commands are in order of time. The commands are those from outside.
	Readings []runner.Reading
	Commands []world.TimedCommand
	// Failure is the program's, if the run ended with one.
	Failure string
}

// Options are the user's wishes.
type Options struct {
	Fullscreen, NoShadows bool
	// Folder takes saved worlds. By default it is the current one.
	Folder string
}

// Viewer serves one run to any number of tabs.
type Viewer struct {
	source  Source
	options Options
	id      string
	control *runner.Control // nil for a recording
	quit    func()
	failure string // a recording's
	saves   saves

	ready chan struct{} // closed once stage and past are set
	stage *scene.Stage
	past  past
	live  *history // the same as past, unless that is a recording

	server  *http.Server
	closing chan struct{}
	ctx     context.Context // of all connections
	hangUp  context.CancelFunc
	serving sync.WaitGroup

	mutex                 sync.Mutex
	tabs                  map[*mailbox]bool
	speed                 float64 // of a recording
	updates, commandCount int
	readings              readings
	commands              []world.TimedCommand
}

func newViewer(s Source, o Options) *Viewer {
	if s.Rebuild == nil && s.NoRebuild == "" {
		s.NoRebuild = "this run cannot be repeated"
	}
	v := &Viewer{source: s, options: o, id: rand.Text(), ready: make(chan struct{}), closing: make(chan struct{}), tabs: map[*mailbox]bool{}}
	v.ctx, v.hangUp = context.WithCancel(context.Background())
	return v
}

// Live returns the viewer of a run, which must have it among its listeners.
func Live(s Source, control *runner.Control, o Options) *Viewer {
	v := newViewer(s, o)
	v.control, v.quit = control, control.Quit
	return v
}

// Replay returns the viewer of a recording. It calls quit when the user asks to leave.
func Replay(r Recording, quit func(), o Options) *Viewer {
	v := newViewer(r.Source, o)
	v.quit, v.speed, v.failure = quit, 1, r.Failure
	for i := range r.Commands {
		v.keep(&r.Commands[i])
	}
	for i := range r.Readings {
		v.readings.add(&r.Readings[i])
	}
	v.stage, v.past = r.Stage, recorded{r.Timeline}
	close(v.ready)
	return v
}

// Begin implements runner.Listener.
func (v *Viewer) Begin(stage *scene.Stage, state *scene.State) error {
	v.live = newHistory(state, cmp.Or(v.source.HistoryBytes, historyBytes))
	v.stage, v.past = stage, v.live
	close(v.ready)
	return nil
}

// Update implements runner.Listener.
func (v *Viewer) Update(u *runner.Update) error {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.live.add(u.Changes)
	if u.Reading != nil {
		v.readings.add(u.Reading)
	}
	if u.Command != nil && !v.keep(u.Command) && u.Changes.Len() == 0 {
		return nil
	}
	v.updates++
	for tab := range v.tabs {
		tab.wake()
	}
	return nil
}

// keep adds a command to the list, and reports whether it is one that belongs there.
func (v *Viewer) keep(c *world.TimedCommand) bool {
	if v.source.IsRoutine != nil {
		if v.source.IsRoutine(c.Command) {
			return false
		}
		v.commands = v.commands[max(0, len(v.commands)-mostCommands):]
	}
	v.commands = append(v.commands, *c)
	v.commandCount++
	return true
}

// A moment is all that tabs share, as it was at one time.
type moment struct {
	runner.Standing
	first, last           time.Duration
	updates, commandCount int
	readings              readings
	commands              []world.TimedCommand
}

func (v *Viewer) now() (m moment) {
	if m.Ending = runner.TimeLimit; v.control != nil {
		m.Standing = v.control.Standing() // first, so that an ending never comes before its changes
	}
	v.mutex.Lock()
	defer v.mutex.Unlock()
	m.first, m.last = v.past.Span()
	m.updates, m.readings, m.commands, m.commandCount = v.updates, v.readings, v.commands, v.commandCount
	if v.control == nil {
		m.Speed = v.speed
	}
	return m
}

func (v *Viewer) setSpeed(speed float64) error {
	if v.control != nil {
		return v.control.SetSpeed(speed)
	}
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.speed = speed
	return nil
}
