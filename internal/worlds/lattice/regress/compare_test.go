package regress

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/sim"
)

func world(worldAttrs, listAttrs, blocks string) string {
	return `<world gridSize="9,9,9" ` + worldAttrs + `><blockList ` + listAttrs + `>` + blocks + `</blockList></world>`
}

func outcome(t *testing.T, path string, f *family.Family) Outcome {
	t.Helper()
	c, err := config.Load(path, config.Options{Family: f})
	if err != nil {
		t.Fatal(err)
	}
	return Outcome{c, &c.Modules}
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
		"the same":        {world(ours, "", one+two), nil},
		"the new root":    {"<vs><visuals/>" + world("", "", one+two) + "</vs>", nil},
		"another order":   {world("", "", two+one), nil},
		"cells alone":     {world("", "", `<block position="0,0,0"/><block position="1,0,0"/>`), nil},
		"a line alone":    {world("", "", `<blocksLine values="11"/>`), nil},
		"random ids":      {world("", `ids="RANDOM" step="7"`, one+two), nil},
		"a fraction":      {world("", "", one+`<block position="1,0,0" color="127.5,128.2,128"/>`), nil},
		"the old name":    {world("", "", one+`<block position="1,0,0" rotation="5"/>`), nil},
		"a nested block":  {world("", "", `<note><block position="4,4,4" color="blue"/></note><block position="0,0,0"/>`+two), nil},
		"no fraction":     {world("", "", one+`<block position="1,0,0" color="127,127.5,127.5"/>`), []string{"module 2 at 1,0,0: colour #808080, want #7F7F7F"}},
		"a far fraction":  {world("", "", one+`<block position="1,0,0" Colour="126.5,128,128"/>`), []string{"module 2 at 1,0,0: colour #808080, want #7E8080"}},
		"a list's colour": {world("", `color="red"`, `<blocksLine values="11"/>`), []string{"module 2 at 1,0,0: colour #808080, want #FF0000"}},
		"a box's colour":  {world("", "", `<blockBox boxSize="2,1,1" color="grey"/>`), []string{"module 1 at 0,0,0: colour #FF0000, want #808080"}},
		"an orientation":  {world("", "", one+`<block position="1,0,0" orientation="0"/>`), []string{"module 2 at 1,0,0: orientation 5, want 0"}},
		"an old rotation": {world("", "", one+`<block position="1,0,0" rotation="0"/>`), []string{"module 2 at 1,0,0: orientation 5, want 0"}},
		"an implied 0":    {world(ours, "", one+`<block position="1,0,0"/>`), []string{"module 2 at 1,0,0: orientation 5, want 0"}},
		"another family":  {world(`family="RB"`, "", one+two), []string{"the modules are Catoms3D, want SlidingCubes"}},
		"another cell": {world("", "", one+`<block position="2,0,0"/>`),
			[]string{"module 2 at 1,0,0: not in the control", "cell 2,0,0: empty, want a module"}},
		"implied ids": {world(ours, "", two+one), []string{
			"module 1 at 0,0,0: want it at 1,0,0; colour #FF0000, want #808080; orientation 0, want 5",
			"module 2 at 1,0,0: want it at 0,0,0; colour #808080, want #FF0000; orientation 5, want 0",
		}},
		"stated ids": {world("", `ids="MANUAL"`, `<block position="1,0,0" id="2"/><block position="0,0,0" id="7"/>`),
			[]string{"module 1 at 0,0,0: not in the control", "module 7: missing, want it at 0,0,0"}},
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t, map[string]string{"run.xml": world("", "", one+two), "control.xml": test.control})
			if got := check("control.xml", outcome(t, "run.xml", family.C3D)); !slices.Equal(got, test.want) {
				t.Errorf("got  %q\nwant %q", got, test.want)
			}
		})
	}
}

func TestAngleIsAFlatCatomsOrientation(t *testing.T) {
	for angle, want := range map[string]string{
		"240": "", "-120": "", "120": "module 1 at 0,0,0: orientation 4, want 2", "45": "control.xml:1:69: angle: got 45, want a multiple of 60",
	} {
		inFolder(t, map[string]string{
			"run.xml":     world(`myriadFormat="1"`, "", `<block position="0,0,0" orientation="4"/>`),
			"control.xml": world("", "", `<block position="0,0,0" angle="`+angle+`"/>`),
		})
		if got := strings.Join(check("control.xml", outcome(t, "run.xml", family.C2D)), ""); got != want {
			t.Errorf("angle %s: got %q, want %q", angle, got, want)
		}
	}
}

func TestLongListOfDifferencesIsCut(t *testing.T) {
	inFolder(t, map[string]string{
		"run.xml": world("", `color="red"`, "<blockBox/>"), "control.xml": world("", `color="blue"`, "<blockBox/>"),
	})
	if got := check("control.xml", outcome(t, "run.xml", family.BB)); len(got) != 21 || got[20] != "and 709 more" {
		t.Errorf("got %q", got)
	}
}

func TestVisibleSimExportsServeAsControls(t *testing.T) {
	paths, _ := filepath.Glob("../../../../../shared/corpus/lattice/*-export-*.xml")
	if len(paths) == 0 {
		t.Skip("../../shared/corpus/lattice is absent")
	}
	for _, path := range paths {
		tag, _, _ := strings.Cut(filepath.Base(path), "-")
		f, err := family.Lookup(tag)
		if err != nil {
			t.Fatal(err)
		}
		got := outcome(t, path, f)
		for i, color := range got.Modules.Color {
			if color == sim.RGB(127, 127, 127) {
				got.Modules.Color[i] = sim.Grey
			}
			if angle := got.Modules.Element(i).Attr("angle"); angle != nil {
				got.Modules.Orientation[i] = map[string]family.Orientation{"-60": 5, "-120": 4, "-180": 3}[angle.Value]
			}
		}
		slices.Reverse(got.Modules.Orientation)
		slices.Reverse(got.Modules.At)
		slices.Reverse(got.Modules.Color)
		if reasons := check(path, got); reasons != nil {
			t.Errorf("%s: got %q", path, reasons)
		}
		got.Modules.Color[0] ^= 2
		if reasons := check(path, got); len(reasons) != 1 || !strings.HasPrefix(reasons[0], "module 1 at ") {
			t.Errorf("%s, with one colour changed: got %q", path, reasons)
		}
	}
}
