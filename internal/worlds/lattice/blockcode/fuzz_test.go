package blockcode

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

const fuzzedWorld = `<world family="C3D" gridSize="5,3,3">
<blockList><blockBox boxSize="4,2,1"/><block position="1,0,1"/></blockList>
<targetList><target format="csg"><csg content="cube(2);"/></target></targetList></world>`

// roll writes the records with which module 8 leaves for a cell, and perhaps lands there.
func (e *encoder) roll(to grid.Cell, lands bool) {
	e.int(int64(mayMoveRecord))
	e.time(0)
	e.int(8)
	e.cell(to)
	e.cell(grid.Cell{X: 1})
	if lands {
		e.int(int64(hasLandedRecord))
		e.time(0)
		e.int(8)
	}
}

// FuzzRecords plays a child whose memory a faulty program has overwritten. Whatever it sends, Myriad must not crash.
func FuzzRecords(f *testing.F) {
	c, err := config.Read(strings.NewReader(fuzzedWorld), "world.xml", config.Options{})
	if err != nil {
		f.Fatal(err)
	}
	requests, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		f.Fatal(err)
	}
	defer requests.Close()

	var moves encoder
	moves.roll(grid.Cell{Z: 1}, false)
	moves.roll(grid.Cell{X: 2, Z: 1}, true)
	moves.roll(grid.Cell{Z: 1}, true)
	f.Add(moves.bytes, false)
	for kind := range byte(saveWorldRecord) + 1 {
		f.Add(append([]byte{2 * kind}, bytes.Repeat([]byte{2, 0}, 12)...), kind%2 == 0)
	}

	f.Fuzz(func(t *testing.T, records []byte, isBinding bool) {
		// The child could have Myriad open any file, as the program itself can. That is not for a fuzzer.
		if slices.ContainsFunc(records, func(b byte) bool { return b&0x7F == 2*byte(loadXMLRecord) }) {
			return
		}
		settings := engine.Settings{KeepConnected: isBinding, StrictMoves: isBinding, Log: io.Discard}
		w := &World{
			Plan:      &Plan{program: &Program{}, config: c},
			settings:  Settings{Settings: settings},
			child:     &childProcess{requests: requests, in: decoder{reader: bufio.NewReader(bytes.NewReader(records))}},
			journal:   &scene.Changes{},
			isWatched: true,
		}
		var modules []module
		for i, cell := range c.Modules.At {
			modules = append(modules, module{place: place{id: uint32(i + 1), cell: cell, isVisible: true}})
		}
		w.ensemble = newEnsemble(c, modules)
		w.addConstraints()
		if err := w.watchProgress(); err != nil {
			t.Fatal(err)
		}

		isReplied, err := w.readUntilReply()
		if !isReplied && err == nil && w.child.in.err == nil {
			t.Error("the records ended with neither a reply nor an error")
		}
		if isReplied {
			w.listOf(readModuleList(&w.child.in), true)
			w.readDetails(&w.child.in)
		}
		w.Changes()
	})
}
