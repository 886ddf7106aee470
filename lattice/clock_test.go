package lattice_test

import (
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

func TestAQuadraticClockConvertsBothWays(t *testing.T) {
	script{
		start: by(1, func(m *module) {
			m.Logf("%v", m.LocalTime())
			m.SetClock(lattice.Clock{Drift: 2e-7, Frequency: 0.5, Offset: time.Second})
			m.Logf("%v %v %v", m.LocalTime(), m.ToLocal(time.Second), m.ToSimulated(1600*ms))
			m.SetLocalTimer(1400*ms, "")
		}),
		timer: func(m *module, _ string) { m.Logf("%v", m.LocalTime()) },
	}.expect(t, pair, "0.000000 #1: 0s; 0.000000 #1: 1s 1.6s 1s; 2.000000 #1: 2.4s")
}

func spread(values []float64) (mean, deviation float64) {
	var sum, squares float64
	for _, x := range values {
		sum += x
		squares += x * x
	}
	mean = sum / float64(len(values))
	return mean, math.Sqrt(squares/float64(len(values)) - mean*mean)
}

// errorsOf reads a clock every so often, and returns by how many microseconds it was ahead each time.
func errorsOf(t *testing.T, clock func(*module) lattice.Clock, every time.Duration) (ahead []float64) {
	t.Helper()
	var last time.Duration
	script{
		start: by(1, func(m *module) {
			m.SetClock(clock(m))
			m.SetTimer(every, "")
		}),
		timer: func(m *module, _ string) {
			if m.LocalTime() < last {
				t.Errorf("the clock ran back from %v to %v", last, m.LocalTime())
			}
			last = m.LocalTime()
			ahead = append(ahead, float64((last - m.Now()).Microseconds()))
			if len(ahead) < 3600 {
				m.SetTimer(every, "")
			}
		},
	}.expect(t, pair, "")
	return ahead
}

func TestGaussianNoiseHasItsSizeAndNeverRunsBack(t *testing.T) {
	noisy := func(*module) lattice.Clock { return lattice.Clock{Noise: ms} }
	mean, deviation := spread(errorsOf(t, noisy, time.Second))
	if math.Abs(mean) > 60 || math.Abs(deviation-1000) > 50 {
		t.Errorf("the noise has mean %.0f µs and deviation %.0f µs, want 0 and 1000", mean, deviation)
	}
	errorsOf(t, noisy, 10*µs)
}

func TestTheXMEGAClockRunsAboutOnePercentSlow(t *testing.T) {
	ahead := errorsOf(t, func(m *module) lattice.Clock { return lattice.XMEGAClock(m.Rand()) }, time.Second)
	if hour := ahead[3599]; hour > -10e6 || hour < -55e6 || math.Mod(hour, 1000) != 0 {
		t.Errorf("after an hour it is %.0f µs ahead, want whole milliseconds near -32 s", hour)
	}
	var frequencies []float64
	for stream := range uint64(4000) {
		frequencies = append(frequencies, lattice.XMEGAClock(new(sim.NewRand(1, stream))).Frequency)
	}
	mean, deviation := spread(frequencies)
	if math.Abs(mean-0.9911011) > 1e-4 || math.Abs(deviation-0.002114563) > 1e-4 {
		t.Errorf("the frequencies have mean %v and deviation %v", mean, deviation)
	}
}

func loadTrace(t *testing.T, text string) (*lattice.NoiseTrace, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "noise.dat")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return lattice.LoadNoiseTrace(path)
}

func TestATraceIsReplayed(t *testing.T) {
	for _, text := range []string{
		"0 0\n2000000 400.5\n3e6 -100\n",
		"\ufeffBlock 7\r\ntime;noise\r\n0;0\r\n\r\n2000000;400,5\r\n3000000;-100",
		"# measured\ntime,noise\n0,0\n\"2000000\",\"400.5\"\n3000000,-100,\n",
	} {
		trace, err := loadTrace(t, text)
		if err != nil {
			t.Fatal(err)
		}
		ahead := errorsOf(t, func(*module) lattice.Clock { return lattice.Clock{Trace: trace} }, time.Second)
		if got := [4]float64(ahead); got != [4]float64{200, 400, -100, -100} {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestABadTraceNamesItsPlace(t *testing.T) {
	for text, want := range map[string]string{
		"time noise": ": found no rows",
		"0 0\n5 x":   ":2:3: ",
		"0 0\n5":     ":2:1: got 1 values",
		"5 0\n5 1":   ":2:1: got time 5",
		"0 0\n1 -5":  ":2:3: the noise falls faster than time passes",
	} {
		_, err := loadTrace(t, text)
		wantError(t, err, "noise.dat"+want)
	}
}
