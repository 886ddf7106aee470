package bus

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/scenario"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

// frozenFleet holds manifests and a scenario of version 1, and the frames of wire version 1 that they give.
// It has instances, a unit, records, imperfect links and an FMU. Never change it.
const frozenFleet = "testdata/v1"

// A scribe is a Link that notes each frame in hexadecimal, and publishes its topics' initial values.
type scribe struct {
	Link
	module *manifest.Module
	notes  *strings.Builder
	at     time.Duration
}

func (*scribe) Start() error { return nil }

func (s *scribe) Send(at time.Duration, entries []wire.Entry) {
	s.at = at
	var frame bytes.Buffer
	// Writing to memory cannot fail.
	_ = wire.Write(bufio.NewWriter(&frame), at, entries)
	fmt.Fprintf(s.notes, "%s at %v: %x\n", s.module.Name, at, frame.Bytes())
}

func (s *scribe) Receive() (entries []wire.Entry, _ error) {
	for i, topic := range s.module.Topics {
		if s.at != scene.BeforeStart {
			entries = append(entries, wire.Entry{Port: uint32(len(s.module.Inputs) + i), Data: topic.Data})
		}
	}
	return entries, nil
}

func TestTheFrozenFleetGetsTheSameFrames(t *testing.T) {
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	project, err := manifest.Load(frozenFleet, manifest.Options{})
	must(err)
	commands, err := scenario.Load(filepath.Join(frozenFleet, "scenario.txt"), nil)
	must(err)
	events, err := project.Schedule(commands)
	must(err)

	var notes strings.Builder
	var parts []Part
	for _, m := range project.Modules {
		fmt.Fprintf(&notes, "%s with %v in %s\n%s", m.Name, m.Env, filepath.ToSlash(m.WorkingFolder), m.Signature())
		parts = append(parts, Part{Link: &scribe{module: m, notes: &notes}})
	}
	b, err := New(Config{Project: project, Parts: parts, Events: events, Seed: 1})
	must(err)
	_, err = b.Advance(t.Context(), 2100*time.Millisecond)
	must(err)

	want, err := os.ReadFile(filepath.Join(frozenFleet, "expected.txt"))
	must(err)
	if notes.String() != string(want) {
		t.Errorf("got\n%s", notes.String())
	}
}
