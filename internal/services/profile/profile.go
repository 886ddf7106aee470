// Package profile measures where a run spends its CPU time, for --profile.
//
// It writes Go's pprof format, and sums the samples up by the parts of the user's own program. Go
// code is found by its stack frames. An interpreter labels its samples, and a world with processes
// reports their totals. Those two become frames too, so that any viewer of profiles shows them.
package profile

import (
	"bytes"
	"maps"
	"runtime/pprof"
	"slices"
	"time"

	format "github.com/google/pprof/profile"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/platform/cpulabel"
)

// Profiler samples the whole process, so only one can run at a time.
type Profiler struct {
	world   world.World
	file    *atomicfile.File
	samples bytes.Buffer
}

// Start begins to profile a world that has not run yet. The caller must call Stop.
func Start(path string, w world.World) (*Profiler, error) {
	file, err := atomicfile.Create(path)
	if err != nil {
		return nil, err
	}
	p := &Profiler{world: w, file: file}
	if err := pprof.StartCPUProfile(&p.samples); err != nil {
		file.Discard()
		return nil, err
	}
	if interpreter, interprets := world.As[world.Interpreter](w); interprets {
		interpreter.LabelCPUTime()
	}
	return p, nil
}

// Stop writes the file, and returns the summary. Go functions are the user's own if they are in
// the main module, or in a package whose path begins with one of ownPackages.
func (p *Profiler) Stop(ownPackages ...string) (Summary, error) {
	pprof.StopCPUProfile()
	defer p.file.Discard()
	profile, err := format.Parse(&p.samples)
	if err != nil {
		return nil, err
	}

	if parent, hasProcesses := world.As[world.Parent](p.world); hasProcesses {
		times := parent.ProcessTimes()
		for _, name := range slices.Sorted(maps.Keys(times)) {
			profile.Sample = append(profile.Sample, &format.Sample{
				Value: []int64{int64(times[name]) / profile.Period, int64(times[name])},
				Label: map[string][]string{cpulabel.Key: {name}},
			})
		}
	}
	summary := summarize(profile, ownPackages)
	addLabelsAsFrames(profile)
	if err := profile.Write(p.file); err != nil {
		return nil, err
	}
	return summary, p.file.Commit()
}

// cpuTime returns a sample's second value. The first is its count.
func cpuTime(sample *format.Sample) time.Duration { return time.Duration(sample.Value[1]) }

// labelOf returns the text of a sample's label, or "".
func labelOf(sample *format.Sample) string {
	if texts := sample.Label[cpulabel.Key]; texts != nil {
		return texts[0]
	}
	return ""
}

// addLabelsAsFrames makes each label the outermost frame of its samples. Go numbers a profile's
// functions and locations from 1, without gaps.
func addLabelsAsFrames(profile *format.Profile) {
	frames := map[string]*format.Location{}
	for _, sample := range profile.Sample {
		label := labelOf(sample)
		if label == "" {
			continue
		}
		if frames[label] == nil {
			function := &format.Function{ID: uint64(len(profile.Function) + 1), Name: label}
			frames[label] = &format.Location{
				ID:   uint64(len(profile.Location) + 1),
				Line: []format.Line{{Function: function}},
			}
			profile.Function = append(profile.Function, function)
			profile.Location = append(profile.Location, frames[label])
		}
		sample.Location = append(sample.Location, frames[label])
	}
}
