package wire

import "io"

// Program is a module's code that is part of this binary. It is the underlying type of module.Program,
// so converting to it reaches Serve without putting that in the public API.
type Program struct {
	name  string
	serve func(in io.Reader, out, log io.Writer) error
}

// NewProgram returns that for the manifest of a name.
func NewProgram(name string, serve func(in io.Reader, out, log io.Writer) error) *Program {
	return &Program{name, serve}
}

// Name returns that of its manifest.
func (p *Program) Name() string { return p.name }

// Serve runs it on the two ends of a bus, until it returns.
func (p *Program) Serve(in io.Reader, out, log io.Writer) error { return p.serve(in, out, log) }
