package profile

import (
	"strings"
	"testing"
	"time"

	format "github.com/google/pprof/profile"

	"github.com/myriad/myriad/internal/platform/cpulabel"
)

// sampleOf returns a sample of some seconds, with a stack that lists the innermost function first.
func sampleOf(seconds int, label string, stack ...string) *format.Sample {
	sample := &format.Sample{Value: []int64{1, int64(seconds) * int64(time.Second)}}
	if label != "" {
		sample.Label = map[string][]string{cpulabel.Key: {label}}
	}
	for i, name := range stack {
		line := format.Line{Function: &format.Function{Name: name, Filename: "/src/main.go"}, Line: int64(10 + i)}
		sample.Location = append(sample.Location, &format.Location{Line: []format.Line{line}})
	}
	return sample
}

func TestTimeIsChargedToTheUsersInnermostLine(t *testing.T) {
	const engine, entry = myriadModule + "/internal/engine.run", myriadModule + ".Main"
	profile := &format.Profile{Sample: []*format.Sample{
		sampleOf(4, "", engine, "main.send[go.shape.struct { a/b.c int }]", "main.(*state).Start", entry, "main.main"),
		sampleOf(2, "", "example.com/own.helper", "main.(*state).Start", engine),
		sampleOf(1, "", engine, entry, "main.main"),
		sampleOf(1, "", "runtime.scanobject", "runtime.gcBgMarkWorker"),
		sampleOf(2, "p.meld:3  a -o b.", engine, entry, "main.main"),
	}}
	const want = `   CPU s share
    4.00   40%  main.go:11  main.send
    2.00   20%  main.go:10  own.helper
    2.00   20%  p.meld:3  a -o b.
    1.00   10%  Go's garbage collector
    1.00   10%  Myriad itself

`
	var got strings.Builder
	if err := summarize(profile, []string{"example.com/own"}).Write(&got); err != nil || got.String() != want {
		t.Errorf("got %v\n%s", err, &got)
	}
}
