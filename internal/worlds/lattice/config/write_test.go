package config_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/config/configtest"
	"github.com/myriad/myriad/sim"
)

func loadFile(t *testing.T, path string) *config.Config {
	t.Helper()
	c, err := config.Load(path, config.Options{})
	if err != nil || len(c.Warnings) > 0 {
		t.Fatalf("%s: error %v, or warnings: %+v", path, err, c)
	}
	return c
}

// format1.xml is everything.xml as format 1 saved it. It is frozen: every later release must read it whole.
func TestFormat1LoadsWhole(t *testing.T) {
	c := loadFile(t, "testdata/format1.xml")
	got := configtest.Describe(c)
	configtest.CheckLines(t, got[:len(got)-1], []string{
		"C3D in 8,8,4, motion delay 0.5, time limit 2m0s",
		"window [800 600], background #4D4DD0 to #000000, shadows true, grid false",
		"camera {[1 2 3] 10 20 300 35 1 900}, spotlight {[4 5 6] 45 60 500 40 0 0}",
		`module 5 at 1,1,1 #808080, orientation 23, leader false (sensor range="2")`,
		`module 70 at 1,1,0 #808080, orientation 3, leader true leader="true" name="café \"one\""`,
		"module 9223372036854775808 at 2,1,0 #FF0000, orientation 0, leader false",
		`obstacle at 7,7,3 #994C00 soft="yes"`,
		"target 0, relative false", "target 0 has 0,0,0 #0000FF", "target 0 has 1,2,1 #000000",
		"target 1, relative true", "target 1 has -1,0,0 #000000",
		"target 2, relative false", "target 2 has 2,2,0 #00FF00",
	})
	check(t, "a program's element", c.Root.Find("parameters").Text, "fast &\n<loose>")
	check(t, "a program's attribute", c.Root.Find("world").Attr("weather").Value, "dry")
	configtest.CheckLines(t, got, configtest.Describe(loadFile(t, "testdata/everything.xml")))
}

func TestAnExportHoldsTheModulesGiven(t *testing.T) {
	c := load(t, inList(`<blocksLine values="11"/>`))
	changed := c.Modules
	changed.Color = []sim.Color{sim.Red, sim.Blue}
	var out strings.Builder
	if err := c.Write(&out, &changed); err != nil {
		t.Fatal(err)
	}
	check(t, "the export", out.String(), `<?xml version="1.0" encoding="UTF-8" standalone="no" ?>
<vs>
  <world gridSize="9,9,9" family="BB" myriadFormat="1">
    <blockList>
      <block position="0,0,0" color="#FF0000"/>
      <block position="1,0,0" color="#0000FF"/>
    </blockList>
  </world>
</vs>
`)
}

func TestAnExportKeepsAwkwardText(t *testing.T) {
	c := load(t, inWorld(oneBlock+`<note a='"&lt;&amp;lt;&#13;&#160;&#xFEFF;	'><![CDATA[ ]]]]>&#32;<b/>c&#160;d</note>`))
	check(t, "the value", c.Root.Find("note").Attr("a").Value, "\"<&lt;\r\u00a0\ufeff\t")
}

func TestWriteReportsAFailure(t *testing.T) {
	c := load(t, inWorld(oneBlock))
	in, out := io.Pipe()
	in.CloseWithError(os.ErrClosed)
	check(t, "the failure", errors.Is(c.Write(out, &c.Modules), os.ErrClosed), true)
}

// No export is written here, so only the claim keeps the names apart.
func TestExportPathNamesANewFile(t *testing.T) {
	input := filepath.Join(t.TempDir(), "mug.xml")
	now := time.Date(2030, 1, 1, 9, 5, 30, 0, time.UTC)
	for _, want := range []string{"export_mug_9_5_30.xml", "export_mug_9_5_30_2.xml", "export_mug_9_5_30_3.xml"} {
		path := config.ExportPath(input, now)
		check(t, "the path", path, filepath.Join(filepath.Dir(input), want))
	}
}
