package meld_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

// survives wants a run, or an error that is meant.
func survives(t *testing.T, s trial) {
	ctx, stop := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer stop()
	s.xml, s.scenario, s.Threads = row, "1s remove 3", 1
	r, err := s.try(ctx)
	if _, isMeant := errors.AsType[engine.Complaint](err); err != nil && !isMeant && !source.IsBadInput(err) {
		t.Fatal(err)
	} else if err == nil {
		factsOf(r)
	}
}

func FuzzSource(f *testing.F) {
	examples, _ := filepath.Glob("../../../../examples/lattice/meld/*.meld")
	for _, path := range examples {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Add(acyclic)
	f.Add(`type linear a(node, list :(int, float)). fun f(int N) : int = let M = N in if M in [1] then 2 else llength([M]) end end. a(Me, [:(f(1), 0.5)]).
		[:min A | a(Me, [:(A, _) | T])] -o a(Me, T ++ nil), [collect => L | $a(Me, L) | !setColor2(Me, llength(L))].`)
	f.Fuzz(func(t *testing.T, text string) { survives(t, trial{text: text}) })
}

func FuzzByteCode(f *testing.F) {
	f.Add(assemble(gradient, gradientStart))
	f.Fuzz(func(t *testing.T, image []byte) {
		survives(t, trial{path: "p.bb", text: asC(image, gradient)})
		survives(t, trial{path: "p.bb", text: string(image) + "meld_prog"})
	})
}
