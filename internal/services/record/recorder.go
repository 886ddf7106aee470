package record

import (
	"cmp"
	"fmt"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/runner"
)

const (
	// flushInterval is the real time between flushes, and so the most that a killed process loses.
	flushInterval = 500 * time.Millisecond
	// queueLength is how many updates may wait to be written before the run has to wait too.
	queueLength = 8
)

// Start is what a recording begins with.
type Start struct {
	Setup  Setup
	Inputs *world.Files
	// Digest is the world's digest before it has run.
	Digest uint64
}

// Recorder is a runner.Listener that writes a run to a file, on a goroutine of its own.
// If writing fails, the run goes on unrecorded.
type Recorder struct {
	// Warn, if set, is called on the run's goroutine as soon as writing has failed.
	Warn func(error)

	path    string
	out     destination
	start   Start
	updates chan *runner.Update
	// ending and failure are set before updates is closed.
	ending  runner.Ending
	failure error

	// stopped is closed when the writing goroutine has ended. After that, err holds its error.
	stopped   chan struct{}
	err       error
	hasWarned bool
}

// Create gets ready to record to path. An existing file stays until the run has begun.
// The caller must have declared the path with world.Files.WillWrite.
func Create(path string, start Start) (*Recorder, error) {
	out, err := openDestination(path)
	if err != nil {
		return nil, source.Errorf("%v", err)
	}
	return newRecorder(path, out, start), nil
}

func newRecorder(path string, out destination, start Start) *Recorder {
	return &Recorder{path: path, out: out, start: start, updates: make(chan *runner.Update, queueLength)}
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

// write is the body of the writing goroutine.
func (r *Recorder) write(stage *scene.Stage, state *scene.State) error {
	w, err := newWriter(r.out, &r.start, stage, state)
	if err == nil {
		err = r.out.commit()
	}
	if err != nil {
		return fmt.Errorf("%w; nothing is recorded", cannotWrite(r.path, err))
	}
	r.writeUpdates(w)
	if err := w.err(); err != nil {
		return fmt.Errorf("%w; the recording stops short, and what it holds still opens", cannotWrite(r.path, err))
	}
	return nil
}

// writeUpdates returns when the file is complete, or writing has failed.
func (r *Recorder) writeUpdates(w *writer) {
	ticker := time.NewTicker(flushInterval)
	defer ticker.Stop()
	for w.err() == nil {
		select {
		case <-ticker.C:
			w.flush()
		case update, isOpen := <-r.updates:
			if !isOpen {
				w.finish(r.ending, r.failure)
				return
			}
			w.update(update)
		}
	}
}

// Update implements runner.Listener.
func (r *Recorder) Update(update *runner.Update) error {
	select {
	case r.updates <- update:
	case <-r.stopped:
		if !r.hasWarned && r.Warn != nil {
			r.Warn(r.err)
		}
		r.hasWarned = true
	}
	return nil
}

// Close completes the file with the run's ending, or with its failure if that is not nil.
// It returns the first error in writing.
func (r *Recorder) Close(ending runner.Ending, failure error) error {
	r.ending = ending
	r.failure = failure
	if r.stopped != nil {
		close(r.updates)
		<-r.stopped
	}
	closeErr := r.out.Close()
	return cmp.Or(r.err, cannotWrite(r.path, closeErr))
}
