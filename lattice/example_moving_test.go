package lattice_test

import (
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

// twoNodes is a configuration of two Nodes2D side by side, with room around them.
const twoNodes = `<world family="N2D" gridSize="5,5,1">
	<blockList><block position="1,2,0"/><block position="2,2,0"/></blockList>
</world>`

// Explorer plans its steps from a cell in which it does not stand.
type Explorer struct{}

func (*Explorer) Start(m *lattice.Module[int]) {
	if !m.IsLeader() {
		return
	}
	// By then the module will have left its own cell.
	imagine := func(cell lattice.Cell) lattice.Occupancy {
		if cell == m.Position() {
			return lattice.Free
		}
		return m.Sense(cell)
	}
	for step := range m.Lattice().Steps(lattice.Cell{X: 2, Y: 3}, imagine) {
		m.Logf("to %v round %v, through %v", step.To, step.Pivot, slices.Collect(m.Lattice().Swept(step)))
	}
}

func (*Explorer) Receive(*lattice.Module[int], lattice.Port, int) {}

func ExampleGeometry_Steps() {
	program := lattice.Define(&Explorer{}, lattice.Options{})
	if _, err := lattice.Run(program, lattice.RunOptions{XML: twoNodes, Log: os.Stdout}); err != nil {
		panic(err)
	}
	// Output:
	// 0.000000 #1: to 1,2,0 round 2,2,0, through [1,2,0 1,3,0]
	// 0.000000 #1: to 3,2,0 round 2,2,0, through [3,2,0 3,3,0]
}

// Grower makes a row. Each module at its end adds the next, as far as the grid goes.
type Grower struct{}

func (*Grower) Start(m *lattice.Module[int]) {
	next := m.Position()
	next.X++
	if err := m.AddModule(next, sim.Red); err != nil {
		m.Logf("%v: %v", next, err)
	}
}

func (*Grower) Receive(*lattice.Module[int], lattice.Port, int) {}

func (*Grower) OnAddEnded(m *lattice.Module[int], id uint64, err error) {
	if err == nil {
		m.Logf("added module %d", id)
	}
}

func ExampleModule_AddModule() {
	program := lattice.Define(&Grower{}, lattice.Options{})
	if _, err := lattice.Run(program, lattice.RunOptions{XML: twoNodes, Log: os.Stdout}); err != nil {
		panic(err)
	}
	// Output:
	// 0.000000 #1: 2,2,0: the cell is not free
	// 0.000032 #2: added module 3
	// 0.000064 #3: added module 4
	// 0.000064 #4: 5,2,0: the cell is not free
}

// Setup lays a floor under the file's modules, and Finish reports a figure of the whole world.
func ExampleEnsemble_AddModule() {
	program := lattice.Define(&Gradient{}, lattice.Options{
		Setup: func(e *lattice.Ensemble) error {
			for x := range e.Lattice().Size().X {
				if _, err := e.AddModule(lattice.Cell{X: x, Y: 1}, sim.Red); err != nil {
					return err
				}
			}
			return nil
		},
		Finish: func(e *lattice.Ensemble) error {
			size := e.Lattice().Size()
			e.Report("density", float64(e.Len())/float64(size.X*size.Y))
			return nil
		},
	})
	result, err := lattice.Run(program, lattice.RunOptions{XML: twoNodes})
	if err != nil {
		panic(err)
	}
	fmt.Println(result.Ensemble.Len(), result.Metrics)
	// Output: 7 map[density:0.28]
}

// Asker sends a question with a timeout. Its neighbour is busy at first, and answers late but in time.
type Asker struct{ timeout lattice.Timer }

func (a *Asker) Start(m *lattice.Module[string]) {
	if m.IsLeader() {
		m.Broadcast("question")
		a.timeout = m.StartTimer(time.Second, "")
	} else {
		m.BusyFor(200 * time.Millisecond)
	}
}

func (a *Asker) Receive(m *lattice.Module[string], from lattice.Port, msg string) {
	if msg == "question" {
		m.Send(from, "answer")
	} else if m.CancelTimer(a.timeout) {
		m.Logf("answered in time")
	}
}

func (*Asker) OnTimer(m *lattice.Module[string], _ string) { m.Logf("no answer") }

func ExampleModule_CancelTimer() {
	program := lattice.Define(&Asker{}, lattice.Options{})
	result, err := lattice.Run(program, lattice.RunOptions{XML: twoNodes, Log: os.Stdout})
	if err != nil {
		panic(err)
	}
	fmt.Println("the run ended at", result.Ensemble.Now())
	// Output:
	// 0.200032 #1: answered in time
	// the run ended at 200.032ms
}
