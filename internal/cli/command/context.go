// Package command holds what all of Myriad's commands share: where their output goes, the flags
// that mean the same in every world, usage errors, and the printing of results.
//
// Results go to standard output. Notes, warnings and progress go to standard error.
package command

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"sync"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/lattice"
)

// Context is what every command is given.
type Context struct {
	Stdout, Stderr io.Writer
	// Kinds lists the worlds, and Programs the lattice programs, that this binary has.
	Kinds    []*world.Kind
	Programs *lattice.Catalog
	// Source is Myriad's own source tree.
	Source fs.FS

	// Files opens input files. It is nil, for the file system, except in a demo.
	Files source.Opener
	// DemoSpeed is the speed at which a demo starts by itself in the viewer. It is 0 outside demos.
	DemoSpeed float64
}

// WithOutput returns a copy of the context that prints elsewhere.
func (c *Context) WithOutput(stdout, stderr io.Writer) *Context {
	copied := *c
	copied.Stdout = stdout
	copied.Stderr = stderr
	return &copied
}

// Kind returns the kind of world with a name. It panics if there is none, since callers pass constants.
func (c *Context) Kind(name string) *world.Kind {
	for _, kind := range c.Kinds {
		if kind.Name == name {
			return kind
		}
	}
	panic("there is no world " + name)
}

// Env returns an environment for loading a set-up outside a run, with the default seed.
func (c *Context) Env() world.Env {
	return world.Env{Seed: world.DefaultSeed, Files: world.NewFiles(c.Files, false), Note: c.Note, Warn: c.Warn}
}

// Note tells the user something that is worth knowing.
func (c *Context) Note(format string, args ...any) {
	fmt.Fprintln(c.Stderr, "note:", source.EscapeControls(fmt.Sprintf(format, args...)))
}

// Warn tells the user about something that is probably a mistake.
func (c *Context) Warn(warning error) {
	fmt.Fprintln(c.Stderr, "warning:", source.EscapeControls(warning.Error()))
}

// Print prints a run's report. A run that failed has none, and then nothing is printed.
func (c *Context) Print(run *report.Run, asJSON bool) error {
	switch {
	case run == nil:
		return nil
	case asJSON:
		return run.JSON().Write(c.Stdout)
	default:
		return run.WriteText(c.Stdout)
	}
}

// Tell prints a result as a JSON object, or else as a title with pairs of a name and a value.
func (c *Context) Tell(asJSON bool, object report.Object, title string, lines [][2]string) error {
	if asJSON {
		return object.Write(c.Stdout)
	}
	page := report.NewPage(c.Stdout, source.Printable(title))
	page.Lines(lines...)
	return page.Write(c.Stdout)
}

// PrintVerification prints that a recording repeats, or returns where it differs as an error.
func (c *Context) PrintVerification(path string, v *simulation.Verification, asJSON bool) error {
	var err error
	if asJSON {
		err = v.JSON().Write(c.Stdout)
	} else if v.Err() == nil {
		_, err = fmt.Fprintf(c.Stdout, "%s repeats up to %s: %s and %s agree\n",
			source.Printable(path), report.Duration(max(v.Agreed, 0)),
			source.Plural(v.Digests, "digest"), source.Plural(v.Commands, "command"))
	}
	if err != nil {
		return err
	}
	return v.Err()
}

// A Buffer collects output from several goroutines, to be shown later.
type Buffer struct {
	mutex sync.Mutex
	text  bytes.Buffer
}

func (b *Buffer) Write(text []byte) (int, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.text.Write(text)
}

func (b *Buffer) String() string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.text.String()
}
