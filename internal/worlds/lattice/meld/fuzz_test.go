package meld_test

import (
	"context"
	"errors"
	"path/filepath"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

// checkNoCrash accepts a run, an input error, or a fault of the program, and nothing else.
func checkNoCrash(t *testing.T, s testRun) {
	ctx, stop := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer stop()
	s.xml = rowOfThree
	s.scenario = "1s remove 3"
	s.Threads = 1
	r, err := s.tryRun(ctx)
	_, isProgramFault := errors.AsType[engine.InterpreterError](err)
	if err != nil && !isProgramFault && !source.IsBadInput(err) {
		t.Fatal(err)
	} else if err == nil {
		factsOf(r)
	}
}

func FuzzSource(f *testing.F) {
	examples, _ := filepath.Glob(examplesFolder + "/*.meld")
	for _, path := range examples {
		f.Add(readFile(f, path))
	}
	f.Add(acyclicProgram)
	f.Add(`type linear a(node, list :(int, float)).
		fun f(int N) : int = let M = N in if M in [1] then 2 else llength([M]) end end.
		a(Me, [:(f(1), 0.5)]).
		[:min A | a(Me, [:(A, _) | T])] -o a(Me, T ++ nil), [collect => L | $a(Me, L) | !setColor2(Me, llength(L))].`)
	f.Fuzz(func(t *testing.T, text string) { checkNoCrash(t, testRun{text: text}) })
}

func FuzzByteCode(f *testing.F) {
	f.Add(assemble(gradient, gradientStart))
	f.Fuzz(func(t *testing.T, image []byte) {
		checkNoCrash(t, testRun{path: "p.bb", text: asC(image, gradient)})
		checkNoCrash(t, testRun{path: "p.bb", text: string(image) + "meld_prog"})
	})
}
