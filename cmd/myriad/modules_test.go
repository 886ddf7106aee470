//go:build unix

package main

import (
	"bytes"
	"encoding/csv"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestTheVehicleRepeatsWhateverItsModulesTake(t *testing.T) {
	p := copyProject(t, "examples/modules/vehicle")
	r := p.run("--record", "run.mcap")
	hasPlot := strings.HasPrefix(p.read("logs/flight.png"), "\x89PNG")
	if r.Modules != 7 || r.Metrics["controller.distance_m"] > 2 || !hasPlot {
		t.Errorf("got %+v", r)
	}
	for _, flags := range []string{"", "--module controller", "--module gps"} {
		out, err := p.command(strings.Fields("myriad modules replay run.mcap " + flags)...).CombinedOutput()
		if err != nil || !bytes.Contains(out, []byte("repeats")) {
			t.Errorf("replay %s: %v\n%s", flags, err, out)
		}
	}

	first := p.run("-s", "2s")
	if other := p.run("-s", "2s", "-a", "1"); first.notes != "" || other.Digest == first.Digest {
		t.Errorf("another seed gives the same, or something was built again: %+v", first)
	}

	// Each module now sleeps for a random time in each step.
	p.replace("wind.py", "bus.step():", "bus.step():\n    __import__('time').sleep(random.random() / 100)")
	p.replace("gps.c", "bus_step(bus)) {", "bus_step(bus)) { usleep(getpid() * (long)(1e3 * bus->time) % 3001);")
	p.replace("vehicle.cpp", "bus.step()) {", "bus.step()) { usleep((getpid() + rand() / 2) % 700);")
	p.replace("controller.rs", "bus.step() {", `bus.step() {
		let micros = std::time::UNIX_EPOCH.elapsed().unwrap().subsec_nanos() as u64 % 5003;
		std::thread::sleep(std::time::Duration::from_micros(micros));`)
	if slow := p.run("-s", "2s"); slow.Digest != first.Digest || strings.Count(slow.notes, "building") != 3 {
		t.Errorf("with sleeps: got %+v, want the digest %s", slow, first.Digest)
	}
}

func TestModulesSteerMountedWorlds(t *testing.T) {
	r := copyProject(t, "examples/modules/team").run("-s", "30s")
	if r.Metrics["coach.goals"] < 2 || r.Metrics["pitch.yellow_goals"] > 0 {
		t.Errorf("the team: got %v", r.Metrics)
	}
	flock := copyProject(t, "examples/modules/flock")
	r = flock.run("-s", "10s", "--set", "radius=4", "--record", "run.mcap")
	if r.Metrics["shepherd.distance_m"] > 0.25 {
		t.Errorf("the flock: got %v", r.Metrics)
	}
	check(t, flock.command("myriad", "replay", "run.mcap", "--verify").Run())
}

// The plant is exact for a force that is held, so the loop is the recurrence below, whose limit is the damped cosine.
func TestAClosedLoopMatchesItsAnalyticSolution(t *testing.T) {
	p := newProject(t)
	p.write("mod_plant.yaml", `{Name: plant, Refresh: 10 kHz,
  Subscribers: push, Publishers: {Name: state, Var: {x: float, v: float}}}`)
	p.write("plant.c", `#include "plant_bus.h"
		int main(void) {
			Bus *bus = bus_connect();
			for (State s = {1, 0}; bus_step(bus); publish_state(bus, &s)) {
				double a = bus->push.latest.force;
				double h = bus->time > 0 ? bus->dt : 0;
				s.x += s.v * h + a * h * h / 2;
				s.v += a * h;
			}
		}`)
	p.write("mod_control.yaml", `{Name: control, Refresh: 0.1 ms, After: plant,
  Subscribers: state, Publishers: {Name: push, Var: [force, float]}}`)
	p.write("control.py", `from control_bus import *
bus = Bus()
while bus.step():
    state = bus.state.latest
    bus.push.publish(Push(-26 * state.x - 2 * state.v))
`)
	p.write("mod_log.yaml", `{Name: log, Type: Logger,
  Subscribers: [{Name: state, Rate: 20 Hz}], Output: {File: x.csv}}`)
	p.run("-s", "2s")
	rows, err := csv.NewReader(strings.NewReader(p.read("x.csv"))).ReadAll()
	if err != nil || len(rows) != 42 {
		t.Fatalf("got %d rows, %v", len(rows), err)
	}
	x, v := 1.0, 0.0
	for i, row := range rows[1:] {
		at := float64(i) / 20
		got, _ := strconv.ParseFloat(row[1], 64)
		want := math.Exp(-at) * (math.Cos(5*at) + math.Sin(5*at)/5)
		if math.Abs(got-want) > 5e-4 || math.Abs(got-x) > 1e-12 {
			t.Errorf("at %g s: got %g, want %g and nearly %g", at, got, x, want)
		}
		for range 500 {
			a := -26*x - 2*v
			x = x + v*1e-4 + a*1e-8/2
			v += a * 1e-4
		}
	}
}

func TestEverySDKRepeatsTheVectors(t *testing.T) {
	// A line of frames.txt begins with its direction, and holds hexadecimal bytes and quoted text.
	frames := map[byte][]byte{}
	for line := range strings.Lines(copyProject(t, "sdk/vectors").read("frames.txt")) {
		for _, word := range regexp.MustCompile(`"(?:\\.|[^"])*"|\w+`).FindAllString(line, -1) {
			text, _ := strconv.Unquote(word)
			data, _ := hex.DecodeString(word)
			frames[line[0]] = append(append(frames[line[0]], text...), data...)
		}
	}
	for _, extension := range extensions {
		t.Run(extension, func(t *testing.T) {
			p := copyProject(t, "sdk/vectors")
			p.replace("mod_echo.yaml", "echo.py", "echo."+extension)
			p.run("-s", "0")
			p.write("in", string(frames['>']))
			cmd := p.command(".myriad/build/echo")
			if extension == "py" {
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
	const hostile = "a\"b'c\n*/ \\ {{.}} `x` \"\"\" $(id) =é"
	quoted, err := json.Marshal(hostile)
	check(t, err)
	fill := strings.NewReplacer("HOSTILE", string(quoted)).Replace
	fields := `[[HOSTILE, string, HOSTILE], [class, int8], [type, "u8[2]"], [self, "f64[]"],
  [3d, bool], [温度, float], [errno, int]]`

	// Each program reports the length of the parameter whose name and value are the hostile text.
	programs := map[string]string{
		"py": `from n9_lives_bus import *
bus = Bus()
while bus.step():
    bus.metric("n", len(bus.parameters.a_b_c_x_id_e.encode()))`,
		"rs": `mod n9_lives_bus;
			fn main() {
				let mut bus = n9_lives_bus::Bus::connect();
				while bus.step() { bus.metric("n", bus.parameters.a_b_c_x_id_e.len() as f64) }
			}`,
		"c": `#include "n9_lives_bus.h"
			int main(void) {
				Bus *bus = bus_connect();
				while (bus_step(bus)) bus_metric(bus, "n", strlen(bus->parameters.a_b_c_x_id_e));
			}`,
		"cpp": `#include "n9_lives_bus.hpp"
			int main() {
				Bus bus;
				while (bus.step()) bus.metric("n", bus.parameters.a_b_c_x_id_e.size());
			}`,
		"go": `package main
			func run(bus *N9LivesBus) {
				for bus.Step() { bus.Metric("n", float64(len(bus.Parameters.ABCXIdE))) }
			}
			func main() { DefineN9Lives(run).Main() }`,
	}
	for _, extension := range extensions {
		p := newProject(t)
		p.write("mod_a.yaml", fill(`{Name: HOSTILE, Type: Mock, Refresh: 1,
  Publishers: [{Name: HOSTILE, Var: `+fields+`}, {Name: step, Var: [x, int]}, {Name: String, Var: [x, int]}]}`))
		p.write("mod_b.yaml", fill(`{Name: "9 \"lives\"\n", Entry: m.`+extension+`, Refresh: 1,
  Parameters: {HOSTILE: HOSTILE}, Subscribers: [HOSTILE, step, String],
  Publishers: [{Name: bus, Var: `+fields+`}, {Name: for}]}`))
		p.write("mod_c.yaml", fill("{Name: log, Type: Logger, Subscribers: [HOSTILE], Output: {File: x.csv}}"))
		p.write("m."+extension, programs[extension])

		r := p.run("-s", "1s")
		rows, err := csv.NewReader(strings.NewReader(p.read("x.csv"))).ReadAll()
		if r.Metrics[`9 "lives".n`] != float64(len(hostile)) || err != nil || rows[1][1] != hostile {
			t.Errorf("%s: got %v, and the log %q, %v", extension, r.Metrics, rows, err)
		}
	}
}

// Each SDK has its own way with a long message, and sends it while it is already free to change.
func TestLongMessagesArriveWhole(t *testing.T) {
	p := newProject(t)
	for i, name := range []string{"a", "b", "c"} {
		const manifest = `{Name: %s, Refresh: 1, Subscribers: t%d, Publishers: {Name: t%d, Var: [v, "u32[]"]}}`
		p.write("mod_"+name+".yaml", fmt.Sprintf(manifest, name, (i+2)%3, i))
	}
	p.write("a.py", `from a_bus import *
import numpy
bus = Bus()
base = numpy.arange(1_000_003)
while bus.step():
    bus.t0.publish(T0(base + int(bus.time)))
    if bus.time >= 3:
        bus.metric("right", numpy.array_equal(bus.t2.latest.v, base + int(bus.time) - 2) or bus.fail("wrong"))
`)
	p.write("b.rs", `mod b_bus;
		fn main() {
			let mut bus = b_bus::Bus::connect();
			while bus.step() {
				bus.t1.publish(&b_bus::T1 { v: bus.t0.latest().v.iter().map(|x| x + 1).collect() })
			}
		}`)
	p.write("c.c", `#include "c_bus.h"
		int main(void) {
			Bus *bus = bus_connect();
			while (bus_step(bus)) publish_t2(bus, &(T2){{bus->t1.latest.v.items, bus->t1.latest.v.count}});
		}`)

	first := p.run("-s", "12s")
	second := p.run("-s", "12s")
	if first.Metrics["a.right"] != 1 || first.Digest != second.Digest {
		t.Errorf("got %+v and %+v", first, second)
	}
}

// In quick steps, short frames go through mailboxes. These grow past a mailbox's size, and shrink again.
func TestMessagesArriveWholeAsTheyChangeBetweenMailboxAndPipe(t *testing.T) {
	p := newProject(t)
	for i, name := range []string{"a", "b", "c"} {
		const manifest = `{Name: %s, Refresh: 1, Subscribers: t%d, Publishers: {Name: t%d, Var: [v, "u32[]"]}}`
		p.write("mod_"+name+".yaml", fmt.Sprintf(manifest, name, (i+2)%3, i))
	}
	p.write("a.c", `#include "a_bus.h"
		static uint32_t items[9000];
		static size_t count_at(uint32_t step) { return step % 50 == 0 ? 8170 + step / 50 : step % 7; }
		int main(void) {
			Bus *bus = bus_connect();
			for (uint32_t step = 0; bus_step(bus); step++) {
				for (size_t i = 0; i < count_at(step); i++) items[i] = step + i;
				publish_t0(bus, &(T0){{items, count_at(step)}});
				if (step < 3) continue;
				if (bus->t2.latest.v.count != count_at(step - 3)) return 1;
				for (size_t i = 0; i < count_at(step - 3); i++) {
					if (bus->t2.latest.v.items[i] != step - 3 + i) return 1;
				}
			}
		}`)
	p.write("b.rs", `mod b_bus;
		fn main() {
			let mut bus = b_bus::Bus::connect();
			while bus.step() {
				bus.t1.publish(&b_bus::T1 { v: bus.t0.latest().v.clone() })
			}
		}`)
	p.write("c.go", `package main
		import "github.com/myriad/myriad/module"
		type numbers struct{ V []uint32 }
		func main() {
			module.Define("c", func(m *module.Module) {
				in := module.Subscribe[numbers](m, "t1")
				out := module.Publish[numbers](m, "t2")
				for m.Step() {
					out.Publish(in.Latest)
				}
			}).Main()
		}`)
	if r := p.run("-s", "1999s"); r.Messages != 6000 {
		t.Errorf("got %+v", r)
	}
}

func TestAHundredModulesPassACountRound(t *testing.T) {
	p := newProject(t)
	p.write("count.py", `import importlib, sys
name, input_topic, output_topic = sys.argv[1:]
bindings = importlib.import_module(name + "_bus")
bus = bindings.Bus()
while bus.step():
    count = getattr(bus, input_topic).latest.n
    getattr(bus, output_topic).publish(getattr(bindings, output_topic.upper())(count + 1))
    bus.metric("n", count)
`)
	for i := range 100 {
		after := ""
		if i > 0 {
			after = fmt.Sprint("m", i-1)
		}
		const manifest = `Name: m%[1]d
Refresh: 10
Entry: count.py
After: %[2]s
Command: python3 -S count.py m%[1]d t%[3]d t%[1]d
Subscribers: t%[3]d
Publishers: {Name: t%[1]d, Var: [n, int]}`
		previous := (i + 99) % 100
		p.write(fmt.Sprintf("mod_%d.yaml", i), fmt.Sprintf(manifest, i, after, previous))
	}
	if r := p.run("-s", "1s"); r.Modules != 100 || r.Messages != 1100 || r.Metrics["m99.n"] != 1099 {
		t.Errorf("got %+v", r)
	}
}

func TestALinkerFlagPassesClangWithWarningsAsErrors(t *testing.T) {
	p := newProject(t)
	p.write("mod_a.yaml", "{Name: a, Refresh: 1, Flags: -L. -lm -rdynamic}")
	p.write("a.c", "#include \"a_bus.h\"\nint main(void) { bus_finish(bus_connect()); }\n")
	cmd := p.command("myriad", "modules", "run", "-t")
	cmd.Env = append(cmd.Env, "CC=clang -Werror")
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestNoChildOutlivesAKilledMyriad(t *testing.T) {
	p := newProject(t)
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
	await := func(what string, isDone func() bool) {
		for deadline := time.Now().Add(20 * time.Second); !isDone(); time.Sleep(10 * time.Millisecond) {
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
