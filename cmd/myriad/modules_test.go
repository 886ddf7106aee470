//go:build unix

package main

import (
	"bytes"
	"encoding/csv"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

var endings = []string{"py", "rs", "c", "cpp", "go"}

// withNumPy returns the setting that gives Python modules NumPy.
var withNumPy = sync.OnceValues(func() (string, error) {
	venv, _ := filepath.Abs("../../.tools/venv")
	return "VIRTUAL_ENV=" + venv, exec.Command("../../scripts/python", "ready").Run()
})

type project struct {
	*testing.T
	folder string
}

// copyOf returns a project with the files of a folder, less what running it there has left.
func copyOf(t *testing.T, folder string) project {
	p := project{t, filepath.Join(t.TempDir(), "my project")}
	check(t, os.Mkdir(p.folder, 0o777))
	for _, pattern := range []string{"/[a-zA-Z]*.*", "/src/main.rs"} {
		paths, _ := filepath.Glob("../../" + folder + pattern)
		for _, path := range paths {
			if data, err := os.ReadFile(path); folder != "" && err == nil && !strings.Contains(path, "_bus.") {
				p.write(strings.TrimPrefix(path, "../../"+folder), string(data))
			}
		}
	}
	return p
}

func (p project) write(name, text string) {
	check(p.T, os.MkdirAll(filepath.Dir(filepath.Join(p.folder, name)), 0o777))
	check(p.T, os.WriteFile(filepath.Join(p.folder, name), []byte(text), 0o666))
}

func (p project) read(name string) string {
	data, err := os.ReadFile(filepath.Join(p.folder, name))
	check(p.T, err)
	return string(data)
}

func (p project) replace(name, old, with string) {
	if !strings.Contains(p.read(name), old) {
		p.Fatalf("%s has no %q", name, old)
	}
	p.write(name, strings.Replace(p.read(name), old, with, 1))
}

func (p project) command(words ...string) *exec.Cmd {
	venv, err := withNumPy()
	check(p.T, err)
	cmd := exec.CommandContext(p.Context(), words[0], words[1:]...)
	cmd.Dir, cmd.Env = p.folder, append(os.Environ(), venv, "CC=cc -Wall -Wextra -Werror", "CXX=c++ -Wall -Wextra -Werror")
	return cmd
}

type results struct {
	Digest            string
	Modules, Messages int
	Metrics           map[string]float64
	notes             string
}

func (p project) run(flags ...string) (r results) {
	p.Helper()
	var notes bytes.Buffer
	cmd := p.command(append([]string{"myriad", "modules", "run", "-t", "--json"}, flags...)...)
	cmd.Stderr = &notes
	out, err := cmd.Output()
	if r.notes = notes.String(); err != nil {
		p.Fatalf("%v\n%s", err, &notes)
	}
	check(p.T, json.Unmarshal(out, &r))
	return r
}

func TestTheVehicleRepeatsWhateverItsModulesTake(t *testing.T) {
	p := copyOf(t, "examples/modules/vehicle")
	if r := p.run("--record", "run.mcap"); r.Modules != 7 || r.Metrics["controller.distance_m"] > 2 || !strings.HasPrefix(p.read("logs/flight.png"), "\x89PNG") {
		t.Errorf("got %+v", r)
	}
	for _, flags := range []string{"", "--module controller", "--module gps"} {
		if out, err := p.command(strings.Fields("myriad modules replay run.mcap " + flags)...).CombinedOutput(); err != nil || !bytes.Contains(out, []byte("repeats")) {
			t.Errorf("replay %s: %v\n%s", flags, err, out)
		}
	}
	first := p.run("-s", "2s")
	if other := p.run("-s", "2s", "-a", "1"); first.notes != "" || other.Digest == first.Digest {
		t.Errorf("another seed gives the same, or something was built again: %+v", first)
	}
	p.replace("wind.py", "bus.step():", "bus.step():\n    __import__('time').sleep(random.random() / 100)")
	p.replace("gps.c", "bus_step(bus)) {", "bus_step(bus)) { usleep(getpid() * (long)(1e3 * bus->time) % 3001);")
	p.replace("vehicle.cpp", "bus.step()) {", "bus.step()) { usleep((getpid() + rand() / 2) % 700);")
	p.replace("controller.rs", "bus.step() {", "bus.step() { std::thread::sleep(std::time::UNIX_EPOCH.elapsed().map(|t| std::time::Duration::from_micros(t.subsec_nanos() as u64 % 5003)).unwrap());")
	if slow := p.run("-s", "2s"); slow.Digest != first.Digest || strings.Count(slow.notes, "building") != 3 {
		t.Errorf("with sleeps: got %+v, want the digest %s", slow, first.Digest)
	}
}

func TestModulesSteerMountedWorlds(t *testing.T) {
	if r := copyOf(t, "examples/modules/team").run("-s", "30s"); r.Metrics["coach.goals"] < 2 || r.Metrics["pitch.yellow_goals"] > 0 {
		t.Errorf("the team: got %v", r.Metrics)
	}
	flock := copyOf(t, "examples/modules/flock")
	if r := flock.run("-s", "10s", "--set", "radius=4", "--record", "run.mcap"); r.Metrics["shepherd.distance_m"] > 0.25 {
		t.Errorf("the flock: got %v", r.Metrics)
	}
	check(t, flock.command("myriad", "replay", "run.mcap", "--verify").Run())
}

// The plant is exact for a force that is held, so the loop is the recurrence below, whose limit is the damped cosine.
func TestAClosedLoopMatchesItsAnalyticSolution(t *testing.T) {
	p := copyOf(t, "")
	p.write("mod_plant.yaml", "{Name: plant, Refresh: 10 kHz, Subscribers: push, Publishers: {Name: state, Var: {x: float, v: float}}}")
	p.write("plant.c", `#include "plant_bus.h"
		int main(void) {
			Bus *bus = bus_connect();
			for (State s = {1, 0}; bus_step(bus); publish_state(bus, &s)) {
				double a = bus->push.latest.force, h = bus->time > 0 ? bus->dt : 0;
				s.x += s.v * h + a * h * h / 2, s.v += a * h;
			}
		}`)
	p.write("mod_control.yaml", "{Name: control, Refresh: 0.1 ms, After: plant, Subscribers: state, Publishers: {Name: push, Var: [force, float]}}")
	p.write("control.py", "from control_bus import *\nbus = Bus()\nwhile bus.step():\n s = bus.state.latest\n bus.push.publish(Push(-26 * s.x - 2 * s.v))\n")
	p.write("mod_log.yaml", "{Name: log, Type: Logger, Subscribers: [{Name: state, Rate: 20 Hz}], Output: {File: x.csv}}")
	p.run("-s", "2s")
	rows, err := csv.NewReader(strings.NewReader(p.read("x.csv"))).ReadAll()
	if err != nil || len(rows) != 42 {
		t.Fatalf("got %d rows, %v", len(rows), err)
	}
	x, v := 1.0, 0.0
	for i, row := range rows[1:] {
		at := float64(i) / 20
		got, _ := strconv.ParseFloat(row[1], 64)
		if want := math.Exp(-at) * (math.Cos(5*at) + math.Sin(5*at)/5); math.Abs(got-want) > 5e-4 || math.Abs(got-x) > 1e-12 {
			t.Errorf("at %g s: got %g, want %g and nearly %g", at, got, x, want)
		}
		for range 500 {
			a := -26*x - 2*v
			x, v = x+v*1e-4+a*1e-8/2, v+a*1e-4
		}
	}
}

func TestEverySDKRepeatsTheVectors(t *testing.T) {
	frames := map[byte][]byte{}
	for line := range strings.Lines(copyOf(t, "sdk/vectors").read("frames.txt")) {
		for _, word := range regexp.MustCompile(`"(?:\\.|[^"])*"|\w+`).FindAllString(line, -1) {
			text, _ := strconv.Unquote(word)
			data, _ := hex.DecodeString(word)
			frames[line[0]] = append(append(frames[line[0]], text...), data...)
		}
	}
	for _, ending := range endings {
		t.Run(ending, func(t *testing.T) {
			p := copyOf(t, "sdk/vectors")
			p.replace("mod_echo.yaml", "echo.py", "echo."+ending)
			p.run("-s", "0")
			p.write("in", string(frames['>']))
			cmd := p.command(".myriad/build/echo")
			if ending == "py" {
				cmd = p.command("sh", "-c", `"$VIRTUAL_ENV/bin/python" echo.py`)
			}
			cmd.Env = append(cmd.Env, "MYRIAD_IN=in", "MYRIAD_OUT=out")
			if out, err := cmd.CombinedOutput(); err != nil || p.read("out") != string(frames['<']) {
				t.Errorf("%v %s\n got %x\nwant %x", err, out, p.read("out"), frames['<'])
			}
		})
	}
}

func TestAnyNameAndTextSurviveEveryGenerator(t *testing.T) {
	const nasty = "a\"b'c\n*/ \\ {{.}} `x` \"\"\" $(id) =é"
	quoted, _ := json.Marshal(nasty)
	fields := fmt.Sprintf(`[[%s, string, %[1]s], [class, int8], [type, "u8[2]"], [self, "f64[]"], [3d, bool], [温度, float], [errno, int]]`, quoted)
	loops := map[string]string{
		"py":  "from n9_lives_bus import *\nbus = Bus()\nwhile bus.step(): bus.metric('n', len(bus.parameters.%s.encode()))",
		"rs":  `mod n9_lives_bus; fn main() { let mut bus = n9_lives_bus::Bus::connect(); while bus.step() { bus.metric("n", bus.parameters.%s.len() as f64) } }`,
		"c":   "#include \"n9_lives_bus.h\"\nint main(void) { Bus *bus = bus_connect(); while (bus_step(bus)) bus_metric(bus, \"n\", strlen(bus->parameters.%s)); }",
		"cpp": "#include \"n9_lives_bus.hpp\"\nint main() { Bus bus; while (bus.step()) bus.metric(\"n\", bus.parameters.%s.size()); }",
		"go":  "package main\nfunc main() { DefineN9Lives(func(bus *N9LivesBus) { for bus.Step() { bus.Metric(\"n\", float64(len(bus.Parameters.ABCXIdE))) } }).Main() } // %s",
	}
	for _, ending := range endings {
		p := copyOf(t, "")
		p.write("mod_a.yaml", fmt.Sprintf("Name: %s\nType: Mock\nRefresh: 1\nPublishers: [{Name: %[1]s, Var: %s}, {Name: step, Var: [x, int]}, {Name: String, Var: [x, int]}]", quoted, fields))
		p.write("mod_b.yaml", fmt.Sprintf("Name: \"9 \\\"lives\\\"\\n\"\nEntry: m.%s\nRefresh: 1\nParameters: {%s: %[2]s}\nSubscribers: [%[2]s, step, String]\nPublishers: [{Name: bus, Var: %s}, {Name: for}]", ending, quoted, fields))
		p.write("mod_c.yaml", fmt.Sprintf("{Name: log, Type: Logger, Subscribers: [%s], Output: {File: x.csv}}", quoted))
		p.write("m."+ending, fmt.Sprintf(loops[ending], "a_b_c_x_id_e"))
		r := p.run("-s", "1s")
		rows, err := csv.NewReader(strings.NewReader(p.read("x.csv"))).ReadAll()
		if r.Metrics[`9 "lives".n`] != float64(len(nasty)) || err != nil || rows[1][1] != nasty {
			t.Errorf("%s: got %v, and the log %q, %v", ending, r.Metrics, rows, err)
		}
	}
}

// Each SDK has its own way with a long message, and sends it while it is already free to change.
func TestLongMessagesArriveWhole(t *testing.T) {
	p := copyOf(t, "")
	for i, name := range []string{"a", "b", "c"} {
		p.write("mod_"+name+".yaml", fmt.Sprintf(`{Name: %s, Refresh: 1, Subscribers: t%d, Publishers: {Name: t%d, Var: [v, "u32[]"]}}`, name, (i+2)%3, i))
	}
	p.write("a.py", `from a_bus import *
import numpy
bus, base = Bus(), numpy.arange(1_000_003)
while bus.step():
    bus.t0.publish(T0(base + int(bus.time)))
    if bus.time >= 3:
        bus.metric("right", numpy.array_equal(bus.t2.latest.v, base + int(bus.time) - 2) or bus.fail("wrong"))
`)
	p.write("b.rs", "mod b_bus; fn main() { let mut bus = b_bus::Bus::connect(); while bus.step() { bus.t1.publish(&b_bus::T1 { v: bus.t0.latest().v.iter().map(|x| x + 1).collect() }) } }")
	p.write("c.c", "#include \"c_bus.h\"\nint main(void) { Bus *bus = bus_connect(); while (bus_step(bus)) publish_t2(bus, &(T2){{bus->t1.latest.v.items, bus->t1.latest.v.count}}); }")
	if first, second := p.run("-s", "12s"), p.run("-s", "12s"); first.Metrics["a.right"] != 1 || first.Digest != second.Digest {
		t.Errorf("got %+v and %+v", first, second)
	}
}

func TestAHundredModulesPassACountRound(t *testing.T) {
	p := copyOf(t, "")
	p.write("count.py", `import importlib, sys
name, heard, said = sys.argv[1:]
face = importlib.import_module(name + "_bus")
bus = face.Bus()
while bus.step():
    getattr(bus, said).publish(getattr(face, said.upper())(getattr(bus, heard).latest.n + 1))
    bus.metric("n", getattr(bus, heard).latest.n)
`)
	for i := range 100 {
		after := ""
		if i > 0 {
			after = fmt.Sprint("m", i-1)
		}
		p.write(fmt.Sprintf("mod_%d.yaml", i), fmt.Sprintf("Name: m%d\nRefresh: 10\nEntry: count.py\nAfter: %s\nCommand: python3 -S count.py m%[1]d t%[3]d t%[1]d\n"+
			"Subscribers: t%[3]d\nPublishers: {Name: t%[1]d, Var: [n, int]}", i, after, (i+99)%100))
	}
	if r := p.run("-s", "1s"); r.Modules != 100 || r.Messages != 1100 || r.Metrics["m99.n"] != 1099 {
		t.Errorf("got %+v", r)
	}
}

func TestNoChildOutlivesAKilledMyriad(t *testing.T) {
	p := copyOf(t, "")
	p.write("mod_a.yaml", "{Name: a, Refresh: 1, Timeout: 100}")
	p.write("a.py", `from a_bus import *
import os, signal, subprocess
bus = Bus()
bus.step()
signal.signal(signal.SIGTERM, signal.SIG_IGN)
with open("new", "w") as f: print(os.getpid(), subprocess.Popen(["sleep", "100"]).pid, file=f)
os.rename("new", "pids")
while True: pass
`)
	cmd := p.command("myriad", "modules", "run", "-t")
	check(t, cmd.Start())
	await := func(what string, isSo func() bool) {
		for deadline := time.Now().Add(20 * time.Second); !isSo(); time.Sleep(10 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal("waited in vain for", what)
			}
		}
	}
	await("the module", func() bool { return syscall.Access(filepath.Join(p.folder, "pids"), 0) == nil })
	check(t, cmd.Process.Kill())
	for pid := range strings.FieldsSeq(p.read("pids")) {
		await("the end of "+pid, func() bool {
			state, _ := exec.Command("ps", "-o", "stat=", "-p", pid).Output()
			return len(state) == 0 || state[0] == 'Z'
		})
	}
}
