package profile

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"path"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	format "github.com/google/pprof/profile"

	"github.com/myriad/myriad/internal/input/source"
)

// These are the parts that are not the user's own.
const (
	collector = "Go's garbage collector"
	simulator = "Myriad itself"
)

const myriadModule = "github.com/myriad/myriad"

// Summary holds the CPU time of each part of a run.
type Summary map[string]time.Duration

func summarize(profile *format.Profile, ownPackages []string) Summary {
	prefixes := append(slices.Clip(ownPackages), "main.")
	if build, isKnown := debug.ReadBuildInfo(); isKnown && build.Main.Path != myriadModule {
		prefixes = append(prefixes, build.Main.Path+".", build.Main.Path+"/")
	}
	summary := Summary{}
	for _, sample := range profile.Sample {
		summary[partOf(sample, prefixes)] += cpuTime(sample)
	}
	return summary
}

// partOf returns a sample's label, or else the line of the user's innermost function. So a line is
// charged with all that it calls in Myriad and in libraries.
func partOf(sample *format.Sample, ownPrefixes []string) string {
	if label := labelOf(sample); label != "" {
		return label
	}
	for _, location := range sample.Location {
		for _, line := range location.Line {
			name := line.Function.Name
			switch {
			case name == "runtime.gcBgMarkWorker" || name == "runtime.bgsweep":
				return collector
			case name == myriadModule+".Main":
				// What has called Main is the user's code, but it only waits.
				return simulator
			case slices.ContainsFunc(ownPrefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) }):
				// The type arguments of a generic function may be very long.
				name, _, _ = strings.Cut(name, "[")
				return fmt.Sprintf("%s:%d  %s", path.Base(line.Function.Filename), line.Line, path.Base(name))
			}
		}
	}
	return simulator
}

// Write prints the parts that took the most time.
func (s Summary) Write(out io.Writer) error {
	const maxRows, maxNameLength = 12, 100
	var total time.Duration
	for _, spent := range s {
		total += spent
	}
	if total == 0 {
		_, err := fmt.Fprintln(out, "The run was too short for the profiler, which samples every 10 ms.")
		return err
	}

	var table strings.Builder
	addRow := func(spent time.Duration, name string) {
		if letters := []rune(name); len(letters) > maxNameLength {
			name = string(letters[:maxNameLength-1]) + "…"
		}
		fmt.Fprintf(&table, "%8.2f %4.0f%%  %s\n", spent.Seconds(), 100*spent.Seconds()/total.Seconds(),
			source.Printable(name))
	}
	names := slices.SortedFunc(maps.Keys(s), func(a, b string) int {
		return cmp.Or(cmp.Compare(s[b], s[a]), cmp.Compare(a, b))
	})
	rest := total
	for _, name := range names[:min(len(names), maxRows)] {
		addRow(s[name], name)
		rest -= s[name]
	}
	if len(names) > maxRows {
		addRow(rest, source.Plural(len(names)-maxRows, "other part"))
	}
	_, err := fmt.Fprintf(out, "   CPU s share\n%s\n", &table)
	return err
}
