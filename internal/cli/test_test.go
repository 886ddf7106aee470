package cli_test

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/myriad/myriad/internal/cli"
	"github.com/myriad/myriad/lattice"
)

const (
	rowOfThree = `<world gridSize="3,1,1" family="BB"><blockList><blocksLine values="111"/></blockList></world>`
	greenRow   = `<world gridSize="3,1,1"><blockList color="green"><blocksLine values="111"/></blockList></world>`
	// floodedRow is in the layout of VisibleSim's old exports.
	floodedRow = `<world gridSize="3,1,1"><blockList blockSize="40,40,41">
		<block position="2,0,0" color="255,255,0" />
		<block position="0,0,0" color="255,0,0" />
		<block position="1,0,0" color="255,165,0" />
	</blockList></world>`
)

// faultyProgram is a program that never ends, or with --crash panics.
type faultyProgram struct{}

type faultySettings struct {
	Crash bool `param:"crash"`
}

func (p *faultyProgram) Start(m *lattice.Module[int]) {
	if m.Shared().(*faultySettings).Crash {
		panic("boom")
	}
	p.OnTimer(m, 0)
}
func (*faultyProgram) Receive(*lattice.Module[int], lattice.Port, int) {}
func (*faultyProgram) OnTimer(m *lattice.Module[int], _ int)           { m.SetTimer(time.Millisecond, 0) }

// A caseFolder is a folder of cases, which is not the current one.
type caseFolder struct {
	*testing.T
	dir string
}

func newCaseFolder(t *testing.T, cases string, files map[string]string) caseFolder {
	tree := fstest.MapFS{
		"myriad-test.yaml": {Data: []byte("version: 1\ncases:\n" + cases)},
		"config.xml":       {Data: []byte(rowOfThree)},
	}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	t.Chdir(t.TempDir())
	if err := os.CopyFS("my cases", tree); err != nil {
		t.Fatal(err)
	}
	return caseFolder{T: t, dir: "my cases"}
}

// expect runs myriad test, and looks for each text in its output, in order.
func (f caseFolder) expect(ctx context.Context, flags string, wantCode int, texts ...string) {
	f.Helper()
	var out strings.Builder
	own := lattice.Define(&faultyProgram{}, lattice.Options{Shared: &faultySettings{}})
	app := cli.App{Programs: []*lattice.Program{own}, Stdout: &out, Stderr: &out}
	if code := app.Run(ctx, append([]string{"test", f.dir}, strings.Fields(flags)...)); code != wantCode {
		f.Errorf("test %s: got exit code %d, want %d, with:\n%s", flags, code, wantCode, &out)
	}
	rest := out.String()
	for _, text := range texts {
		_, after, found := strings.Cut(rest, text)
		if !found {
			f.Fatalf("test %s: want %q in:\n%s", flags, text, &out)
		}
		rest = after
	}
}

// contents returns every file in and beside the folder.
func (f caseFolder) contents() map[string]string {
	files := map[string]string{}
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := os.ReadFile(path)
		files[filepath.ToSlash(path)] = string(text)
		return err
	})
	if err != nil {
		f.Fatal(err)
	}
	return files
}

func (f caseFolder) expectUnchanged(before map[string]string) {
	f.Helper()
	if after := f.contents(); !maps.Equal(before, after) {
		f.Errorf("the files changed from %q to %q", before, after)
	}
}

func TestCasesPassAndFailWithoutWritingAFile(t *testing.T) {
	f := newCaseFolder(t, `
  - {name: old, args: lattice -p flood -r -g -e -l --series s.csv --json}
  - {name: changed, args: -p idle, control: .controlConf_old.xml}
  - {name: new, args: -p flood}
  - {name: crash, args: --crash}
  - {name: typo, args: --sede 3}
  - {name: stray, args: config.xml}
  - {name: absent, args: -c none.xml}
  - {name: broken, args: -p flood}`,
		map[string]string{
			".controlConf_old.xml":    floodedRow,
			".controlConf_broken.xml": "<world>",
			".confCheck.xml":          "mine",
		})
	before := f.contents()
	f.expect(t.Context(), "", 1,
		"old      PASS\n",
		"changed  FAILED\n    module 1 at 0,0,0: colour #404040, want #FF0000\n    module 2 at 1,0,0: ",
		"new      FAILED\n    there is no control file .controlConf_new.xml", "--update",
		"crash    FAILED\n", "myriad-test.yaml:7:6: ", "boom",
		"typo     FAILED\n", `did you mean "--seed"?`,
		"stray    FAILED\n", "name the file with -c",
		"absent   FAILED\n", "none.xml: cannot read it",
		"broken   FAILED\n    .controlConf_broken.xml:1:",
		"error: 7 of 8 failed")
	f.expect(t.Context(), "--case OLD", 0, "old  PASS\n")
	f.expect(t.Context(), "--case olf", 2, `did you mean "old"?`)
	f.expectUnchanged(before)
}

func TestUpdateWritesOnlyTheControlsThatNeedIt(t *testing.T) {
	f := newCaseFolder(t, `
  - {name: old, args: -p flood}
  - {name: new, args: -p flood, control: expected/new.xml}
  - {name: off, args: -p idle}`,
		map[string]string{".controlConf_old.xml": floodedRow, ".controlConf_off.xml": floodedRow})
	f.expect(t.Context(), "--update", 0, "old  PASS\n", "new  UPDATED\n", "off  UPDATED\n")
	f.expect(t.Context(), "", 0, "old  PASS\nnew  PASS\noff  PASS\n")
	files := f.contents()
	isOldKept := files["my cases/.controlConf_old.xml"] == floodedRow
	isNewFlooded := strings.Contains(files["my cases/expected/new.xml"], "#FFA500")
	if len(files) != 5 || !isOldKept || !isNewFlooded {
		t.Errorf("got %q", files)
	}
}

func TestUpdateDestroysNothing(t *testing.T) {
	f := newCaseFolder(t, `
  - {name: first, args: -p flood}
  - {name: second, args: -p idle, control: ./.controlConf_first.xml}
  - {name: input, args: -c green.xml -p flood, control: green.xml}
  - {name: crash, args: --crash}
  - {name: endless}`, map[string]string{
		".controlConf_first.xml": floodedRow,
		"green.xml":              greenRow,
	})
	before := f.contents()
	f.expect(t.Context(), "--update --case first --case second --case input --case crash", 1,
		"first   PASS",
		"second  FAILED", "also the control of first",
		"input   FAILED", "also the case's input",
		"crash   FAILED")
	f.expect(t.Context(), "--update --case endless --timeout 50ms", 1, "endless  FAILED", "still running after 50ms")
	interrupted, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	f.expect(interrupted, "--update --case endless", 1, "interrupted in case endless")
	f.expectUnchanged(before)
}

func TestUpdateKeepsTheInputsOfOtherCases(t *testing.T) {
	f := newCaseFolder(t, `
  - {name: writer, args: -p flood, control: start.xml}
  - {name: reader, args: -c ./start.xml -p idle}
  - {name: timed, args: -p flood --scenario taps.xml, control: taps.xml}
  - {name: second, args: -p flood, control: other.xml}
  - {name: broken, args: -c other.xml -p missing}`, map[string]string{
		"start.xml": greenRow,
		"other.xml": greenRow,
		"taps.xml":  "1ms tap 1\n",
	})
	before := f.contents()
	f.expect(t.Context(), "--update --case writer --case timed --case second", 1,
		"writer  FAILED", "also an input of reader",
		"timed   FAILED", "also the case's input",
		"second  FAILED", "also an input of broken")
	f.expectUnchanged(before)
}

func TestCaseWithATimeLimitEnds(t *testing.T) {
	f := newCaseFolder(t, "  - {name: endless, args: -s 5ms}",
		map[string]string{".controlConf_endless.xml": rowOfThree})
	f.expect(t.Context(), "", 0, "endless  PASS")
}

func TestBadCaseFolderIsBadInput(t *testing.T) {
	f := newCaseFolder(t, "  - nmae: a", nil)
	f.expect(t.Context(), "", 2, filepath.Join(f.dir, "myriad-test.yaml")+":3:5: unknown key")
	f.expect(t.Context(), "other", 2, "want one folder")
	caseFolder{T: t, dir: "none"}.expect(t.Context(), "", 2, "none: cannot read it")
	caseFolder{T: t, dir: "my cases/config.xml"}.expect(t.Context(), "", 2, "want the folder")
}
