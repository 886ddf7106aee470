// Package viewer shows a run, or a recording, in a browser. web/src/protocol describes the messages.
//
// The run only appends to a history. Each browser tab has a goroutine that reads the history at
// its own time and pace, so no page can hold the simulation up.
//
// A tab shows one moment at a time. The picture, the log and the topics are read from the history
// at that moment. Answers that need a world, such as a robot's state, take time to come, so each
// carries the moment that it describes. Once the tab has moved on, the answer is marked as stale
// or withdrawn, and asked for again.
//
// The package knows a world only through its scene and the optional interfaces of package world.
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

// Source describes where a run came from.
type Source struct {
	Title string
	world.Viewing
	// Rebuild returns a replica of the world that has not yet run. Any goroutine may call it.
	Rebuild func() (world.World, error)
	// NoRebuild tells the user why Rebuild is nil, if it is.
	NoRebuild string
	// Plots, if set, returns the world's own plots so far. Any goroutine may call it.
	Plots func() chart.Figure
	// Analysis, if set, is another way to look at the bodies.
	Analysis *scene.Analysis
}

// A Recording is a run that is over.
type Recording struct {
	Source
	Stage    *scene.Stage
	Timeline scene.Timeline
	// Readings are in order of time.
	Readings []runner.Reading
	// Commands are those that came from outside the run, in order of time.
	Commands []world.TimedCommand
	// Failure is the error with which the run ended, if any.
	Failure string
}

// Options are the user's choices for the viewer.
type Options struct {
	Fullscreen bool
	NoShadows  bool
	// Folder is where worlds are saved. By default it is the current folder.
	Folder string
}

// A Viewer serves one run to any number of tabs.
type Viewer struct {
	source  Source
	options Options
	// runID differs from one process to the next, so that a page can tell a new run.
	runID string
	// control is nil for a recording.
	control         *runner.Control
	quit            func()
	recordedFailure string

	// ready is closed once stage, past and log are set.
	ready chan struct{}
	stage *scene.Stage
	past  past
	log   *logStore
	// history is the same as past in a live run, and nil for a recording.
	history *history

	// Only the run's goroutine uses these. lastChanges are those of the latest update.
	lastChanges *scene.Changes
	// savesEdits says that a saved world holds what commands did.
	savesEdits bool
	// isTunable says that the world has settings, and isReadingSettings that a request for them is queued.
	isTunable         bool
	isReadingSettings bool

	server *http.Server
	// closing is closed when the tabs should send their last scene.
	closing chan struct{}
	// ctx ends all connections and background work.
	ctx        context.Context
	disconnect context.CancelFunc
	openTabs   sync.WaitGroup

	// The mutex guards the fields below it.
	mutex     sync.Mutex
	mailboxes map[*mailbox]bool
	shared    sharedState
	// replaySpeed is the speed at which a recording plays.
	replaySpeed float64
	// readingRevision is the revision that the latest reading describes, or for which one was requested.
	readingRevision int
	cancelCheck     context.CancelFunc
}

// sharedState is what all tabs know of the run. A copy stays valid while the run goes on.
type sharedState struct {
	// revision counts the updates so far, so it rises whenever the present may have changed.
	revision int
	readings readings
	// commands leaves out routine commands, and commandCount counts all that it has ever held.
	commands     []world.TimedCommand
	commandCount int
	edits        edits
	check        finalCheck
	// settings is nil unless the world is live and has some. titles is in order of time.
	settings *settingsReport
	titles   []timedTitle
}

// noRevision is a revision that no run has.
const noRevision = -1

// newViewer sets up what the viewers of a live run and of a recording have in common.
func newViewer(source Source, options Options) *Viewer {
	if source.Rebuild == nil && source.NoRebuild == "" {
		source.NoRebuild = "this run cannot be repeated"
	}
	v := &Viewer{
		source:          source,
		options:         options,
		runID:           rand.Text(),
		ready:           make(chan struct{}),
		closing:         make(chan struct{}),
		mailboxes:       map[*mailbox]bool{},
		shared:          sharedState{check: finalCheck{revision: noRevision}},
		readingRevision: noRevision,
		cancelCheck:     func() {},
	}
	v.ctx, v.disconnect = context.WithCancel(context.Background())
	return v
}

// Live returns the viewer of a run. The run must have the viewer among its listeners.
func Live(source Source, control *runner.Control, options Options) *Viewer {
	v := newViewer(source, options)
	v.control = control
	v.quit = control.Quit
	_ = control.Visit(v.learnWorld) // A new control's queue cannot be full.
	return v
}

// learnWorld notes what the world can do. A world with settings saves only those, and not what
// commands did to its robots.
func (v *Viewer) learnWorld(w world.World) {
	_, canSave := world.As[world.Saver](w)
	_, v.isTunable = world.As[world.Tunable](w)
	v.savesEdits = canSave && !v.isTunable && v.source.SavedAs != ""
	if v.isTunable {
		v.readSettings(w, scene.BeforeStart)
	}
}

// Replay returns the viewer of a recording. It calls quit when the user asks to leave.
func Replay(recording Recording, quit func(), options Options) *Viewer {
	v := newViewer(recording.Source, options)
	v.quit = quit
	v.replaySpeed = 1
	v.recordedFailure = recording.Failure
	for i := range recording.Commands {
		v.keepCommand(&recording.Commands[i])
	}
	for i := range recording.Readings {
		v.shared.readings.add(&recording.Readings[i])
	}

	v.stage = recording.Stage
	v.past = recordedPast{recording.Timeline}
	v.log = newRecordedLog(v.ctx, v.past)
	close(v.ready)
	return v
}

// Begin implements runner.Listener.
func (v *Viewer) Begin(stage *scene.Stage, state *scene.State) error {
	limit := cmp.Or(v.source.HistoryBytes, defaultHistoryBytes)
	v.history = newHistory(state, limit)
	v.stage = stage
	v.past = v.history
	v.log = newLiveLog(limit)
	close(v.ready)
	return nil
}

// Update implements runner.Listener.
func (v *Viewer) Update(update *runner.Update) error {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.lastChanges = update.Changes
	v.log.add(update.Changes)
	v.history.add(update.Changes)

	isRoutineCommand := update.Command != nil && !v.keepCommand(update.Command)
	if isRoutineCommand && update.Changes.Len() == 0 {
		return nil
	}
	v.shared.revision++
	v.followSettings(update.Changes, update.Command != nil && !isRoutineCommand)
	if update.Reading != nil {
		v.shared.readings.add(update.Reading)
		v.readingRevision = v.shared.revision
	}
	v.cancelCheck()
	v.wakeTabs()
	return nil
}

// wakeTabs makes every tab refresh. The caller holds the mutex.
func (v *Viewer) wakeTabs() {
	for box := range v.mailboxes {
		box.wake()
	}
}

// keepCommand adds a command to the shared list unless it is routine, and reports whether it did.
func (v *Viewer) keepCommand(command *world.TimedCommand) bool {
	if v.source.IsRoutine != nil {
		if v.source.IsRoutine(command.Command) {
			return false
		}
		// A world with routine commands has no replica, so only the timeline's marks need the list.
		v.shared.commands = lastOf(v.shared.commands, maxMarkedCommands)
	}
	v.shared.commands = append(v.shared.commands, *command)
	v.shared.commandCount++
	return true
}

func (v *Viewer) isRecording() bool { return v.control == nil }

func (v *Viewer) setSpeed(speed float64) error {
	if !v.isRecording() {
		return v.control.SetSpeed(speed)
	}
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.replaySpeed = speed
	return nil
}

// A runSnapshot is a consistent copy of everything that the tabs share.
type runSnapshot struct {
	runner.State
	sharedState
	// The times from first to last can be shown.
	first, last time.Duration
}

// snapshot returns the run as it is now. A recording looks like a run that has reached its limit.
func (v *Viewer) snapshot() runSnapshot {
	var s runSnapshot
	if !v.isRecording() {
		// The state is read first, so that an ending is never seen before the changes that led to it.
		s.State = v.control.State()
	}

	v.mutex.Lock()
	defer v.mutex.Unlock()
	s.sharedState = v.shared
	s.first, s.last = v.past.Span()
	if v.isRecording() {
		s.State = runner.State{Ending: runner.TimeLimit, Speed: v.replaySpeed}
	}
	return s
}

// isOver reports whether nothing can happen any more, even after a command.
func (s *runSnapshot) isOver() bool { return s.Failure != nil || s.Ending == runner.TimeLimit }

// A moment identifies one state of the run. A time alone does not, since a command can change the
// present without moving the clock.
type moment struct {
	time time.Duration
	// revision is the run's revision if the time is the latest, and 0 in the past, which cannot change.
	revision int
}

func (s *runSnapshot) momentAt(at time.Duration) moment {
	if at == s.last {
		return moment{time: at, revision: s.revision}
	}
	return moment{time: at}
}

// present returns the latest moment. On the run's goroutine, that is the moment that the world is in.
func (v *Viewer) present() moment {
	s := v.snapshot()
	return s.momentAt(s.last)
}
