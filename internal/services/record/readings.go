package record

import (
	"iter"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/services/record/pb"
	"github.com/myriad/myriad/internal/services/runner"
)

// Readings yields all of the run's readings, in order. It ends after an error.
func (r *Recording) Readings() iter.Seq2[runner.Reading, error] {
	return func(yield func(runner.Reading, error) bool) {
		for e, err := range r.allEntries(readingsTopic) {
			if err != nil {
				yield(runner.Reading{}, err)
				return
			}
			if !yield(decodeReading(e.message.(*pb.Reading)), nil) {
				return
			}
		}
	}
}

func encodeReading(r runner.Reading) *pb.Reading {
	encodeValue := func(v world.Value) *pb.Figure { return &pb.Figure{Name: validUTF8(v.Name), Value: v.Value} }
	return &pb.Reading{
		TimeNs:  int64(r.At),
		Counts:  mapSlice(r.Stats.Counts, encodeValue),
		Labels:  mapSlice(r.Stats.Labels, encodeValue),
		Metrics: mapSlice(r.Stats.Metrics, encodeValue),
	}
}

func decodeReading(m *pb.Reading) runner.Reading {
	decodeValue := func(f *pb.Figure) world.Value { return world.Value{Name: f.Name, Value: f.Value} }
	return runner.Reading{
		At: time.Duration(m.TimeNs),
		Stats: world.Stats{
			Counts:  mapSlice(m.Counts, decodeValue),
			Labels:  mapSlice(m.Labels, decodeValue),
			Metrics: mapSlice(m.Metrics, decodeValue),
		},
	}
}

// An overview downsamples any number of readings to at most maxOverview. It keeps one reading in
// every 2^halvings, and also the latest. When it is full, it drops every second reading.
type overview struct {
	kept     []runner.Reading
	seen     int
	halvings int
}

// add takes the next reading. Its labels are dropped, since there may be very many.
func (o *overview) add(r runner.Reading) {
	stride := 1 << o.halvings
	if o.seen > 0 && (o.seen-1)%stride != 0 {
		// The previous reading was kept only because it was the latest.
		o.kept = o.kept[:len(o.kept)-1]
	}
	if len(o.kept) == maxOverview {
		for i := range maxOverview / 2 {
			o.kept[i] = o.kept[2*i]
		}
		o.kept = o.kept[:maxOverview/2]
		o.halvings++
	}
	r.Stats = world.Stats{Counts: r.Stats.Counts, Metrics: r.Stats.Metrics}
	o.kept = append(o.kept, r)
	o.seen++
}
