package lattice_test

import (
	"fmt"
	"os"
	"time"

	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

// twoCubes is a configuration of two SlidingCubes, whose links carry 1 Mbit/s.
const twoCubes = `<world family="RB" gridSize="2,1,1"><blockList><blockBox/></blockList></world>`

// Uploader sends a large message and then a small one, which must wait its turn.
type Uploader struct{}

func (*Uploader) Start(m *lattice.Module[string]) {
	if !m.IsLeader() {
		return
	}
	for port := range m.Neighbors() {
		m.SendWith(port, "the data", lattice.SendOptions{Size: 1000})
		m.Send(port, "the end")
	}
}

func (*Uploader) Receive(m *lattice.Module[string], _ lattice.Port, msg string) {
	m.Logf("got %s", msg)
}

func ExampleModule_SendWith() {
	program := lattice.Define(&Uploader{}, lattice.Options{})
	if _, err := lattice.Run(program, lattice.RunOptions{XML: twoCubes, Log: os.Stdout}); err != nil {
		panic(err)
	}
	// Output:
	// 0.008000 #2: got the data
	// 0.008032 #2: got the end
}

// BlinkOptions are the parameters of Blinker, which all its modules share.
type BlinkOptions struct {
	Period time.Duration `param:"period" help:"the time between blinks"`
}

// Blinker changes the leader's colour three times, by a timer that carries the count.
type Blinker struct{}

func (b *Blinker) Start(m *lattice.Module[int]) {
	if m.IsLeader() {
		b.OnTimer(m, 1)
	}
}

func (*Blinker) Receive(*lattice.Module[int], lattice.Port, int) {}

func (*Blinker) OnTimer(m *lattice.Module[int], count int) {
	m.SetColor(sim.Palette(count))
	m.Logf("blink %d", count)
	if count < 3 {
		m.SetTimer(m.Shared().(*BlinkOptions).Period, count+1)
	}
}

// The period is a parameter, which a command would take as --set period=250ms.
func ExampleModule_SetTimer() {
	program := lattice.Define(&Blinker{}, lattice.Options{Shared: &BlinkOptions{Period: time.Second}})
	run := lattice.RunOptions{XML: twoCubes, Params: map[string]string{"period": "250ms"}, Log: os.Stdout}
	if _, err := lattice.Run(program, run); err != nil {
		panic(err)
	}
	// Output:
	// 0.000000 #1: blink 1
	// 0.250000 #1: blink 2
	// 0.500000 #1: blink 3
}

// A final check finds out whether a program survives a fault. Here every message is lost.
func ExampleOptions_finish() {
	program := lattice.Define(&Gradient{}, lattice.Options{Finish: func(e *lattice.Ensemble) error {
		for m := range e.Modules() {
			if !m.State().(*Gradient).reached {
				return fmt.Errorf("module %d was never reached", m.ID())
			}
		}
		return nil
	}})
	_, err := lattice.Run(program, lattice.RunOptions{XML: twoCubes, Loss: 1})
	fmt.Println(err)
	// Output: the program's Finish failed at 0s: module 2 was never reached
}

// Surveyor reports what the configuration says about its module.
type Surveyor struct{}

func (*Surveyor) Start(m *lattice.Module[int]) {
	m.Logf("charge %d, in the target: %v", m.Element().Int("charge", 100), m.Target().Contains(m.Position()))
}

func (*Surveyor) Receive(*lattice.Module[int], lattice.Port, int) {}

// A program can read the file's target, and attributes of its own.
func ExampleModule_Target() {
	const world = `<world family="RB" gridSize="3,1,1">
		<blockList><block position="0,0,0" charge="20"/><block position="1,0,0"/></blockList>
		<targetList><target format="grid"><cell position="1,0,0"/><cell position="2,0,0"/></target></targetList>
	</world>`
	program := lattice.Define(&Surveyor{}, lattice.Options{})
	if _, err := lattice.Run(program, lattice.RunOptions{XML: world, Log: os.Stdout}); err != nil {
		panic(err)
	}
	// Output:
	// 0.000000 #1: charge 20, in the target: false
	// 0.000000 #2: charge 100, in the target: true
}
