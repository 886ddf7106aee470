package manifest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const modelDescription = `<fmiModelDescription fmiVersion="2.0">
<CoSimulation modelIdentifier="m"><SourceFiles><File name="m.c"/></SourceFiles></CoSimulation><ModelVariables>
<ScalarVariable name="body.mass" valueReference="0" causality="parameter"><Real start="2" unit="kg"/></ScalarVariable>
<ScalarVariable name="label" valueReference="0" causality="parameter"><String start="a: b"/></ScalarVariable>
<ScalarVariable name="gears" valueReference="0" causality="parameter"><Integer start="5"/></ScalarVariable>
<ScalarVariable name="force" valueReference="1" causality="input"><Real start="0"/></ScalarVariable>
<ScalarVariable name="x" valueReference="2" causality="output"><Real/></ScalarVariable>
<ScalarVariable name="X" valueReference="3" causality="output"><Real/></ScalarVariable>
<ScalarVariable name="speed[1]" valueReference="4" causality="output"><Real/></ScalarVariable>
</ModelVariables></fmiModelDescription>`

func loadWithFMU(t *testing.T, keys string) (*Project, error) {
	return loadFiles(t,
		"m.fmu/modelDescription.xml", modelDescription, "m.fmu/sources/m.c", "",
		"mod_a.yaml", first+wind,
		"mod_m.yaml", "Name: m\nEntry: m.fmu\nRefresh: 1\n"+keys)
}

func TestAMismatchWithAnFMUIsFound(t *testing.T) {
	for keys, want := range map[string]string{
		"Parameters: {gaers: 1}":                      `did you mean "gears"`,
		"Parameters: {gears: 1.5}":                    `mod_m.yaml:4:21: gears: `,
		"Parameters: {x: 1}":                          `"x" cannot be set`,
		"Publishers: {s: [force, float32]}":           `is a float32 here, and the FMU's "force" is a float64`,
		"Subscribers: wind":                           `"x" is no input of the FMU`,
		"Subscribers: wind\nMapping: {wind.x: froce}": `did you mean "force"`,
		"Mapping: {wind.y: force}":                    `the module has no "wind.y"`,
		"Mapping: {k: gears, K: x}":                   `"K" is listed twice`,
		"Parameters: {k: 1}\nMapping: {k: none}":      `only a subscribed variable`,
		"Subscribers: wind\nMapping: {wind.x: none}":  ``,
		"Parameters: {k: 1}\nMapping: {k: body.mass}": ``,
	} {
		_, err := loadWithFMU(t, keys)
		if (err == nil) != (want == "") || (err != nil && !strings.Contains(err.Error(), want)) {
			t.Errorf("%q\n got %v\nwant %s", keys, err, want)
		}
	}
}

func TestAnImportedManifestLoads(t *testing.T) {
	p, err := loadWithFMU(t, "")
	if err != nil {
		t.Fatal(err)
	}
	_, text, err := Import(filepath.Join(p.Folder, "m.fmu"))
	if err == nil {
		err = os.WriteFile(filepath.Join(p.Folder, "mod_m.yaml"), []byte(text), 0o666)
	}
	if err == nil {
		p, err = Load(p.Folder, Options{})
	}
	if err != nil {
		t.Fatal(err, text)
	}
	const want = "a >wind\nm body.mass=2 label=\"a: b\" gears=5 >m_out\n"
	if outputs := p.Modules[1].FMU.Ports[0]; describe(p) != want || len(outputs) != 3 || outputs[1].Name != "X" {
		t.Errorf("got %s from\n%s", describe(p), text)
	}
}

func TestAnFMUUnderAnotherNameIsNotImported(t *testing.T) {
	p, err := loadFiles(t, "m.zip/modelDescription.xml", modelDescription, "m.zip/sources/m.c", "", "mod_a.yaml", first)
	if err == nil {
		_, _, err = Import(filepath.Join(p.Folder, "m.zip"))
	}
	if err == nil || !strings.Contains(err.Error(), "m.zip: rename it") {
		t.Errorf("got %v", err)
	}
}
