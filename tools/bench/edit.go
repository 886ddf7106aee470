package main

import (
	"fmt"
	"math"
	"time"
)

// editToRun gives the time from an edit in a new project to the end of its run.
func editToRun(b *bench) {
	b.run(command{b.myriad, "new", "hello"})
	goRun := command{"go", "run", "-C", "hello", ".", "-t"}
	// The first build compiles Myriad itself.
	b.run(goRun)

	edited := cost{wall: math.Inf(1)}
	for range b.runs {
		// The text must be new to Go's cache, which outlives the bench.
		b.file("hello/edit.go", fmt.Sprintf("package main\n\nfunc init() { println(%d) }\n", time.Now().UnixNano()))
		if c := b.run(goRun); c.wall < edited.wall {
			edited = c
		}
	}
	unchanged := b.compare(b.runs, goRun)[0]
	header("`go run . -t`", "Wall s", "CPU s")
	row("after an edit | %.1f | %.1f", edited.wall, edited.cpu)
	row("with nothing changed | %.1f | %.1f", unchanged.wall, unchanged.cpu)
}
