package viewer

import "github.com/myriad/myriad/internal/services/runner"

const mostReadings = 1000

// readings are an even sample of a run's, and its latest. A copy stays valid while more are added.
type readings struct {
	kept      []*runner.Reading
	latest    *runner.Reading
	count     int
	thinnings int // each one doubles the stride
}

func (r *readings) add(reading *runner.Reading) {
	if r.latest != nil && (r.count-1)%(1<<r.thinnings) == 0 {
		r.kept = append(r.kept, r.latest)
	}
	r.latest = reading
	if r.count++; len(r.kept) == mostReadings {
		thinned := make([]*runner.Reading, mostReadings/2, mostReadings)
		for i := range thinned {
			thinned[i] = r.kept[2*i]
		}
		r.kept = thinned
		r.thinnings++
	}
}

// since returns the report that turns an earlier copy into r.
func (r *readings) since(old *readings) readingsReport {
	report := readingsReport{Type: "readings"}
	if old.thinnings == r.thinnings {
		report.Keep = len(old.kept)
	}
	report.Readings = append(each(r.kept[report.Keep:], readingOf), readingOf(r.latest))
	return report
}
