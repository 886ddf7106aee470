package lattice_test

import (
	"errors"
	"fmt"
	"runtime"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/lattice"
)

type base struct{}

func (*base) Start(*module)                         {}
func (*base) Receive(*module, lattice.Port, string) {}

type (
	wrongSignature struct{ base }
	misspelt       struct{ base }
	lacksOn        struct{ base }
	keepsModule    struct {
		base
		Kept *module
	}
	sharesMap struct {
		base
		seen map[int]bool
	}
)

func (*wrongSignature) OnTimer(*module, int)                     {}
func (*misspelt) OnNeighbourAdded(*module, lattice.Port, uint64) {}
func (*lacksOn) Tap(*module, lattice.Port)                       {}

func TestAFaultyDefinitionIsRefused(t *testing.T) {
	none := lattice.Options{}
	one := func(*base) (float64, bool) { return 1, true }
	observe := func(*lattice.Ensemble) error { return nil }
	metrics := func(list ...lattice.Metric) *lattice.Program {
		return lattice.Define(&base{}, lattice.Options{Metrics: list})
	}
	for want, p := range map[string]*lattice.Program{
		"method OnTimer is":               lattice.Define(&wrongSignature{}, none),
		`did you mean "OnNeighborAdded"?`: lattice.Define(&misspelt{}, none),
		`did you mean "OnTap"?`:           lattice.Define(&lacksOn{}, none),
		"valid only during one handler":   lattice.Define(&keepsModule{}, none),
		"would share field seen":          lattice.Define(&sharesMap{seen: map[int]bool{}}, none),
		"nil pointer":                     lattice.Define((*base)(nil), none),
		"unknown family":                  lattice.Define(&base{}, lattice.Options{Family: "XY"}),
		"Options.Shared":                  lattice.Define(&base{}, lattice.Options{Shared: 3}),
		"Options.FastestRate is -1":       lattice.Define(&base{}, lattice.Options{FastestRate: -1}),
		"needs an ObserveEvery":           lattice.Define(&base{}, lattice.Options{Observe: observe}),
		"declared twice":                  metrics(lattice.Sum("a", one), lattice.Max("a", one)),
		"want a name of letters":          metrics(lattice.Sum("a,b", one)),
		"function of the program's state": metrics(lattice.Sum("a", func(*int) (float64, bool) { return 0, true })),
	} {
		_, err := lattice.Run(p, pair)
		wantError(t, err, "define_test.go:", want)
	}
	_, err := lattice.Run(&lattice.Program{}, pair)
	wantError(t, err, "must come from lattice.Define")
}

func TestAPanicNamesTheModuleTheTimeAndTheLine(t *testing.T) {
	var line int
	s := script{
		start: by(0, func(m *module) { m.SetTimer(time.Duration(10-m.ID())*µs, "") }),
		timer: func(m *module, _ string) {
			m.Logf("last words")
			_, _, line, _ = runtime.Caller(0)
			m.SetNumber([]int{}[m.ID()])
		},
	}
	_, log, err := s.try(lattice.Options{}, pair)
	place := fmt.Sprintf("define_test.go:%d", line+1)
	wantError(t, err, "module 2 in cell 1,0,0 panicked at 8µs", "index out of range [2]", place)
	if log != "0.000008 #2: last words\n" {
		t.Errorf("got the log %q, want it to end with the earliest failure", log)
	}
}

func TestTheImpossibleIsAnError(t *testing.T) {
	for want, misuse := range map[string]func(*module){
		"cannot fire in the past":  func(m *module) { m.SetTimer(-ms, "") },
		"cannot leave in the past": func(m *module) { m.SendWith(1, "", lattice.SendOptions{Delay: -ms}) },
		"Size is -1":               func(m *module) { m.SendWith(1, "", lattice.SendOptions{Size: -1}) },
		"there is no port 4":       func(m *module) { m.CellAt(4) },
		"a rate from 0 to 0":       func(m *module) { m.SetRate(lattice.Rate{}) },
		"a Frequency above 0":      func(m *module) { m.SetClock(lattice.Clock{Frequency: -1}) },
		"time stands still":        func(m *module) { m.SetTimer(0, "") },
	} {
		s := script{start: by(1, misuse), timer: func(m *module, _ string) { m.SetTimer(0, "") }}
		_, _, err := s.try(lattice.Options{}, pair)
		wantError(t, err, "module 1 in cell 0,0,0 failed at 0s", want)
	}
}

func TestHooksRunInOrder(t *testing.T) {
	var calls []string
	hook := func(name string) func(*lattice.Ensemble) error {
		return func(e *lattice.Ensemble) error {
			v, _ := e.Module(1)
			number, _ := v.Number()
			calls = append(calls, fmt.Sprint(name, " ", e.Now(), " ", number, " ", e.IsIdle()))
			return nil
		}
	}
	s := script{
		start: by(1, func(m *module) {
			m.SetNumber(1)
			m.SetTimer(10*ms, "")
			m.SetTimer(25*ms, "")
		}),
		timer: func(m *module, _ string) { m.SetNumber(int(m.Now() / ms)) },
	}
	hooks := lattice.Options{
		Setup:        hook("setup"),
		Observe:      hook("observe"),
		ObserveEvery: 10 * ms,
		Finish:       hook("finish"),
	}
	_, _, err := s.try(hooks, pair)
	const want = "[setup 0s 0 false observe 0s 1 false observe 10ms 10 false observe 20ms 10 false finish 25ms 25 true]"
	if got := fmt.Sprint(calls); err != nil || got != want {
		t.Errorf("got %s (%v)\nwant %s", got, err, want)
	}
}

func TestOnlyASetupsErrorIsBadInput(t *testing.T) {
	refusal := errors.New("no")
	refuse := func(*lattice.Ensemble) error { return refusal }
	crash := func(*lattice.Ensemble) error { panic("boom") }
	s := script{start: by(1, func(m *module) { m.SetTimer(ms, "") })}
	for want, options := range map[string]lattice.Options{
		"no":                              {Setup: refuse},
		"Observe failed at 0s: no":        {Observe: refuse, ObserveEvery: ms},
		"Finish failed at 1ms: no":        {Finish: refuse},
		"Setup failed at 0s: panic: boom": {Setup: crash},
	} {
		result, _, err := s.try(options, pair)
		wantError(t, err, want)
		if source.IsBadInput(err) != (want == "no") || (result != nil) != (options.Finish != nil) {
			t.Errorf("%s: bad input is %v, with the result %v", want, source.IsBadInput(err), result)
		}
	}
}

func TestFinishReportsMetrics(t *testing.T) {
	declared := lattice.Sum("count", func(*base) (float64, bool) { return 1, true })
	run := func(name string) (*lattice.Result, error) {
		finish := func(e *lattice.Ensemble) error {
			e.Report(name, 1)
			e.Report(name, float64(e.Len())+0.5)
			return nil
		}
		options := lattice.Options{Metrics: []lattice.Metric{declared}, Finish: finish}
		return lattice.Run(lattice.Define(&base{}, options), pair)
	}
	result, err := run("size")
	if err != nil || fmt.Sprint(result.Metrics) != "map[count:2 size:2.5]" {
		t.Errorf("got %+v and %v", result, err)
	}
	_, err = run("count")
	wantError(t, err, "Finish failed", "already declares", "define_test.go")
	_, err = run("a,b")
	wantError(t, err, "Finish failed", "want a name of letters")
}
