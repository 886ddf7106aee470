package bus

import (
	"errors"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
)

// A feeder hands the sinks their messages at the end of each instant. It visits only the
// subscriptions that have something, since a Logger may listen to a whole fleet.
type feeder struct {
	// inputs holds all subscriptions of all sinks, in the order of their modules. A timer's rank indexes it.
	inputs []*sinkInput
	// arrivals has a timer for each input with a delayed message. A Sink has no steps of its own, so
	// each arrival is an instant.
	arrivals agenda
	// waits has a timer for each input whose rate holds its queue back. That makes no instant: the
	// queue is taken at the first one from then on.
	waits agenda
	// ready holds the ranks of the inputs to visit in this instant, some of them twice.
	ready []int
	// batch is reused to collect one sink's messages.
	batch []scene.Message
}

// A sinkInput is a subscription of a Sink.
type sinkInput struct {
	*subscription
	owner         *module
	arrival, wait timer
}

func (f *feeder) add(owner *module, s *subscription) {
	rank := len(f.inputs)
	s.sinkInput = &sinkInput{subscription: s, owner: owner, arrival: timer{rank: rank}, wait: timer{rank: rank}}
	f.inputs = append(f.inputs, s.sinkInput)
}

// noteSent is called after a message has been put on an input's link.
func (f *feeder) noteSent(input *sinkInput) { f.ready = append(f.ready, input.arrival.rank) }

// feed gives each sink what has reached it by the time at.
func (f *feeder) feed(at time.Duration) (err error) {
	f.ready = f.arrivals.takeDue(f.ready, at)
	f.ready = f.waits.takeDue(f.ready, at)
	slices.Sort(f.ready)
	ranks := slices.Compact(f.ready)
	f.ready = f.ready[:0]

	for i, rank := range ranks {
		input := f.inputs[rank]
		f.collect(input, at)
		isLastOfSink := i+1 == len(ranks) || f.inputs[ranks[i+1]].owner != input.owner
		if isLastOfSink && len(f.batch) > 0 {
			err = errors.Join(err, input.owner.Sink.Take(at, f.batch))
			f.batch = f.batch[:0]
		}
	}
	return err
}

// collect adds an input's messages to the batch, and sets its timers for those that must wait.
func (f *feeder) collect(input *sinkInput, at time.Duration) {
	input.receive(at)
	if len(input.queue) > 0 {
		f.batch = append(f.batch, input.take(at)...)
	}
	if len(input.queue) > 0 {
		f.waits.set(&input.wait, input.due)
	}
	f.arrivals.set(&input.arrival, input.nextArrival())
}
