package config_test

import (
	"bytes"
	"fmt"
	"io"
	"runtime"
	"testing"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
)

// cubeOfBlocks returns a file that lists each module of a cube, as an export does.
func cubeOfBlocks(side int) []byte {
	file := fmt.Appendf(nil, "<world gridSize=\"%d,%[1]d,%[1]d\">\n  <blockList>\n", side)
	for i := range side * side * side {
		position := fmt.Sprintf("%d,%d,%d", i%side, i/side%side, i/side/side)
		file = fmt.Appendf(file, "    <block position=%q color=\"#%06X\"/>\n", position, i)
	}
	return append(file, "  </blockList>\n</world>\n"...)
}

func readBlocks(t testing.TB, file []byte, count int) *config.Config {
	c, err := config.Read(bytes.NewReader(file), "f", config.Options{})
	if err != nil || c.Modules.Len() != count {
		t.Fatalf("want %d modules; error %v", count, err)
	}
	return c
}

func TestBlocksAreStreamed(t *testing.T) {
	const side, count = 48, 48 * 48 * 48
	file := cubeOfBlocks(side)
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	c := readBlocks(t, file, count)
	runtime.GC()
	runtime.ReadMemStats(&after)
	kept := float64(after.HeapAlloc-before.HeapAlloc) / count
	allocations := float64(after.Mallocs-before.Mallocs) / count
	if kept > 32 || allocations > 3 {
		t.Errorf("a block keeps %.0f bytes and takes %.1f allocations, want at most 32 and 3", kept, allocations)
	}
	if made := testing.AllocsPerRun(1, func() { _ = c.Write(io.Discard, &c.Modules) }); made > 100 {
		t.Errorf("writing %d blocks takes %.0f allocations, want none for a block", count, made)
	}
	runtime.KeepAlive(file)
}

func BenchmarkReadAMillionBlocks(b *testing.B) {
	file := cubeOfBlocks(100)
	b.SetBytes(int64(len(file)))
	b.ReportAllocs()
	for b.Loop() {
		readBlocks(b, file, 1e6)
	}
}

func BenchmarkWriteAMillionBlocks(b *testing.B) {
	c := readBlocks(b, cubeOfBlocks(100), 1e6)
	b.ReportAllocs()
	for b.Loop() {
		if err := c.Write(io.Discard, &c.Modules); err != nil {
			b.Fatal(err)
		}
	}
}
