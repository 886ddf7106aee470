package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// relays are modules that pass on what they hear. NAME, IN and OUT stand for their own name and their topics'.
var relays = map[string][2]string{
	"C": {".c", `#include "NAME_bus.h"
		int main(void) {
			Bus *bus = bus_connect();
			while (bus_step(bus)) publish_OUT(bus, (const void *)&bus->IN.latest);
		}`},
	"Rust": {".rs", `mod NAME_bus;
		fn main() {
			let mut bus = NAME_bus::Bus::connect();
			let mut message = NAME_bus::TYPE::default();
			while bus.step() {
				message.data.clone_from(&bus.IN.latest().data);
				bus.OUT.publish(&message);
			}
		}`},
	"Python": {".py", "from NAME_bus import *\nbus = Bus()\nwhile bus.step():\n bus.OUT.publish(TYPE(bus.IN.latest.data))\n"},
}

// ring writes a project whose modules each hear the one before, in every step, and returns the run of it.
func (b *bench) ring(language string, modules int, variable string, steps int) command {
	folder := must(os.MkdirTemp(b.folder, "ring"))
	for i := range modules {
		name, in, out := fmt.Sprint("m", i), fmt.Sprint("t", (i+modules-1)%modules), fmt.Sprint("t", i)
		manifest := fmt.Sprintf("{Name: %s, Refresh: 1 kHz, Language: %s, Subscribers: %s, Publishers: {Name: %s, Var: %s}}", name, language, in, out, variable)
		code := strings.NewReplacer("NAME", name, "IN", in, "OUT", out, "TYPE", strings.ToUpper(out)).Replace(relays[language][1])
		check(os.WriteFile(filepath.Join(folder, "mod_"+name+".yaml"), []byte(manifest), 0o666))
		check(os.WriteFile(filepath.Join(folder, name+relays[language][0]), []byte(code), 0o666))
	}
	return command{b.myriad, "modules", "run", folder, "-t", "--json", "-s", fmt.Sprint(steps - 1)}
}

// camera returns the run of a module that sends so many bytes to another in every step.
func (b *bench) camera(language string, size, steps int) command {
	c := b.ring(language, 2, "[data, bytes]", steps)
	listener := map[string]string{
		"C":      `#include "m1_bus.h"` + "\nint main(void) { Bus *bus = bus_connect(); while (bus_step(bus)) bus_metric(bus, \"size\", bus->t0.latest.data.count); }",
		"Rust":   `mod m1_bus; fn main() { let mut bus = m1_bus::Bus::connect(); while bus.step() { bus.metric("size", bus.t0.latest().data.len() as f64) } }`,
		"Python": "from m1_bus import *\nbus = Bus()\nwhile bus.step():\n bus.metric('size', len(bus.t0.latest.data))\n",
	}
	sender := map[string]string{
		"C":      `#include "m0_bus.h"` + "\nint main(void) { Bus *bus = bus_connect(); T0 m = {{memset(malloc(%[1]d), 7, %[1]d), %[1]d}}; while (bus_step(bus)) publish_t0(bus, &m); }",
		"Rust":   `mod m0_bus; fn main() { let (mut bus, m) = (m0_bus::Bus::connect(), m0_bus::T0 { data: vec![7; %d] }); while bus.step() { bus.t0.publish(&m) } }`,
		"Python": "from m0_bus import *\nimport numpy\nbus, m = Bus(), T0(numpy.full(%d, 7, 'u1'))\nwhile bus.step():\n bus.t0.publish(m)\n",
	}
	check(os.WriteFile(filepath.Join(c[3], "m0"+relays[language][0]), fmt.Appendf(nil, sender[language], size), 0o666))
	check(os.WriteFile(filepath.Join(c[3], "m1"+relays[language][0]), []byte(listener[language]), 0o666))
	return c
}

// pipeRoundTrip returns the seconds that 64 bytes take to another process and back.
func pipeRoundTrip() float64 {
	const trips = 20_000
	echo := exec.Command("cat")
	to, from, data := must(echo.StdinPipe()), must(echo.StdoutPipe()), make([]byte, 64)
	check(echo.Start())
	began := time.Now()
	for range trips {
		must(to.Write(data))
		must(io.ReadFull(from, data))
	}
	each := time.Since(began).Seconds() / trips
	check(to.Close())
	check(echo.Wait())
	return each
}

func modulesSpeed(b *bench) {
	check(exec.Command("scripts/python", "run", "-c", "").Run()) // it has NumPy
	check(os.Setenv("VIRTUAL_ENV", must(filepath.Abs(".tools/venv"))))
	const small = `[data, "float[8]"]`
	header("Language", "µs a step: two modules, 64 bytes each way", "ms a step: 4 MB one way", "A bare pipe's round trip, µs")
	for _, language := range []string{"C", "Rust", "Python"} {
		costs, bare := b.compare(b.runs, b.ring(language, 2, small, 20_000), b.camera(language, 4<<20, 200)), pipeRoundTrip()
		for range b.runs - 1 {
			bare = min(bare, pipeRoundTrip())
		}
		row("%s | %.1f | %.2f | %.1f", language, 1e6*costs[0].Run/costs[0].Steps, 1e3*costs[1].Run/costs[1].Steps, 1e6*bare)
	}
	many := b.compare(b.runs, b.ring("C", 100, small, 1000))[0]
	fmt.Printf("\nA ring of %.0f modules in C takes %.0f µs a step.\n", many.Modules, 1e6*many.Run/many.Steps)
}
