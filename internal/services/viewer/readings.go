package viewer

import (
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/services/runner"
)

const maxReadings = 1000

// readings holds an even sample of a run's readings, and the latest one. Whenever the sample is
// full, every second reading is dropped. A copy stays valid while more readings are added.
type readings struct {
	sample []*runner.Reading
	latest *runner.Reading
	// count is the number of readings that were ever added.
	count int
	// The sample has one reading in 2^halvings.
	halvings int
}

// add makes a reading the latest. The one before joins the sample if it falls on the stride.
func (r *readings) add(reading *runner.Reading) {
	stride := 1 << r.halvings
	if r.latest != nil && (r.count-1)%stride == 0 {
		r.sample = append(r.sample, r.latest)
	}
	r.latest = reading
	r.count++

	if len(r.sample) == maxReadings {
		halved := make([]*runner.Reading, maxReadings/2, maxReadings)
		for i := range halved {
			halved[i] = r.sample[2*i]
		}
		r.sample = halved
		r.halvings++
	}
}

// reportSince returns the report that turns an earlier copy into r.
func (r *readings) reportSince(earlier *readings) readingsReport {
	report := readingsReport{Type: "readings"}
	if earlier.halvings == r.halvings {
		report.Keep = len(earlier.sample)
	}
	report.Readings = append(mapList(r.sample[report.Keep:], readingOf), readingOf(r.latest))
	return report
}

// readPresent takes a reading of a run that stands still, unless the latest one describes it. The
// runner takes readings only after it advances, so it has none for the start, nor for a command
// that was given while the run was paused.
func (v *Viewer) readPresent(run *runSnapshot) {
	if v.isRecording() || run.IsRunning() || run.Failure != nil {
		return
	}
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if v.readingRevision == v.shared.revision {
		return
	}
	if err := v.control.Visit(v.takeReading); err == nil {
		v.readingRevision = v.shared.revision
	}
}

// takeReading runs on the run's goroutine.
func (v *Viewer) takeReading(w world.World) {
	reading := &runner.Reading{At: v.present().time, Stats: w.Stats()}
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.shared.readings.add(reading)
	v.wakeTabs()
}
