package lattice_test

import (
	"fmt"
	"maps"
	"math"
	"strings"
	"testing"

	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

func TestAModuleKnowsItself(t *testing.T) {
	const world = `<world family="BB" gridSize="3,3,1"><blockList ids="MANUAL">
		<block id="9000000000" position="1,1,0" orientation="1" color="pink" master="true"/><block id="7" position="2,1,0"/>
	</blockList></world>`
	script{start: by(0, func(m *module) {
		port, _ := m.PortTo(cell{X: 2, Y: 1})
		m.Logf("%v %v %v %v %v %v %v",
			m.IsLeader(), m.Position(), m.Orientation(), m.Color(), maps.Collect(m.Neighbors()), m.CellAt(0), port)
	})}.expect(t, lattice.RunOptions{XML: world},
		`0.000000 #7: false 2,1,0 0 #404040 map[2:9000000000] 3,1,0 -1;
		0.000000 #9000000000: true 1,1,0 1 #FFC0CB map[1:7] 1,0,0 1`)
}

type greeter struct{ base }

func (*greeter) Start(m *module) { m.Logf("start") }

func (*greeter) OnNeighborAdded(m *module, port lattice.Port, id uint64) {
	m.Logf("%d on %d", id, port)
}

func TestFirstLinksFollowTheStart(t *testing.T) {
	var log strings.Builder
	run := lattice.RunOptions{XML: blocks("C3D", "0,0,0 1,0,0"), Log: &log}
	_, err := lattice.Run(lattice.Define(&greeter{}, lattice.Options{}), run)
	const want = "0.001000 #1: start\n0.001000 #1: 2 on 0\n0.001000 #2: start\n0.001000 #2: 1 on 6\n"
	if log.String() != want {
		t.Errorf("got %q (%v), want %q", &log, err, want)
	}
}

func TestAProgramReadsItsOwnElements(t *testing.T) {
	const world = `<world gridSize="3,1,1" family="BB"><blockList>
<block position="0,0,0" Kind="nest" food="3" goal="1,2,3"/></blockList>
<parameters rate="0.5" tint="#00ff00" loud="yes" count="many"><item>a</item><item> b </item></parameters></world>`
	script{start: by(1, func(m *module) {
		own := m.Element()
		p := m.Config().Find("parameters")
		kind, _ := own.Attr("kind")
		m.Logf("%s %d %d %v", kind, own.Int("food", 0), own.Int("absent", 7), own.Cell("goal", cell{}))
		m.Logf("%v %v %v %v", p.Float("rate", 0), p.Color("tint", 0), p.Bool("loud", false), p.Find("none").Exists())
		for item := range p.Children("item") {
			m.Logf("%s %s", item.Name(), item.Text())
		}
	})}.expect(t, lattice.RunOptions{XML: world},
		"0.000000 #1: nest 3 7 1,2,3; 0.000000 #1: 0.5 #00FF00 true false; 0.000000 #1: item a; 0.000000 #1: item b")

	misreader := script{start: by(1, func(m *module) { m.Config().Find("parameters").Int("count", 0) })}
	_, _, err := misreader.try(lattice.Options{}, lattice.RunOptions{XML: world})
	wantError(t, err, "RunOptions.XML:3:", `count: got "many"`)
}

func TestEachModuleLoadsTargetsForItself(t *testing.T) {
	world := blocks("BB", "0,0,0 1,0,0", `<targetList><target format="grid"><cell position="2,0,0" color="red"/></target>
		<target format="relativeGrid"><cell position="1,1,0" color="blue"/></target></targetList>`)
	script{start: map[uint64]func(*module){
		1: func(m *module) {
			m.Logf("%v %v", m.LoadNextTarget(), m.Target().At(cell{X: 4}))
			m.Logf("%v %v", m.LoadNextTarget(), m.Target().Len())
		},
		2: func(m *module) {
			color, _ := m.Target().Color(cell{X: 2})
			m.Logf("%v %v %v", m.Target().Contains(cell{X: 2}), m.Target().Contains(cell{X: 1}), color)
		},
	}}.expect(t, lattice.RunOptions{XML: world},
		"0.000000 #1: true 5,1,0 #0000FF; 0.000000 #1: false 0; 0.000000 #2: true false #FF0000")
}

type valued struct {
	base
	id   float64
	draw uint64
}

func (v *valued) Start(m *module) {
	v.id = float64(m.ID())
	v.draw = m.Rand().Uint64()
}

func TestMetricsCombineTheModulesThatHaveAValue(t *testing.T) {
	some := func(v *valued) (float64, bool) { return v.id, v.id > 1 }
	none := func(*valued) (float64, bool) { return 1, false }
	result, err := lattice.Run(lattice.Define(&valued{}, lattice.Options{Metrics: []lattice.Metric{
		lattice.Sum("sum", some), lattice.Min("min", some), lattice.Max("max", some), lattice.Mean("mean", some),
		lattice.Sum("empty_sum", none), lattice.Max("empty_max", none),
	}}), lattice.RunOptions{XML: blocks("BB", "0,0,0 1,0,0 2,0,0"), Seed: 7})
	if err != nil {
		t.Fatal(err)
	}
	want := map[string]float64{"sum": 5, "min": 2, "max": 3, "mean": 2.5, "empty_sum": 0, "empty_max": math.NaN()}
	if fmt.Sprint(result.Metrics) != fmt.Sprint(want) {
		t.Errorf("got %v, want %v", result.Metrics, want)
	}
	for v := range result.Ensemble.Modules() {
		if stream := sim.NewRand(7, v.ID()); v.State().(*valued).draw != stream.Uint64() {
			t.Errorf("module %d does not draw from the stream of the seed and its id", v.ID())
		}
	}
}
