package record

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/mcap"
	"github.com/myriad/myriad/internal/services/record/pb"
	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/internal/worlds/lattice/latticetest"
	"github.com/myriad/myriad/internal/worlds/lattice/programs"
)

// A disk is a destination that is full after room bytes. With a room of 0 it is never full.
type disk struct {
	bytes.Buffer
	room int
}

func (d *disk) Write(b []byte) (int, error) {
	if d.room > 0 && d.Len()+len(b) > d.room {
		n, _ := d.Buffer.Write(b[:d.room-d.Len()])
		return n, syscall.ENOSPC
	}
	return d.Buffer.Write(b)
}

func (*disk) Close() error  { return nil }
func (*disk) commit() error { return nil }

var walkers = latticetest.Setup{
	XML: latticetest.Cube("C3D", 5), Program: programs.Walk, Params: []string{"steps=1000000", "walkers=all"},
	Scenario: "2s crash 1\n3s remove 2\n4s add 0,0,0 red\n5s tap 3",
}

func recordTo(d *disk, s latticetest.Setup, until time.Duration) (runner.Ending, error) {
	w := s.New()
	start := Start{Setup: Setup{World: "lattice"}, Inputs: world.NewFiles(nil, true), Digest: w.Digest()}
	r := newRecorder("run.mcap", d, start)
	// Samples stop the run often, as a slower machine would.
	ending, err := runner.Run(context.Background(), w, runner.Options{
		Until:     until,
		Listeners: []runner.Listener{r},
		Digests:   true,
		Every:     10 * time.Second,
		Sample:    func(time.Duration) error { return nil },
	})
	return ending, errors.Join(err, r.Close(ending, err))
}

var hourLongRecording = sync.OnceValue(func() []byte {
	var d disk
	if _, err := recordTo(&d, walkers, time.Hour); err != nil {
		panic(err)
	}
	return d.Bytes()
})

func open(t testing.TB, data []byte) *Recording {
	t.Helper()
	r, err := read(bytes.NewReader(data), int64(len(data)), "run.mcap")
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// checkSeek compares the recorded scene at one time with that of a new run.
func checkSeek(t *testing.T, p *scene.Player, at time.Duration) {
	t.Helper()
	w := walkers.New()
	if _, err := world.Repeat(t.Context(), w, nil, at); err != nil {
		t.Fatal(err)
	}
	_, want := w.Watch()
	got, _, err := p.Seek(at)
	if err != nil || !slices.Equal(got.Bodies, want.Bodies) || !maps.Equal(got.Trips, want.Trips) {
		t.Fatalf("at %v got %+v (%v), want %+v", at, got, err, want)
	}
}

func TestAnyInstantIsShownAsItWas(t *testing.T) {
	r := open(t, hourLongRecording())
	first, last := r.Span()
	if first != scene.BeforeStart || last != time.Hour || r.Ending != runner.TimeLimit || r.Warning != nil {
		t.Fatalf("got %v to %v, %s, %v", first, last, r.Ending, r.Warning)
	}
	player := &scene.Player{Timeline: r}
	for _, at := range []time.Duration{
		-1, 0, 3 * time.Second, 4*time.Second + 1, time.Hour, 2345 * time.Millisecond, 17 * time.Minute,
	} {
		checkSeek(t, player, at)
	}
}

type countingReader struct {
	io.ReaderAt
	bytes int
}

func (m *countingReader) ReadAt(b []byte, offset int64) (int, error) {
	m.bytes += len(b)
	return m.ReaderAt.ReadAt(b, offset)
}

func TestSeekingInAnHourReadsABoundedPart(t *testing.T) {
	data := hourLongRecording()
	for _, at := range []time.Duration{0, 29 * time.Minute, time.Hour} {
		m := &countingReader{ReaderAt: bytes.NewReader(data)}
		r, err := read(m, int64(len(data)), "run.mcap")
		if err == nil {
			_, _, err = (&scene.Player{Timeline: r}).Seek(at)
		}
		const bound = 700 << 10
		if err != nil || m.bytes > bound || len(data) < 3*bound {
			t.Errorf("opening and seeking read %d of %d bytes (%v)", m.bytes, len(data), err)
		}
	}
}

func TestAFileThatIsCutOrDamagedOpensAsFarAsItGoes(t *testing.T) {
	data := hourLongRecording()[:1_500_000]
	reached := time.Duration(0)
	for _, size := range []int{500_001, 1_000_002, len(data)} {
		r := open(t, data[:size])
		_, last := r.Span()
		if r.Warning == nil || !strings.Contains(r.Warning.Error(), "cut short") || last <= reached {
			t.Fatalf("%d bytes reach %v after %v, with the warning %v", size, last, reached, r.Warning)
		}
		checkSeek(t, &scene.Player{Timeline: r}, last)
		reached = last
	}
	damaged := slices.Clone(hourLongRecording())
	damaged[len(damaged)/2]++
	err := open(t, damaged).EachChanges(func(*scene.Changes, *scene.State) error { return nil })
	if !source.IsBadInput(err) {
		t.Errorf("got %v, want the damage reported", err)
	}
}

func TestAFullDiskCostsNeitherTheRunNorWhatWasWritten(t *testing.T) {
	d := disk{room: 600_000}
	ending, err := recordTo(&d, walkers, 20*time.Minute)
	if ending != runner.TimeLimit || !errors.Is(err, syscall.ENOSPC) {
		t.Fatalf("got %s, %v", ending, err)
	}
	r := open(t, d.Bytes())
	if _, last := r.Span(); r.Warning == nil || last < time.Minute {
		t.Errorf("it holds %v, with the warning %v", last, r.Warning)
	}
}

// A divergingWorld has the right digest for its first second, and a wrong one afterwards.
type divergingWorld struct{ world.World }

func (w divergingWorld) Digest() uint64 {
	if w.Now() > time.Second {
		return ^w.World.Digest()
	}
	return w.World.Digest()
}

func TestVerifyFindsTheFirstDigestThatDiffers(t *testing.T) {
	var d disk
	if _, err := recordTo(&d, walkers, 10*time.Second); err != nil {
		t.Fatal(err)
	}
	r := open(t, d.Bytes())
	reseeded := walkers
	reseeded.Seed = 1
	for want, replica := range map[string]world.World{
		"<nil>":                       walkers.New(),
		"before it starts":            reseeded.New(),
		"at 10s, having agreed at 0s": divergingWorld{walkers.New()},
	} {
		verdict, err := r.Verify(t.Context(), replica)
		if got := verdict.Err(); err != nil || !strings.Contains(fmt.Sprint(got), want) {
			t.Errorf("got %v and %v, want %q", got, err, want)
		}
	}
}

func TestACheckForgivesOnlyItsOwnTimeout(t *testing.T) {
	var d disk
	if _, err := recordTo(&d, walkers, 10*time.Second); err != nil {
		t.Fatal(err)
	}
	build := func() (world.World, error) { return walkers.New(), nil }
	if err := open(t, d.Bytes()).verifyFor(t.Context(), 0, build); err != nil {
		t.Errorf("at the timeout: got %v", err)
	}

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := open(t, d.Bytes()).Checked(cancelled, build)(); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: got %v", err)
	}

	r := open(t, d.Bytes())
	clear(d.Bytes())
	if _, err := r.Checked(t.Context(), build)(); !source.IsBadInput(err) {
		t.Errorf("for a file that was damaged after it was opened: got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	var d disk
	if _, err := recordTo(&d, walkers, 6*time.Second); err != nil {
		f.Fatal(err)
	}
	for size := 0; size < d.Len(); size += d.Len()/40 + 1 {
		f.Add(d.Bytes()[:size])
	}
	f.Add(d.Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := read(bytes.NewReader(data), int64(len(data)), "run.mcap")
		if err == nil {
			err = r.EachChanges(func(*scene.Changes, *scene.State) error { return nil })
		}
		if err != nil && !source.IsBadInput(err) {
			t.Errorf("%v is not blamed on the file", err)
		}
	})
}

func TestANewerFormatIsRefusedByName(t *testing.T) {
	var file bytes.Buffer
	list, _ := channels()
	w := &writer{file: mcap.NewWriter(&file, library, list)}
	w.add(setupTopic, 0, &pb.Setup{FormatVersion: FormatVersion + 1, World: "soccer"})
	w.file.Flush()
	_, err := read(bytes.NewReader(file.Bytes()), int64(file.Len()), "new.mcap")
	const want = "new.mcap: the recording has format version 3, and this Myriad reads up to 2"
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v", err)
	}
}
