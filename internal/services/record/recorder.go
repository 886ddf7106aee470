package record

import (
	"fmt"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/services/runner"
)

const (
	// flushEvery is the most real time that a process which is killed takes with it.
	flushEvery = 500 * time.Millisecond
	// backlog is how many updates may wait to be written before the run waits too.
	backlog = 8
)

// Start is what a recording begins with.
type Start struct {
	Setup  Setup
	Inputs *world.Files
	// Digest is that of the world before it has run.
	Digest uint64
}

// Recorder is a runner.Listener that writes a run to a file, on a goroutine of its own.
// If writing fails, the run goes on unrecorded.
type Recorder struct {
	// Warn, if set, is told on the run's goroutine as soon as writing has failed.
	Warn func(error)

	path    string
	out     destination
	start   Start
	updates chan *runner.Update
	ending  runner.Ending
	failure error

	stopped   chan struct{} // closed when nothing more will be written
	err       error         // why, if that was early
	hasWarned bool
}

// Create gets ready to record to path. A file that is there stays until the run has begun.
func Create(path string, start Start) (*Recorder, error) {
	for _, input := range start.Inputs.OnDisk() {
		if atomicfile.IsSameFile(input, path) {
			return nil, source.Errorf("%s is an input of this run; record to another file", path)
		}
	}
	out, err := openDestination(path)
	if err != nil {
		return nil, source.Errorf("%v", err)
	}
	return newRecorder(path, out, start), nil
}

func newRecorder(path string, out destination, start Start) *Recorder {
	return &Recorder{path: path, out: out, start: start, updates: make(chan *runner.Update, backlog)}
}

// Begin implements runner.Listener.
func (r *Recorder) Begin(stage *scene.Stage, state *scene.State) error {
	r.stopped = make(chan struct{})
	go func() {
		defer close(r.stopped)
		r.err = r.write(stage, state)
	}()
	return nil
}

func (r *Recorder) write(stage *scene.Stage, state *scene.State) error {
	w, err := newWriter(r.out, &r.start, stage, state)
	if err == nil {
		err = r.out.settle()
	}
	if err != nil {
		return fmt.Errorf("%w; nothing is recorded", cannotWrite(r.path, err))
	}
	ticker := time.NewTicker(flushEvery)
	defer ticker.Stop()
	for isOpen := true; isOpen && w.err() == nil; {
		var u *runner.Update
		select {
		case <-ticker.C:
			w.flush()
		case u, isOpen = <-r.updates:
			if isOpen {
				w.update(u)
			} else {
				w.finish(r.ending, r.failure)
			}
		}
	}
	if err := w.err(); err != nil {
		return fmt.Errorf("%w; the recording stops short, and what it holds still opens", cannotWrite(r.path, err))
	}
	return nil
}

// Update implements runner.Listener.
func (r *Recorder) Update(u *runner.Update) error {
	select {
	case r.updates <- u:
	case <-r.stopped:
		if !r.hasWarned && r.Warn != nil {
			r.Warn(r.err)
		}
		r.hasWarned = true
	}
	return nil
}

// Close completes the file with how the run ended, or else with its failure, and returns what went wrong in writing.
func (r *Recorder) Close(ending runner.Ending, failure error) error {
	if r.ending, r.failure = ending, failure; r.stopped != nil {
		close(r.updates)
		<-r.stopped
	}
	if err := r.out.Close(); r.err == nil {
		return cannotWrite(r.path, err)
	}
	return r.err
}
