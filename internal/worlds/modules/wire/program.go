package wire

import (
	"io"
)

// Program is a module's code that is part of this binary. It is the underlying type of module.Program,
// so a conversion reaches Serve without putting that method in the public API.
type Program struct {
	name  string
	serve func(in io.Reader, out, log io.Writer, shared *Shared) error
}

// NewProgram returns the program that implements the manifest with the given name.
func NewProgram(name string, serve func(in io.Reader, out, log io.Writer, shared *Shared) error) *Program {
	return &Program{name: name, serve: serve}
}

// Name returns the name of the program's manifest.
func (p *Program) Name() string { return p.name }

// Serve runs the program until it returns. It reads frames from in, answers on out, and prints to log.
// It uses the mailboxes too, unless shared is nil.
func (p *Program) Serve(in io.Reader, out, log io.Writer, shared *Shared) error {
	return p.serve(in, out, log, shared)
}
