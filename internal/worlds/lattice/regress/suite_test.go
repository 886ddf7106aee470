package regress

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/yamlfile"
)

// inFolder makes a folder of the given names and contents, and enters it.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestFrozenSampleAsPeopleSaveIt(t *testing.T) {
	sample := read(t, filepath.Join("testdata", "v1", FileName))
	wide := []byte{0xFF, 0xFE}
	for _, unit := range utf16.Encode([]rune(sample)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	at := func(line int) source.Pos { return source.Pos{File: FileName, Line: line, Col: 5} }
	want := []Case{
		{"plain", nil, ".controlConf_plain.xml", at(4)},
		{"line", []string{"-c", "two words.xml", "-p", "gossip", "--set", "delay=10 ms"}, ".controlConf_line.xml", at(5)},
		{"list", []string{"-c", "two words.xml", "-a", "007", "--loss", "0.10"}, "expected/list.xml", at(7)},
		{"2024", []string{"-c", `worlds\mug.xml`, "-k", "C3D"}, ".controlConf_2024.xml", at(10)},
	}
	for name, text := range map[string]string{
		"clean":           sample,
		"Windows":         "\uFEFF" + strings.ReplaceAll(sample, "\n", "\r\n"),
		"UTF-16":          string(wide),
		"trailing spaces": strings.ReplaceAll(sample, "\n", "  \n") + "\n\n",
		"capitals":        strings.NewReplacer("version:", "Version:", "name:", "NAME:", "args:", "Args:").Replace(sample),
		"document mark":   "--- " + sample,
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t, map[string]string{FileName: text})
			suite, err := Load(".")
			if err != nil {
				t.Fatal(err)
			}
			if !reflect.DeepEqual(suite.Cases, want) {
				t.Errorf("got  %q\nwant %q", suite.Cases, want)
			}
		})
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	const head = "version: 1\ncases:\n"
	for text, want := range map[string]string{
		"":                                         "1:1: want a list of one or more cases",
		"# only a remark\n":                        "1:1: want a list of one or more cases",
		"verison: 1\n":                             `1:1: unknown key "verison"; did you mean "version"?`,
		"version: one\n":                           "1:10: version: ",
		"version: 2\nsuites: []\n":                 "1:10: the file has format version 2",
		"version: 1\n":                             "1:1: want a list of one or more cases",
		head + "  name: a\n":                       "3:3: want a list of one or more cases",
		"- name: a\n":                              "1:1: want keys and values",
		head + "  - a\n":                           "3:5: want keys and values",
		head + "  -\n":                             "needs a name",
		head + "  - args: -t\n":                    "3:5: the case needs a name",
		head + "  - name: ../a\n":                  `3:11: got "../a", want a name`,
		head + "  - name: [a]\n":                   "3:11: got a list or keys",
		head + "  - name: *a\n":                    "3:11: no anchor has this name",
		head + "  - name: a\n  - name: A\n":        `4:5: two cases are named "A"; the other is on line 3`,
		head + "  - name: a\n    arg: -t\n":        `4:5: unknown key "arg"; did you mean "args"?`,
		head + "  - name: a\n    Name: b\n":        `4:5: "name" is given twice`,
		head + "  - name: a\n    name: b\n":        "4:5: this is not valid YAML",
		head + "  - name: a\n    args: -c 'x\n":    "4:11: a ' is never closed",
		head + "  - name: a\n    control: main.go": `4:14: got "main.go", want the name of an .xml file`,
		head + "  - name: a\n---\nversion: 1\n":    "5:1: a second YAML document",
		head + strings.Repeat("[", 100_000):        "3:21: nested deeper than the limit",
		head + strings.Repeat("- ", 100_000):       "3:41: nested deeper than the limit",
		strings.Repeat("#", yamlfile.MaxSize+1):    "larger than the limit",
	} {
		inFolder(t, map[string]string{FileName: text})
		_, err := Load(".")
		namesFile := source.IsBadInput(err) && strings.HasPrefix(err.Error(), FileName+":")
		if !namesFile || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", source.Quote(text), err, want)
		}
	}
}

func TestNoPartOfAFileCausesAPanic(t *testing.T) {
	sample := read(t, filepath.Join("testdata", "v1", FileName))
	inFolder(t, nil)
	for i := range sample {
		for _, text := range []string{sample[:i], sample[i:], sample[:i] + sample[i+1:]} {
			if err := os.WriteFile(FileName, []byte(text), 0o666); err != nil {
				t.Fatal(err)
			}
			if _, err := Load("."); err != nil && !source.IsBadInput(err) {
				t.Errorf("%q: got %v, want a fault of the input", text, err)
			}
		}
	}
}

func TestMissingListIsOfferedOneThatLoads(t *testing.T) {
	inFolder(t, map[string]string{".controlConf_meldbb.xml": "", ".controlConf_meldsb.xml": "", "config.xml": ""})
	_, err := Load(".")
	if !source.IsBadInput(err) {
		t.Fatalf("got %v, want a fault of the input", err)
	}
	_, offered, _ := strings.Cut(err.Error(), "\n\n")
	inFolder(t, map[string]string{FileName: offered})
	suite, err := Load(".")
	if err != nil || len(suite.Cases) != 2 || suite.Cases[1].Control != ".controlConf_meldsb.xml" {
		t.Errorf("got %v, %v from:\n%s", suite, err, offered)
	}
}
