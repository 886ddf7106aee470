package meld_test

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/input/scenario"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/meld"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

const neighborDeclaration = "type route neighbor(node, node, int).\n"

// worldOf returns the XML of a world with a module in each cell. Their ids count from 1.
func worldOf(family string, cells ...string) string {
	xml := `<world family="` + family + `" gridSize="12,12,12"><blockList color="128,128,128">`
	for _, cell := range cells {
		xml += `<block position="` + cell + `"/>`
	}
	return xml + "</blockList></world>"
}

var (
	oneModule  = worldOf("BB", "0,0,0")
	rowOfThree = worldOf("BB", "0,0,0", "1,0,0", "2,0,0")
)

// A testRun is a program with its world. By default the program is p.meld, and the world oneModule.
type testRun struct {
	path, text, xml, scenario string
	includes                  map[string]string
	engine.Settings
}

func (s *testRun) open(path string) (io.ReadCloser, error) {
	text, has := s.includes[filepath.ToSlash(path)]
	if path == s.path {
		text = s.text
	} else if !has {
		return nil, source.Unreadable(path, fs.ErrNotExist)
	}
	return io.NopCloser(strings.NewReader(text)), nil
}

// tryRun loads the program, and runs it for up to an hour of simulated time.
func (s testRun) tryRun(ctx context.Context) (*vm.Run, error) {
	if s.path == "" {
		s.path = "p.meld"
	}
	if s.xml == "" {
		s.xml = oneModule
	}
	d, err := meld.Load(s.path, s.Params, s.open, nil)
	if err != nil {
		return nil, err
	}
	c, err := config.Read(strings.NewReader(s.xml), "world.xml", config.Options{})
	if err != nil {
		return nil, err
	}
	s.Scenario, err = scenario.Read(strings.NewReader(s.scenario), "scenario.txt")
	if err != nil {
		return nil, err
	}
	w, err := d.New(c, s.Settings)
	if err != nil {
		return nil, err
	}
	_, err = w.Advance(ctx, time.Hour)
	return w.(*vm.Run), err
}

// A tester is a *testing.T or a *rapid.T.
type tester interface {
	Helper()
	Fatal(...any)
	Context() context.Context
}

func (s testRun) run(t tester) *vm.Run {
	t.Helper()
	r, err := s.tryRun(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if !r.IsIdle() {
		t.Fatal("the run does not end")
	}
	return r
}

func modulesOf(r *vm.Run) (modules []int) {
	for i := range r.Ensemble().Len() {
		if !r.Ensemble().IsRemoved(i) {
			modules = append(modules, i)
		}
	}
	return modules
}

// factsOf lists all modules' facts of the named predicates, or of every predicate if none is named.
func factsOf(r *vm.Run, names ...string) string {
	var all []string
	for _, i := range modulesOf(r) {
		for p, args := range r.Facts(i) {
			if names == nil || slices.Contains(names, p.Name) {
				all = append(all, r.FormatFact(p, r.Ensemble().Modules.ID(i), args))
			}
		}
	}
	return strings.Join(all, " ")
}

func colorsOf(r *vm.Run) string {
	var all []string
	for _, i := range modulesOf(r) {
		all = append(all, fmt.Sprintf("%06X", uint32(r.Ensemble().Modules.Color[i])))
	}
	return strings.Join(all, " ")
}

func checkEqual(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

func checkError(t *testing.T, err error, isBadInput bool, parts ...string) {
	t.Helper()
	if err == nil || source.IsBadInput(err) != isBadInput {
		t.Fatalf("got %v, want an error with %q", err, parts)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("got %v\nwant %s", err, part)
		}
	}
}
