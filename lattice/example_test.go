package lattice_test

import (
	"fmt"
	"os"
	"time"

	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

// Gradient gives each module its distance in hops from the leader.
type Gradient struct {
	reached bool
	hops    int32
}

func (g *Gradient) Start(m *lattice.Module[int32]) {
	if m.IsLeader() {
		g.Receive(m, lattice.NoPort, 0)
	}
}

func (g *Gradient) Receive(m *lattice.Module[int32], from lattice.Port, hops int32) {
	if g.reached && g.hops <= hops {
		return
	}
	g.reached = true
	g.hops = hops
	m.SetColor(sim.Palette(int(hops)))
	m.BroadcastExcept(from, hops+1)
}

// A command would pass the program to myriad.Main. A test runs it like this.
func ExampleDefine() {
	program := lattice.Define(&Gradient{}, lattice.Options{Metrics: []lattice.Metric{
		lattice.Max("farthest", func(g *Gradient) (float64, bool) { return float64(g.hops), g.reached }),
	}})
	result, err := lattice.Run(program, lattice.RunOptions{
		XML: `<world gridSize="10,10,10"><blockList><blockBox/></blockList></world>`,
	})
	if err != nil {
		panic(err)
	}
	fmt.Println(result.Messages, "messages; the farthest module is", result.Metrics["farthest"], "hops away")
	// Output: 4401 messages; the farthest module is 27 hops away
}

// A scenario cuts a ring open, so the gradient must go the long way round.
func ExampleRun_scenario() {
	result, err := lattice.Run(lattice.Define(&Gradient{}, lattice.Options{}), lattice.RunOptions{
		XML:      `<world gridSize="2,2,1"><blockList><blockBox/></blockList></world>`,
		Scenario: "0ms cut 1 2",
	})
	if err != nil {
		panic(err)
	}
	second, _ := result.Ensemble.Module(2)
	fmt.Println(second.State().(*Gradient).hops)
	// Output: 3
}

// An observer sees the whole ensemble, which no module does.
func ExampleOptions_observe() {
	program := lattice.Define(&Gradient{}, lattice.Options{
		ObserveEvery: 3 * time.Millisecond,
		Observe: func(e *lattice.Ensemble) error {
			reached := 0
			for m := range e.Modules() {
				if m.State().(*Gradient).reached {
					reached++
				}
			}
			fmt.Println(e.Now(), reached)
			return nil
		},
	})
	const row = `<world gridSize="6,1,1"><blockList><blockBox/></blockList></world>`
	if _, err := lattice.Run(program, lattice.RunOptions{XML: row}); err != nil {
		panic(err)
	}
	// Output:
	// 0s 1
	// 3ms 3
	// 6ms 5
}

// Climber takes a move that leads upwards, for as long as there is one.
type Climber struct{}

func (c *Climber) Start(m *lattice.Module[struct{}]) {
	if m.IsLeader() {
		c.OnMoveEnded(m, nil)
	}
}

func (*Climber) Receive(*lattice.Module[struct{}], lattice.Port, struct{}) {}

func (*Climber) OnMoveEnded(m *lattice.Module[struct{}], _ error) {
	m.Logf("at %v", m.Position())
	for _, move := range m.Moves() {
		if move.To.Z > m.Position().Z && m.Move(move) == nil {
			return
		}
	}
}

func ExampleModule_Move() {
	_, err := lattice.Run(lattice.Define(&Climber{}, lattice.Options{Family: "SlidingCubes"}), lattice.RunOptions{
		XML: `<world gridSize="2,1,4"><blockList>
			<block position="0,0,0"/><blockBox boxOrigin="1,0,0" boxSize="1,1,2"/>
		</blockList></world>`,
		Log: os.Stdout,
	})
	if err != nil {
		panic(err)
	}
	// Output:
	// 0.000000 #1: at 0,0,0
	// 1.040000 #1: at 0,0,1
	// 2.080000 #1: at 1,0,2
}

// Sleeper waits one second by a clock that runs at half speed.
type Sleeper struct{}

func (*Sleeper) Start(m *lattice.Module[string]) {
	m.SetClock(lattice.Clock{Frequency: 0.5})
	m.SetLocalTimer(time.Second, "wake up")
}

func (*Sleeper) Receive(*lattice.Module[string], lattice.Port, string) {}

func (*Sleeper) OnTimer(m *lattice.Module[string], msg string) {
	m.Logf("%s: it is %v", msg, m.LocalTime())
}

func ExampleModule_SetClock() {
	_, err := lattice.Run(lattice.Define(&Sleeper{}, lattice.Options{}), lattice.RunOptions{
		XML: `<world gridSize="1,1,1"><blockList><blockBox/></blockList></world>`,
		Log: os.Stdout,
	})
	if err != nil {
		panic(err)
	}
	// Output: 2.000000 #1: wake up: it is 1s
}
