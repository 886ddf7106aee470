package hardware

import (
	"encoding/json"
	"io"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/link"
	"github.com/myriad/myriad/internal/worlds/lattice/loads"
	"github.com/myriad/myriad/sim"
)

func load(t *testing.T, o Options) *Profile {
	t.Helper()
	profile, err := o.Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	return profile
}

func fileOf(text string) source.Opener {
	return func(string) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }
}

func TestVersion1Opens(t *testing.T) {
	p := load(t, Options{Profile: "testdata/profile-v1.yaml"})
	wantTiming := &link.Frames{
		Bytes: 10,
		Rates: []link.NormalRate{{Mean: 40_000, Deviation: 500}, {Mean: 20_000, Deviation: 500}},
	}
	wantProcessor := link.Processor{
		Start:         link.Span{Low: 1000, High: 3000},
		Handling:      link.Span{Low: 40, High: 40},
		HasXMEGAClock: true,
	}
	wantMaterial := loads.Material{
		Mass:             0.2,
		Size:             0.05,
		YoungsModulus:    2e9,
		PoissonsRatio:    0.35,
		VerticalStrength: 30,
		LateralStrength:  20,
		Friction:         0.6,
	}
	if !reflect.DeepEqual(p.Timing(), wantTiming) || p.Processor != wantProcessor || p.Material != wantMaterial {
		t.Errorf("got %+v with %+v", p, p.Timing())
	}
}

func TestWhatIsLeftOutChangesNothing(t *testing.T) {
	var none Options
	p, err := none.Load(nil)
	if err != nil || none.Values != nil {
		t.Fatalf("got %v and %v", err, none.Values)
	}
	if p.Timing() != nil || p.Processor != (link.Processor{}) || p.Material != loads.BlinkyBlocks {
		t.Errorf("got %+v", p)
	}
	if got := load(t, Options{Profile: "BlinkyBlocks"}).Material; got != loads.BlinkyBlocks {
		t.Errorf("the built-in profile has the material %+v", got)
	}
}

// A recording holds the options as JSON, and must not need the file again.
func TestLoadedOptionsAreComplete(t *testing.T) {
	o := Options{Profile: "gone.yaml", Assignments: []string{"size_m=1", "Start-Time=[1ms, 2ms]", "size_m=2"}}
	want, err := o.Load(fileOf("mass_kg: 3\nsize_m: 4\n"))
	if err != nil || want.Material.Mass != 3 || want.Material.Size != 2 || want.Processor.Start.High != 2000 {
		t.Fatalf("got %+v, %v", want, err)
	}

	text, _ := json.Marshal(o)
	var recorded Options
	if err := json.Unmarshal(text, &recorded); err != nil || len(recorded.Values) != len(keyNames()) {
		t.Fatalf("got %s, %v", text, err)
	}
	if got := load(t, recorded); !reflect.DeepEqual(got, want) || !math.IsInf(got.Material.Friction, 1) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "p.yaml: the profile is empty",
		"version: 2\ncolour: red":           "p.yaml:1:10: the file has format version 2",
		"mas_kg: 1":                         `p.yaml:1:1: unknown key "mas_kg"; did you mean "mass_kg"`,
		"mass_kg: 0":                        "p.yaml:1:10: mass_kg: ",
		"mass_kg: 0,06":                     "p.yaml:1:10: mass_kg: ",
		"mass_kg: 61 g":                     "p.yaml:1:10: mass_kg: ",
		"rate_deviation_bps: 1,500":         "could be one number or two",
		"rate_deviation_bps: 2,000":         "separates two values",
		"rate_deviation_bps: [900, 1,500]":  `p.yaml:1:27: the comma in "1,500" separates two values`,
		"friction: -1":                      "want a coefficient of 0 or more, or sticks",
		"clock: quartz":                     "p.yaml:1:8: clock: ",
		"start_time: [2ms, 1ms]":            "the least and then the greatest",
		"handling_time: 1h":                 "want at most a minute",
		"frame_bytes: 17":                   "p.yaml: frame_bytes needs a frame_time",
		"frame_time: 6ms":                   "p.yaml: frame_time and rate_deviation_bps need frame_bytes",
		"frame_bytes: 1\nframe_time: 5,9ms": "p.yaml:2:13: frame_time: ",
		"frame_bytes: 1\nframe_time: 1ms\nrate_deviation_bps: 2001": "want at most 2000",
	} {
		o := Options{Profile: "p.yaml"}
		if _, err := o.Load(fileOf(text)); !source.IsBadInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

// Any profile that loads has links whose every transfer takes at least what they promise.
func FuzzProfile(f *testing.F) {
	f.Add(blinkyBlocksText)
	f.Fuzz(func(t *testing.T, text string) {
		o := Options{Profile: "p.yaml"}
		p, err := o.Load(fileOf(text))
		if err != nil || p.Timing() == nil {
			return
		}
		random := sim.NewRand(1, 0)
		for neighbors := range 14 {
			got := p.Timing().Duration(link.Transfer{Size: 4, Neighbors: neighbors}, &random)
			if got < p.Timing().Shortest(4, 1) {
				t.Errorf("a transfer takes %d µs", got)
			}
		}
	})
}
