//go:build unix

package main

import (
	"fmt"
	"strings"
	"testing"
)

const sharedTypes = `Types:
  Scan: {origin: Point, corners: "Point[2]", hits: "Hit[]", status: {ok: bool, class: string}}
  Hit: {at: Point, tags: "string[]", box: "f32[2]"}
  Point: [[x, float], [n, int8, 7]]`

// relays holds a module in each language that adds 1 to some numbers of a scan, and passes it on.
var relays = map[string]string{
	"py": `from py_bus import *
bus = Bus()
while bus.step():
    scan: Scan = bus.before.latest
    scan.origin.x += 1
    scan.corners[1].n += 1
    scan.hits[1].at = Point(x=scan.hits[1].at.x + 1, n=scan.hits[1].at.n)
    bus.after.publish(scan)`,
	"rs": `mod rs_bus;
fn main() {
    let mut bus = rs_bus::Bus::connect();
    while bus.step() {
        let mut scan: rs_bus::Scan = bus.before.latest().clone();
        scan.origin.x += 1.0;
        scan.corners[1].n += 1;
        scan.hits[1].at.x += 1.0;
        bus.after.publish(&scan);
    }
}`,
	"c": `#include "c_bus.h"
int main(void) {
  Bus *bus = bus_connect();
  while (bus_step(bus)) {
    Scan scan = bus->before.latest;
    Hit hits[] = {scan.hits.items[0], scan.hits.items[1]};
    scan.origin.x += 1;
    scan.corners[1].n += 1;
    hits[1].at.x += 1;
    scan.hits.items = hits;
    publish_after(bus, &scan);
  }
}`,
	"cpp": `#include "cpp_bus.hpp"
int main() {
  Bus bus;
  while (bus.step()) {
    topics::Scan scan = bus.before.latest();
    scan.origin.x += 1;
    scan.corners[1].n += 1;
    scan.hits[1].at.x += 1;
    bus.after.publish(scan);
  }
}`,
	"go": `package main
func main() {
	DefineGo(func(bus *GoBus) {
		for bus.Step() {
			var scan GoScan = bus.Before.Latest
			scan.Origin.X++
			scan.Corners[1].N++
			scan.Hits[1].At.X++
			bus.After.Publish(scan)
		}
	}).Main()
}`,
}

// scanTable returns a Logger's table of one scan, after it has passed a number of relays.
func scanTable(topic string, relayCount int) string {
	const header = "time_s,@origin.x,@origin.n,@corners[0].x,@corners[0].n,@corners[1].x,@corners[1].n," +
		"@hits,@status.ok,@status.class\n"
	hits := fmt.Sprintf(`[{"at": {"x": "NaN", "n": 1}, "tags": [], "box": [0, 0]}, `+
		`{"at": {"x": %d, "n": -2}, "tags": ["a,b", "é"], "box": [1.5, 2]}]`, 10+relayCount)
	row := fmt.Sprintf("0,%d,2,3,4,5,%d,\"%s\",true,car\n", relayCount, 6+relayCount, strings.ReplaceAll(hits, `"`, `""`))
	return strings.ReplaceAll(header, "@", topic+".") + row
}

func TestNestedTypesPassThroughEveryLanguageAndBuiltInModule(t *testing.T) {
	p := newProject(t)
	p.write("mod_types.yaml", sharedTypes)
	p.write("mod_source.yaml", "{Name: source, Type: Mock, Source: in.csv, Publishers: {from_source: Scan}}")
	p.write("in.csv", scanTable("from_source", 0))
	previous := "source"
	for _, language := range extensions {
		p.write(language+"/main."+language, relays[language])
		p.write(language+"/mod_a.yaml", fmt.Sprintf("{Name: %[1]s, Refresh: 1, After: %[2]s, Subscribers: before, "+
			"Publishers: {after: Scan}, Remap: {before: from_%[2]s, after: from_%[1]s}}", language, previous))
		previous = language
	}
	p.write("mod_log.yaml", "{Name: log, Type: Logger, Subscribers: from_go, Output: {File: out.csv}}")
	p.write("mod_plot.yaml", "{Name: plot, Type: Plotter, Subscribers: from_go, Output: {File: plot.svg}, "+
		"Plots: [{Y: ['from_go.hits[1].at.x', from_go.origin]}]}")

	p.run("-s", "0s", "--record", "run.mcap")
	if got, want := p.read("out.csv"), scanTable("from_go", len(relays)); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if plot := p.read("plot.svg"); !strings.Contains(plot, "hits[1].at.x") || !strings.Contains(plot, "origin.n") {
		t.Error("the plot lacks a trace")
	}
	if out, err := p.command("myriad", "modules", "replay", "run.mcap", "--module", "py").CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestARecordWithoutANameIsCalledAfterEachOfItsPlaces(t *testing.T) {
	p := newProject(t)
	p.write("mod_bot.yaml", "{Name: bot, Language: Python, Refresh: 1, Instances: 2, Subscribers: '*/scan', "+
		"Publishers: {scan: {Var: {quality: {valid: bool}}}}}")
	check(t, p.command("myriad", "modules", "generate").Run())
	for _, class := range []string{"class ScanQuality:", "class AllScanQuality:"} {
		if !strings.Contains(p.read("bot_bus.py"), class) {
			t.Errorf("the bindings lack %s", class)
		}
	}
}
