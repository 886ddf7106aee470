package regress

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/platform/corpustest"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/sim"
)

func worldXML(worldAttrs, listAttrs, blocks string) string {
	return `<world gridSize="9,9,9" ` + worldAttrs + `><blockList ` + listAttrs + `>` + blocks + `</blockList></world>`
}

// loadFinal reads a file as the final world of a run.
func loadFinal(t *testing.T, path string, f *family.Family) finalWorld {
	t.Helper()
	c, err := config.Load(path, config.Options{Family: f})
	if err != nil {
		t.Fatal(err)
	}
	return finalWorld{config: c, modules: &c.Modules}
}

func TestOnlyWhatTheControlStatesIsCompared(t *testing.T) {
	const (
		one  = `<block position="0,0,0" color="#FF0000"/>`
		two  = `<block position="1,0,0" color="#808080" orientation="5"/>`
		ours = `myriadFormat="1"`
	)
	for name, test := range map[string]struct {
		control string
		want    []string
	}{
		"the same":      {worldXML(ours, "", one+two), nil},
		"the new root":  {"<vs><visuals/>" + worldXML("", "", one+two) + "</vs>", nil},
		"another order": {worldXML("", "", two+one), nil},
		"cells alone":   {worldXML("", "", `<block position="0,0,0"/><block position="1,0,0"/>`), nil},
		"a line alone":  {worldXML("", "", `<blocksLine values="11"/>`), nil},
		"random ids":    {worldXML("", `ids="RANDOM" step="7"`, one+two), nil},
		"a fraction":    {worldXML("", "", one+`<block position="1,0,0" color="127.5,128.2,128"/>`), nil},
		"the old name":  {worldXML("", "", one+`<block position="1,0,0" rotation="5"/>`), nil},
		"a nested block": {
			worldXML("", "", `<note><block position="4,4,4" color="blue"/></note><block position="0,0,0"/>`+two),
			nil,
		},
		"no fraction": {
			worldXML("", "", one+`<block position="1,0,0" color="127,127.5,127.5"/>`),
			[]string{"module 2 at 1,0,0: colour #808080, want #7F7F7F"},
		},
		"a far fraction": {
			worldXML("", "", one+`<block position="1,0,0" Colour="126.5,128,128"/>`),
			[]string{"module 2 at 1,0,0: colour #808080, want #7E8080"},
		},
		"a list's colour": {
			worldXML("", `color="red"`, `<blocksLine values="11"/>`),
			[]string{"module 2 at 1,0,0: colour #808080, want #FF0000"},
		},
		"a box's colour": {
			worldXML("", "", `<blockBox boxSize="2,1,1" color="grey"/>`),
			[]string{"module 1 at 0,0,0: colour #FF0000, want #808080"},
		},
		"an orientation": {
			worldXML("", "", one+`<block position="1,0,0" orientation="0"/>`),
			[]string{"module 2 at 1,0,0: orientation 5, want 0"},
		},
		"an old rotation": {
			worldXML("", "", one+`<block position="1,0,0" rotation="0"/>`),
			[]string{"module 2 at 1,0,0: orientation 5, want 0"},
		},
		"an implied 0": {
			worldXML(ours, "", one+`<block position="1,0,0"/>`),
			[]string{"module 2 at 1,0,0: orientation 5, want 0"},
		},
		"another family": {
			worldXML(`family="RB"`, "", one+two),
			[]string{"the modules are Catoms3D, want SlidingCubes"},
		},
		"another cell": {worldXML("", "", one+`<block position="2,0,0"/>`),
			[]string{"module 2 at 1,0,0: not in the control", "cell 2,0,0: empty, want a module"}},
		"implied ids": {worldXML(ours, "", two+one), []string{
			"module 1 at 0,0,0: want it at 1,0,0; colour #FF0000, want #808080; orientation 0, want 5",
			"module 2 at 1,0,0: want it at 0,0,0; colour #808080, want #FF0000; orientation 5, want 0",
		}},
		"stated ids": {worldXML("", `ids="MANUAL"`, `<block position="1,0,0" id="2"/><block position="0,0,0" id="7"/>`),
			[]string{"module 1 at 0,0,0: not in the control", "module 7: missing, want it at 0,0,0"}},
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t, map[string]string{"run.xml": worldXML("", "", one+two), "control.xml": test.control})
			if got := check("control.xml", loadFinal(t, "run.xml", family.C3D)); !slices.Equal(got, test.want) {
				t.Errorf("got  %q\nwant %q", got, test.want)
			}
		})
	}
}

func TestAngleIsAFlatCatomsOrientation(t *testing.T) {
	for angle, want := range map[string]string{
		"240":  "",
		"-120": "",
		"120":  "module 1 at 0,0,0: orientation 4, want 2",
		"45":   "control.xml:1:69: angle: got 45, want a multiple of 60",
	} {
		inFolder(t, map[string]string{
			"run.xml":     worldXML(`myriadFormat="1"`, "", `<block position="0,0,0" orientation="4"/>`),
			"control.xml": worldXML("", "", `<block position="0,0,0" angle="`+angle+`"/>`),
		})
		if got := strings.Join(check("control.xml", loadFinal(t, "run.xml", family.C2D)), ""); got != want {
			t.Errorf("angle %s: got %q, want %q", angle, got, want)
		}
	}
}

func TestLongListOfDifferencesIsCut(t *testing.T) {
	inFolder(t, map[string]string{
		"run.xml": worldXML("", `color="red"`, "<blockBox/>"), "control.xml": worldXML("", `color="blue"`, "<blockBox/>"),
	})
	if got := check("control.xml", loadFinal(t, "run.xml", family.BB)); len(got) != 21 || got[20] != "and 709 more" {
		t.Errorf("got %q", got)
	}
}

func TestVisibleSimExportsServeAsControls(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(corpustest.Path(t, "lattice"), "*-export-*.xml"))
	if len(paths) == 0 {
		t.Fatal("the corpus has no exports")
	}
	for _, path := range paths {
		tag, _, _ := strings.Cut(filepath.Base(path), "-")
		f, err := family.Lookup(tag)
		if err != nil {
			t.Fatal(err)
		}
		got := loadFinal(t, path, f)
		// A run has today's grey, and holds a flat catom's angle as its orientation.
		for i, color := range got.modules.Color {
			if color == sim.RGB(127, 127, 127) {
				got.modules.Color[i] = sim.Grey
			}
			if angle := got.modules.Element(i).Attr("angle"); angle != nil {
				got.modules.Orientation[i] = map[string]family.Orientation{"-60": 5, "-120": 4, "-180": 3}[angle.Value]
			}
		}
		// The order of the modules must not matter.
		slices.Reverse(got.modules.Orientation)
		slices.Reverse(got.modules.At)
		slices.Reverse(got.modules.Color)
		if reasons := check(path, got); reasons != nil {
			t.Errorf("%s: got %q", path, reasons)
		}
		got.modules.Color[0] ^= 2
		if reasons := check(path, got); len(reasons) != 1 || !strings.HasPrefix(reasons[0], "module 1 at ") {
			t.Errorf("%s, with one colour changed: got %q", path, reasons)
		}
	}
}
