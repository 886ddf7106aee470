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

// programs holds the benchmark's modules in one language.
type programs struct {
	extension string
	// relay passes on what it hears. NAME, IN, OUT and TYPE stand for its name, its topics and its output's type.
	relay string
	// sender publishes SIZE bytes in every step, and listener reads them.
	sender, listener string
}

var programsByLanguage = map[string]programs{
	"C": {
		extension: ".c",
		relay: `#include "NAME_bus.h"
			int main(void) {
				Bus *bus = bus_connect();
				while (bus_step(bus)) publish_OUT(bus, (const void *)&bus->IN.latest);
			}`,
		sender: `#include "m0_bus.h"
			int main(void) {
				Bus *bus = bus_connect();
				T0 m = {{memset(malloc(SIZE), 7, SIZE), SIZE}};
				while (bus_step(bus)) publish_t0(bus, &m);
			}`,
		listener: `#include "m1_bus.h"
			int main(void) {
				Bus *bus = bus_connect();
				while (bus_step(bus)) bus_metric(bus, "size", bus->t0.latest.data.count);
			}`,
	},
	"Rust": {
		extension: ".rs",
		relay: `mod NAME_bus;
			fn main() {
				let mut bus = NAME_bus::Bus::connect();
				let mut message = NAME_bus::TYPE::default();
				while bus.step() {
					message.data.clone_from(&bus.IN.latest().data);
					bus.OUT.publish(&message);
				}
			}`,
		sender: `mod m0_bus;
			fn main() {
				let mut bus = m0_bus::Bus::connect();
				let message = m0_bus::T0 { data: vec![7; SIZE] };
				while bus.step() { bus.t0.publish(&message) }
			}`,
		listener: `mod m1_bus;
			fn main() {
				let mut bus = m1_bus::Bus::connect();
				while bus.step() { bus.metric("size", bus.t0.latest().data.len() as f64) }
			}`,
	},
	"Python": {
		extension: ".py",
		relay: `
from NAME_bus import *
bus = Bus()
while bus.step():
    bus.OUT.publish(TYPE(bus.IN.latest.data))
`,
		sender: `
import numpy
from m0_bus import *
bus = Bus()
message = T0(numpy.full(SIZE, 7, 'u1'))
while bus.step():
    bus.t0.publish(message)
`,
		listener: `
from m1_bus import *
bus = Bus()
while bus.step():
    bus.metric('size', len(bus.t0.latest.data))
`,
	},
}

// writeRing writes a project whose modules each relay the one before, in every step, and returns its folder.
func (b *bench) writeRing(language string, modules int, variable string) string {
	const manifestFormat = "{Name: %s, Refresh: 1 kHz, Language: %s, Subscribers: %s, Publishers: {Name: %s, Var: %s}}"
	p := programsByLanguage[language]
	folder := must(os.MkdirTemp(b.folder, "ring"))
	for i := range modules {
		name := fmt.Sprint("m", i)
		in := fmt.Sprint("t", (i+modules-1)%modules)
		out := fmt.Sprint("t", i)
		manifest := fmt.Sprintf(manifestFormat, name, language, in, out, variable)
		code := strings.NewReplacer("NAME", name, "IN", in, "OUT", out, "TYPE", strings.ToUpper(out)).Replace(p.relay)
		check(os.WriteFile(filepath.Join(folder, "mod_"+name+".yaml"), []byte(manifest), 0o666))
		check(os.WriteFile(filepath.Join(folder, name+p.extension), []byte(code), 0o666))
	}
	return folder
}

// runModules returns a run of a project whose steps are a millisecond long.
func (b *bench) runModules(folder string, steps int) command {
	return command{b.myriad, "modules", "run", folder, "-t", "--json", "-s", fmt.Sprint(steps - 1)}
}

// ring returns a run of a ring of relays.
func (b *bench) ring(language string, modules int, variable string, steps int) command {
	return b.runModules(b.writeRing(language, modules, variable), steps)
}

// camera returns a run in which one module sends size bytes to another in every step.
func (b *bench) camera(language string, size, steps int) command {
	p := programsByLanguage[language]
	folder := b.writeRing(language, 2, "[data, bytes]")
	sender := strings.ReplaceAll(p.sender, "SIZE", fmt.Sprint(size))
	check(os.WriteFile(filepath.Join(folder, "m0"+p.extension), []byte(sender), 0o666))
	check(os.WriteFile(filepath.Join(folder, "m1"+p.extension), []byte(p.listener), 0o666))
	return b.runModules(folder, steps)
}

// pipeRoundTrip returns the seconds that 64 bytes take to another process and back.
func pipeRoundTrip() float64 {
	const trips = 20_000
	echo := exec.Command("cat")
	to := must(echo.StdinPipe())
	from := must(echo.StdoutPipe())
	data := make([]byte, 64)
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

// modulesSpeed gives the cost of a step in each language, beside that of a bare pipe.
func modulesSpeed(b *bench) {
	check(exec.Command("scripts/python", "run", "-c", "").Run()) // This sets up Python with NumPy.
	check(os.Setenv("VIRTUAL_ENV", must(filepath.Abs(".tools/venv"))))
	const small = `[data, "float[8]"]`
	header("Language", "µs a step: two modules, 64 bytes each way", "ms a step: 4 MB one way",
		"A bare pipe's round trip, µs", "A step ÷ that")
	for _, language := range []string{"C", "Rust", "Python"} {
		costs := b.compare(b.runs, b.ring(language, 2, small, 50_000), b.camera(language, 4<<20, 200))
		bare := pipeRoundTrip()
		for range b.runs - 1 {
			bare = min(bare, pipeRoundTrip())
		}
		step := costs[0].Run / costs[0].Steps
		row("%s | %.1f | %.2f | %.1f | %.2f", language, 1e6*step, 1e3*costs[1].Run/costs[1].Steps, 1e6*bare, step/bare)
	}
	many := b.compare(b.runs, b.ring("C", 100, small, 1000))[0]
	fmt.Printf("\nA ring of %.0f modules in C takes %.0f µs a step.\n", many.Modules, 1e6*many.Run/many.Steps)
}
