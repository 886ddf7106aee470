package fmu

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/myriad/myriad/internal/input/source"
)

const coSimulation = `<fmiModelDescription fmiVersion="2.0"><CoSimulation modelIdentifier="m"/></fmiModelDescription>`

// writeArchive writes an FMU with a description, and with one further entry that is empty but states a size.
func writeArchive(t testing.TB, description, name string, statedSize uint64) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	entry, err := archive.Create(descriptionFile)
	if err == nil {
		_, err = entry.Write([]byte(description))
	}
	if err == nil {
		_, err = archive.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: statedSize})
	}
	if err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "m.fmu")
	if err := os.WriteFile(path, data.Bytes(), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAnFMUThatCannotRunIsRefusedWithTheReason(t *testing.T) {
	withSource := func(name string) string {
		return strings.Replace(coSimulation, "/>", `><SourceFiles><File name="`+name+`"/></SourceFiles></CoSimulation>`, 1)
	}
	withVariable := func(element string) string {
		return `<a fmiVersion="3.0"><CoSimulation modelIdentifier="m"/><ModelVariables>` + element + `</ModelVariables></a>`
	}
	for _, test := range []struct {
		description, entry string
		size               uint64
		want               string
	}{
		{coSimulation, "binaries/win64/m.dll", 0, "binaries for win64 and no sources"},
		{coSimulation, "../m.so", 0, "outside its folder"},
		{coSimulation, `a\..\..\m.so`, 0, "outside its folder"},
		{coSimulation, "/m.so", 0, "outside its folder"},
		{coSimulation, "big", MaxSize, "more than the limit of 4 GiB"},
		{withSource("../../m.c"), "a", 0, "lies outside it"},
		{withSource("m.c"), "a", 0, `lacks its source "sources/m.c"`},
		{strings.Replace(coSimulation, "CoSimulation", "ModelExchange", 1), "a", 0, "model exchange only"},
		{strings.Replace(coSimulation, "2.0", "1.0", 1), "a", 0, `FMI version "1.0"`},
		{strings.Replace(coSimulation, `"m"`, `"../m"`, 1), "a", 0, "is not a name in C"},
		{withVariable(`<Int8 name="n"/>`), "a", 0, `its variable "n" has no valueReference`},
		{withVariable(`<Int8 name="n" valueReference="1" causality="ouput"/>`), "a", 0, `did you mean "output"`},
		{withVariable(`<Clock valueReference="1" intervalVariability="fixed"/>`), "a", 0, "does not state hasEventMode"},
		{withVariable(`<Clock valueReference="1" intervalVariability="fixed" intervalDecimal="NaN"/>`), "a", 0, "from 0 up"},
		{withVariable(`<Int8 start="` + strings.Repeat("1 ", maxVariableSize) + `"/>`), "a", 0, "limit of 2 MiB"},
		{"", "a", 0, "modelDescription.xml is empty"},
		{"<a>\n<b></a>", "a", 0, "line 2 of its modelDescription.xml"},
	} {
		_, err := Read(writeArchive(t, test.description, test.entry, test.size))
		if !source.IsBadInput(err) || !strings.Contains(err.Error(), test.want) ||
			!strings.Contains(err.Error(), "m.fmu") {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}

func TestAnArrayTakesItsLengthFromALaterVariable(t *testing.T) {
	const text = `<a fmiVersion="3.0"><CoSimulation modelIdentifier="m"/><ModelVariables>
		<Float32 name="x" valueReference="2"><Dimension valueReference="1"/><Dimension start="2"/><Alias name="y"/></Float32>
		<UInt64 name="n" valueReference="1" start="3"/></ModelVariables></a>`
	model, err := readDescription(fstest.MapFS{descriptionFile: {Data: []byte(text)}})
	if err != nil || model.Find("x").Type.Length != 6 || model.Find("y").Type.Length != 6 || model.Find("z") != nil {
		t.Errorf("got %+v, %v", model, err)
	}
}

func FuzzReadArchive(f *testing.F) {
	seed, err := os.ReadFile(writeArchive(f, coSimulation, "binaries/linux64/m.so", 0))
	if err != nil {
		f.Fatal(err)
	}
	f.Add(seed)
	path := filepath.Join(f.TempDir(), "m.fmu")
	f.Fuzz(func(t *testing.T, data []byte) {
		if err := os.WriteFile(path, data, 0o666); err != nil {
			t.Fatal(err)
		}
		if _, err := Read(path); err != nil && !source.IsBadInput(err) {
			t.Error(err)
		}
	})
}

func FuzzReadDescription(f *testing.F) {
	f.Add(coSimulation)
	f.Add(`<a fmiVersion="3.0"><CoSimulation modelIdentifier="m" hasEventMode="true"/><ModelVariables>
		<Clock name="c" valueReference="4" intervalVariability="constant" intervalDecimal="0.1" shiftDecimal="1"/>
		<UInt64 name="n" valueReference="1" start="3"/>
		<Float32 name="x" valueReference="2"><Dimension valueReference="1"/><Dimension start="2"/><Alias name="y"/></Float32>
		<Binary name="b" valueReference="3"><Start value="0aff"/></Binary></ModelVariables></a>`)
	f.Fuzz(func(t *testing.T, text string) {
		model, err := readDescription(fstest.MapFS{descriptionFile: {Data: []byte(text)}})
		if err != nil {
			return
		}
		for _, v := range model.Variables {
			if v.Type.Length < -1 || v.Type.Length > 1<<16 {
				t.Errorf("%s has the length %d", v.Name, v.Type.Length)
			}
		}
	})
}
