// Package report presents any world's run: as text, as JSON, as a time series, and as a progress bar.
//
// A world hands over only named figures (world.Stats), so every world's report has the same layout
// and the same basic keys.
package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/services/runner"
)

// Run is all that is reported of a run.
type Run struct {
	Title string
	// Facts are further JSON keys. The text leaves them out, since its title says the same.
	Facts Object
	// Remarks are further lines of the text, as a name and a value.
	Remarks [][2]string

	Ending runner.Ending
	// HasFailedCheck says that the final check has failed. Only the text shows it, since the exit code tells a program.
	HasFailedCheck bool
	Until          time.Duration
	Seed           uint64
	// UntilOrigin and SeedOrigin say in a few words where the time limit and the seed came from.
	UntilOrigin, SeedOrigin string
	Threads                 int
	// Model is the model version of the world.
	Model int

	// Simulated is simulated time. Loading and Running are real time.
	Simulated, Loading, Running time.Duration
	Digest                      uint64
	Stats                       world.Stats
}

// Object is a JSON object that keeps its keys in order.
type Object []Field

// Field is one member of an Object.
type Field struct {
	Key   string
	Value any
}

// MarshalJSON implements json.Marshaler. A number that JSON cannot hold becomes null.
func (o Object) MarshalJSON() ([]byte, error) {
	members := make([][]byte, len(o))
	for i, field := range o {
		if x, isFloat := field.Value.(float64); isFloat && (math.IsNaN(x) || math.IsInf(x, 0)) {
			field.Value = nil
		}
		member, err := json.Marshal(map[string]any{field.Key: field.Value})
		if err != nil {
			return nil, err
		}
		members[i] = member[1 : len(member)-1] // This drops the braces.
	}
	return fmt.Appendf(nil, "{%s}", bytes.Join(members, []byte(","))), nil
}

// Write prints the object on one line.
func (o Object) Write(out io.Writer) error { return json.NewEncoder(out).Encode(o) }

func objectOf(values []world.Value) Object {
	var o Object
	for _, v := range values {
		o = append(o, Field{Key: v.Name, Value: v.Value})
	}
	return o
}

// seconds divides once, so that 1430 µs prints as 0.00143.
func seconds(d time.Duration) float64 { return float64(d) / float64(time.Second) }

func digestText(digest uint64) string { return fmt.Sprintf("%016x", digest) }

// Basics returns the keys that every JSON report has, then the facts.
func (r *Run) Basics() Object {
	return append(Object{
		{"digest", digestText(r.Digest)},
		{"seed", r.Seed},
		{"sim_time_s", seconds(r.Simulated)},
		{"load_s", seconds(r.Loading)},
		{"run_s", seconds(r.Running)},
	}, r.Facts...)
}

// JSON returns the whole report.
func (r *Run) JSON() Object {
	var until any
	if r.Until != world.Forever {
		until = seconds(r.Until)
	}
	o := append(r.Basics(), Object{
		{"ending", r.Ending},
		{"until_s", until},
		{"threads", r.Threads},
		{"model_version", r.Model},
	}...)
	o = append(o, objectOf(r.Stats.Counts)...)
	o = append(o, Field{"labels", objectOf(r.Stats.Labels)}, Field{"metrics", objectOf(r.Stats.Metrics)})
	if r.Stats.Spreads != nil {
		var spreads Object
		for _, s := range r.Stats.Spreads {
			statistics := Object{{"min", s.Min}, {"mean", s.Mean}, {"max", s.Max}, {"sd", s.Deviation}}
			spreads = append(spreads, Field{Key: s.Name, Value: statistics})
		}
		o = append(o, Field{"per_module", spreads})
	}
	return o
}
