//go:build unix

package main

import (
	"testing"
)

// reportsGain holds a module in each language that reports its parameter at each step.
var reportsGain = map[string]string{
	"py": "from py_bus import *\nbus = Bus()\nwhile bus.step():\n    bus.metric('gain', bus.parameters.gain)\n",
	"rs": `mod rs_bus;
fn main() { let mut bus = rs_bus::Bus::connect(); while bus.step() { bus.metric("gain", bus.parameters.gain); } }`,
	"c": `#include "c_bus.h"
int main(void) { Bus *bus = bus_connect(); while (bus_step(bus)) bus_metric(bus, "gain", bus->parameters.gain); }`,
	"cpp": `#include "cpp_bus.hpp"
int main() { Bus bus; while (bus.step()) bus.metric("gain", bus.parameters.gain); }`,
	"go": `package main
func main() { DefineGo(func(bus *GoBus) { for bus.Step() { bus.Metric("gain", bus.Parameters.Gain) } }).Main() }`,
}

func TestAScenarioChangesAParameterInEveryLanguage(t *testing.T) {
	p := newProject(t)
	for language, code := range reportsGain {
		p.write(language+"/main."+language, code)
		p.write(language+"/mod_a.yaml", "{Name: "+language+", Instances: 2, Refresh: 1, Parameters: {gain: 1}}")
	}
	p.write("scenario.txt", "1s set gain=2\n2s set py2.gain=3")

	metrics := p.run("-s", "3s", "--scenario", "scenario.txt").Metrics
	for language := range reportsGain {
		if got := metrics[language+"1.gain"]; got != 2 {
			t.Errorf("%s: got %v, want 2", language, got)
		}
	}
	if got := metrics["py2.gain"]; got != 3 {
		t.Errorf("the second instance: got %v, want 3", got)
	}
}
