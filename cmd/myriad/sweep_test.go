package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"html"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// probeMain stands for any user's program: probe TEXT SEED. It notes its start, and reports what it was given.
func probeMain() {
	text := os.Args[1]
	seed := os.Args[2]
	if starts, err := os.OpenFile("starts", os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666); err == nil {
		fmt.Fprintln(starts, text, seed)
	}
	// A test holds a run back by making a gate file for its seed.
	for {
		if _, err := os.Stat("gate-" + seed); err != nil {
			break
		}
		time.Sleep(10 * time.Millisecond)
	}
	switch text {
	case "sleep":
		time.Sleep(time.Hour)
	case "eat":
		for held := [][]byte{}; len(held) < 1000; time.Sleep(time.Millisecond) {
			held = append(held, slices.Repeat([]byte{1}, 1<<20))
		}
	case "look":
		fmt.Fprintln(os.Stderr, `input: "optional.conf"`)
	case "fail":
		fmt.Fprintln(os.Stderr, "note: nothing\nerror: it is\n  broken")
		os.Exit(1)
	}
	number, _ := strconv.Atoi(seed)
	fields := map[string]any{"got": text, "metrics": map[string]int{"square": number * number}}
	if model, err := strconv.Atoi(os.Getenv("PROBE_MODEL")); err == nil {
		fields["model_version"] = model
	}
	report, _ := json.Marshal(fields)
	fmt.Printf("chatter\n%s\n", report)
}

// A lab is a folder with a sweep in it. Its name has characters that a shell or Slurm could misread.
type lab struct {
	*testing.T
	folder string
	env    []string
}

func newLab(t *testing.T, sweep string) lab {
	l := lab{T: t, folder: filepath.Join(t.TempDir(), "a lab's $(folder) 100%")}
	check(t, os.Mkdir(l.folder, 0o777))
	l.write("s.yaml", sweep)
	return l
}

func (l lab) write(name, text string) {
	check(l.T, os.WriteFile(filepath.Join(l.folder, name), []byte(text), 0o666))
}

func (l lab) writeScript(name, commands string) {
	check(l.T, os.WriteFile(filepath.Join(l.folder, name), []byte("#!/bin/sh\n"+commands), 0o777))
}

func (l lab) read(name string) string {
	text, _ := os.ReadFile(filepath.Join(l.folder, name))
	return string(text)
}

func (l lab) command(flags string) *exec.Cmd {
	cmd := exec.CommandContext(l.Context(), "myriad", strings.Fields("sweep s.yaml "+flags)...)
	cmd.Dir = l.folder
	cmd.Env = append(os.Environ(), l.env...)
	return cmd
}

// sweep runs the sweep, and checks its exit code and its output.
func (l lab) sweep(code int, flags, pattern string) {
	l.Helper()
	cmd := l.command(flags)
	output, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != code || !regexp.MustCompile(pattern).Match(output) {
		l.Fatalf("%s: want exit code %d and %s, got %v and\n%s", flags, code, pattern, cmd.ProcessState, output)
	}
}

func (l lab) await(what string, isSo func() bool) {
	l.Helper()
	for began := time.Now(); !isSo(); time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > 2*time.Minute {
			l.Fatal("waited in vain for", what)
		}
	}
}

// table returns a file's rows by column, without the timings.
func (l lab) table(name string) (rows []map[string]string) {
	l.Helper()
	records, err := csv.NewReader(strings.NewReader(l.read(name))).ReadAll()
	check(l.T, err)
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, column := range records[0] {
			if !slices.Contains([]string{"load_s", "run_s", "wall_s", "cpu_s", "peak_mib"}, column) {
				row[column] = record[i]
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func column(rows []map[string]string, name string) (values []string) {
	for _, row := range rows {
		values = append(values, row[name])
	}
	return values
}

const probing = "command: probe {text}\nflags: '{seed}'\n"

var awkward = []string{
	"two words", `it's "so"`, "$(touch hacked)", "`touch hacked`; *",
	"=1+1", "<script>alert(1)</script>", "{seed}", "a,b\nc",
}

func awkwardSweep() string {
	list, _ := json.Marshal(awkward)
	values := strings.NewReplacer(`\u003c`, "<", `\u003e`, ">").Replace(string(list))
	return probing + "parameters:\n  text: " + values + "\nseeds: 3\nslurm: {partition: p, time: 5min, tasks: 2}\n"
}

func (l lab) wantAwkwardKept(out string) {
	l.Helper()
	rows := l.table(out + "/results.csv")
	page := l.read(out + "/report.html")
	commands := regexp.MustCompile(`(?s)<td><code>(probe .*?)</code>`).FindAllStringSubmatch(page, -1)
	if len(rows) != 3*len(awkward) || len(commands) != len(rows) || strings.Contains(page, "<script") {
		l.Fatalf("got %d rows, and %d commands in\n%s", len(rows), len(commands), page)
	}
	for i, text := range awkward {
		shell := exec.Command("sh", "-c", html.UnescapeString(commands[3*i][1]))
		shell.Dir = l.folder
		output, _ := shell.Output()
		want, _ := json.Marshal(text)
		cell := regexp.MustCompile("^=").ReplaceAllString(text, "'=")
		if rows[3*i]["text"] != cell || rows[3*i]["got"] != cell || !strings.Contains(string(output), string(want)) {
			l.Errorf("%q has the row %q, and its command prints %s", text, rows[3*i], output)
		}
	}
	if _, err := os.Stat(filepath.Join(l.folder, "hacked")); err == nil {
		l.Error("a value was run")
	}
}

func TestValuesStayText(t *testing.T) {
	l := newLab(t, awkwardSweep())
	l.sweep(0, "--dry-run", `^probe 'two words' 1\n(?s:.*)probe '\$\(touch hacked\)' 3\n`)
	l.sweep(0, "--out r", "24 of 24 done")
	l.wantAwkwardKept("r")
}

func TestSummaryHasMeansAndIntervals(t *testing.T) {
	l := newLab(t, probing+"parameters: {text: a}\nseeds: 1..4")
	l.sweep(0, "--json", `^\{"runs":4,"done":4,"failed":0\}\n$`)
	row := l.table("s-results/summary.csv")[0]
	// Of 1, 4, 9 and 16. Student's t for three degrees of freedom is 3.182446.
	for name, want := range map[string]float64{
		"n": 4, "mean": 7.5, "sd": math.Sqrt(43), "ci95_high": 7.5 + 3.182446*math.Sqrt(43)/2, "min": 1, "max": 16,
	} {
		if got, err := strconv.ParseFloat(row[name], 64); err != nil || math.Abs(got-want) > 1e-5 {
			t.Errorf("%s is %s, want %v", name, row[name], want)
		}
	}
}

func TestASweepWarnsIfItsSeedsChangeNothing(t *testing.T) {
	const flood = "command: myriad lattice --shape line:{size} -p flood -k {family}\nseeds: 2\n"
	l := newLab(t, flood+"parameters: {size: [2, 3], family: RB}")
	l.sweep(0, "--json", `^warning: all seeds gave the same sim_time_s, messages, metrics.max_distance, `)

	// BlinkyBlocks draw each message's rate.
	l.write("s.yaml", flood+"parameters: {size: [2, 3], family: [RB, BB]}")
	l.sweep(0, "--json", `^note: 4 of 8 runs are done already\n\{`)
}

func TestADryRunEndsQuietlyWhenItsReaderLeaves(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a closed pipe has another error there")
	}
	path := filepath.Join(t.TempDir(), "s.yaml")
	check(t, os.WriteFile(path, []byte("command: myriad lattice --shape line:2 -p flood\nseeds: 5000"), 0o666))
	reader, writer, err := os.Pipe()
	check(t, err)
	t.Cleanup(func() { _ = writer.Close() })
	check(t, reader.Close())

	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), "myriad", "sweep", path, "--dry-run")
	cmd.Stdout = writer
	cmd.Stderr = &stderr
	if err := cmd.Run(); err != nil || stderr.Len() > 0 {
		t.Errorf("got %v and %q", err, &stderr)
	}
}

func TestLimitsAndFailuresSpareTheRest(t *testing.T) {
	if testing.Short() {
		t.Skip("this takes some seconds")
	}
	l := newLab(t, probing+"parameters: {text: [fail, sleep, eat, fine]}\nlimits: {time: 4s, memory: 150M}")
	l.sweep(1, "", "3 runs failed, the first with: it is\n  broken\n  probe fail 50")
	if got := column(l.table("s-results/results.csv"), "status"); fmt.Sprint(got) != "[failed timeout memory ok]" {
		t.Errorf("got %v", got)
	}
	l.write("s.yaml", probing+"parameters: {text: [fail, fine]}")
	l.sweep(1, "", "2 of 2 runs are done already")
	l.sweep(1, "--retry", "2 of 2 done, 1 failed")
	if starts := l.read("starts"); strings.Count(starts, "fail") != 2 || strings.Count(starts, "fine") != 1 {
		t.Errorf("these were started:\n%s", starts)
	}
}

func TestAStoppedSweepResumes(t *testing.T) {
	if testing.Short() {
		t.Skip("this takes some seconds")
	}
	l := newLab(t, probing+"parameters: {text: a}\nseeds: 9")
	for signal, gate := range map[os.Signal]string{syscall.SIGKILL: "3", os.Interrupt: "6"} {
		out := fmt.Sprint("--out r", gate, " -j 1")
		l.write("starts", "")
		l.write("gate-"+gate, "")
		cmd := l.command(out)
		check(t, cmd.Start())
		l.await("the gate", func() bool { return strings.Contains(l.read("starts"), "a "+gate) })
		l.sweep(2, out, "another sweep is at work")
		check(t, cmd.Process.Signal(signal))
		if cmd.Wait() == nil {
			t.Fatal("a stopped sweep claims success")
		}
		journals, _ := filepath.Glob(filepath.Join(l.folder, "r"+gate, "runs", "*"))
		journal := strings.TrimPrefix(journals[0], l.folder)
		l.write(journal, l.read(journal)+`{"result":{"values":{"seed":"9","te`)
		check(t, os.Remove(filepath.Join(l.folder, "gate-"+gate)))
		l.sweep(0, out, "9 of 9 done, 0 failed")
		squares := column(l.table("r"+gate+"/results.csv"), "metrics.square")
		starts := strings.Count(l.read("starts"), "\n")
		if fmt.Sprint(squares) != "[1 4 9 16 25 36 49 64 81]" || starts != 10 {
			t.Errorf("after %v: got %v from %d starts", signal, squares, starts)
		}
	}
}

func TestChangesAreNotMixedIn(t *testing.T) {
	const sweep = "command: myriad lattice --shape line:3 -p p.meld\nseeds: "
	l := newLab(t, sweep+"2")
	l.write("p.meld", "include #hue.meld\n!setColor2(Me, hue).")
	l.write("hue.meld", "const hue = 1.")
	l.sweep(0, "", "2 of 2 done")
	l.write("s.yaml", sweep+"3")
	l.write("hue.meld", "const hue = 2.")
	l.sweep(2, "", "hue.meld has changed")
	l.sweep(0, "--collect", "2 of 3 done")
	l.write("hue.meld", "const hue = 1.")
	l.sweep(0, "", "2 of 3 runs are done already")
	l.write("s.yaml", strings.Replace(sweep, "line", "cube", 1)+"3")
	l.sweep(2, "", "the command has changed")
	l.sweep(0, "--fresh", "(?s)earlier results are now in .*3 of 3 done")

	l = newLab(t, "command: ./own {text}\nflags: '{seed}'\nparameters: {text: a}\nseeds: 3")
	rebuild := func(version string) {
		l.writeScript("new", `exec probe "$@" # `+version)
		check(t, os.Rename(filepath.Join(l.folder, "new"), filepath.Join(l.folder, "own")))
	}
	rebuild("one")
	l.write("gate-2", "")
	cmd := l.command("-j 1")
	check(t, cmd.Start())
	l.await("the gate", func() bool { return strings.Contains(l.read("starts"), "a 2") })
	rebuild("another")
	check(t, os.Remove(filepath.Join(l.folder, "gate-2")))
	if cmd.Wait() == nil {
		t.Error("a binary that changed in mid-sweep went unnoticed")
	}
	l.sweep(0, "--status", "1 of 3 done")
	l.sweep(2, "", `\./own has changed`)
}

func TestASweepNoticesChangesToTheCodeThatItsRunsStart(t *testing.T) {
	const match = "command: myriad soccer match --free-ports --speed 1 -s 10ms --blue ./team\nseeds: "
	l := newLab(t, match+"1")
	l.writeScript("team", "exit 1")
	l.sweep(0, "", "1 of 1 done")
	l.write("s.yaml", match+"2")
	l.writeScript("team", "exit 22")
	l.sweep(2, "", "team has changed")

	const modules = "command: myriad modules run -s 0s\nseeds: "
	l = newLab(t, modules+"1")
	l.write("mod_a.yaml", "{Name: a, Refresh: 1}")
	l.write("a.c", "#include \"a_bus.h\"\n#include \"gain.h\"\n"+
		"int main(void) { Bus *bus = bus_connect(); while (bus_step(bus)) {} }")
	l.write("gain.h", "")
	l.write("mod_plant.yaml", "{Name: plant, Entry: plant.fmu, Refresh: 1}")
	check(t, os.CopyFS(filepath.Join(l.folder, "plant.fmu"), os.DirFS("../../examples/modules/convoy/car/plant.fmu")))
	l.sweep(0, "", "1 of 1 done, 0 failed")
	l.write("s.yaml", modules+"2")
	for _, name := range []string{"gain.h", "plant.fmu/modelDescription.xml"} {
		original := l.read(name)
		l.write(name, original+"\n")
		l.sweep(2, "", "error: "+name+" has changed")
		l.write(name, original)
	}
	// The bindings are made again, so they are no input.
	l.write("a_bus.h", l.read("a_bus.h")+"\n")
	l.sweep(0, "", "2 of 2 done, 0 failed")
}

func TestASweepNeverOverwritesAnInput(t *testing.T) {
	const robots = "robot,x,y\n1,0,0\n"
	for name, sweep := range map[string]string{
		"results.csv": "command: myriad swarm --steps 1 --robots results.csv",
		"summary.csv": "command: myriad swarm --steps 1 --robots=summary.csv",
		"report.html": probing + "parameters: {text: a}\ninputs: report.html",
		"map.png":     probing + "parameters: {text: a}\ninputs: map.png\nplots: {name: map, x: seed, y: wall_s}",
	} {
		l := newLab(t, sweep)
		l.write(name, robots)
		l.sweep(2, "--out .", "--out would overwrite .*"+name)
		if l.read(name) != robots {
			t.Errorf("%s has become\n%s", name, l.read(name))
		}
	}
}

func TestAnInputThatAppearsStopsASweep(t *testing.T) {
	const sweep = probing + "parameters: {text: look}\nseeds: "
	l := newLab(t, sweep+"1")
	l.sweep(0, "", "1 of 1 done")
	l.write("s.yaml", sweep+"2")
	l.write("optional.conf", "")
	l.sweep(2, "", "optional.conf has appeared")
	check(t, os.Remove(filepath.Join(l.folder, "optional.conf")))
	l.sweep(0, "", "2 of 2 done")
}

func TestModelVersionsAreNotMixed(t *testing.T) {
	const sweep = "command: probe {text}\nflags: '--seed={seed}'\nparameters: {text: a}\nseeds: "
	l := newLab(t, sweep+"1")
	l.sweep(0, "", "1 of 1 done")
	l.write("s.yaml", sweep+"2")
	l.env = []string{"PROBE_MODEL=2"}
	l.sweep(2, "", "have model version 1, a later run has model version 2")
	l.sweep(0, "--status", "1 of 2 done")
	l.env = []string{"PROBE_MODEL=1"}
	l.sweep(0, "", "2 of 2 done")
}

func TestASweepOfAnEarlierReleaseResumesIfItsRunsRepeat(t *testing.T) {
	const sweep = "command: myriad lattice --shape line:2 -p flood\nseeds: "
	l := newLab(t, sweep+"1")
	l.sweep(0, "--out r", "1 of 1 done")
	l.write("s.yaml", sweep+"2")

	// Changing the binary's hash makes the journal that of another release.
	paths, _ := filepath.Glob(filepath.Join(l.folder, "r", "runs", "*"))
	name := strings.TrimPrefix(paths[0], l.folder)
	journal := strings.Replace(l.read(name), `"sha256":"`, `"sha256":"other`, 1)
	l.write(name, strings.Replace(journal, `"digest":"`, `"digest":"other`, 1))
	l.sweep(2, "--out r", "myriad has changed")
	l.write(name, journal)
	l.sweep(0, "--out r", "(?s)1 of 2 runs are done already.*another release.*2 of 2 done")
	l.sweep(0, "--out r --collect", "2 of 2 done")
}

func TestAPlotOverlaysResultsWithinItsRanges(t *testing.T) {
	l := newLab(t, probing+"parameters: {text: a}\nseeds: 3\n"+
		"plots: {name: p, x: seed, y: [metrics.square, wall_s], yrange: [0, 700]}")
	l.sweep(0, "--out r", "3 of 3 done")
	for _, label := range []string{">metrics.square<", ">wall_s<", ">700<"} {
		if !strings.Contains(l.read("r/p.svg"), label) {
			t.Errorf("the plot lacks %s", label)
		}
	}
}

func TestAPlotOverlaysAnotherSweepsFolder(t *testing.T) {
	l := newLab(t, probing+"parameters: {text: [a, b]}\nseeds: 2\n")
	l.sweep(0, "--out before", "4 of 4 done")
	plots := "parameters: {text: [b, c]}\nseeds: 2\nplots: {name: p, x: text, y: metrics.square, against: %s}"
	l.write("s.yaml", probing+fmt.Sprintf(plots, "[before, after]"))
	l.sweep(0, "--out after", "4 of 4 done")
	for _, label := range []string{">before<", ">after<", ">a<", ">b<", ">c<"} {
		if count := strings.Count(l.read("after/p.svg"), label); count != 1 {
			t.Errorf("the plot has %s %d times, want once", label, count)
		}
	}

	l.write("s.yaml", probing+fmt.Sprintf(plots, "missing"))
	l.sweep(2, "--out after --collect", "plot p: .*missing/results.csv")
	l.write("before/results.csv", "run,text,seed,status,other\n1,a,1,ok,5\n")
	l.write("s.yaml", probing+fmt.Sprintf(plots, "before"))
	l.sweep(2, "--out after --collect", `no run in before has succeeded with both "text" and "metrics.square"`)
}

func TestEveryWorldCanBeSwept(t *testing.T) {
	if testing.Short() {
		t.Skip("this takes some seconds")
	}
	examples, err := filepath.Abs("../../examples")
	check(t, err)
	for _, command := range []string{
		"soccer --offline --ticks 20 --set blue.scripted=true",
		"swarm --random 20 --steps 5 -p " + examples + "/swarm/drift.txt",
		"drone --autopilot -s 2s",
		"modules run -s 1s .",
	} {
		l := newLab(t, "seeds: 2\ncommand: myriad "+command)
		l.env = []string{"HOME=" + l.folder, "XDG_CONFIG_HOME=", "XDG_STATE_HOME="}
		l.write("mod_clock.yaml", "Name: clock\nType: Simulation\nLanguage: Python\nRefresh: 10 Hz\nEntry: clock.py")
		l.write("clock.py", "from clock_bus import Bus\nbus = Bus()\nwhile bus.step():\n    pass\n")
		l.sweep(0, "", "2 of 2 done, 0 failed")
	}
}

func TestFloodTimeGrowsWithTheDiameter(t *testing.T) {
	if testing.Short() {
		t.Skip("this takes some seconds")
	}
	example, err := os.ReadFile("../../examples/sweeps/diameter.yaml")
	check(t, err)
	l := newLab(t, strings.NewReplacer("30720", "480", "seeds: 8", "seeds: 2").Replace(string(example)))
	l.sweep(0, "--out r", "54 of 54 done")
	rows := l.table("r/results.csv")
	number := func(i int, column string) float64 {
		x, _ := strconv.ParseFloat(rows[i][column], 64)
		return x
	}
	for i := 0; i < len(rows); i += 6 {
		// A hop should take one message's time, in seconds.
		want := 32e-6
		if rows[i]["family"] == "BB" {
			want = 1.434e-3
		}
		growth := func(column string) float64 { return number(i+5, column) - number(i, column) }
		slope := growth("sim_time_s") / growth("metrics.max_distance")
		if !(math.Abs(slope/want-1) < 0.3) {
			t.Errorf("%s: a hop takes %v s, want %v", rows[i]["family"], slope, want)
		}
	}
	for ending, mark := range map[string]string{"pdf": "%PDF", "png": "PNG", "svg": ">flood time (s)<"} {
		if !strings.Contains(l.read("r/diameter."+ending), mark) {
			t.Errorf("the %s lacks %s", ending, mark)
		}
	}
}
