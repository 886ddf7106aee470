// Package meld makes a lattice program of a file of Meld source or byte code.
package meld

import (
	"path/filepath"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/bytecode"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/compile"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/syntax"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
)

// IsFile reports whether a program's name is that of a Meld file.
func IsFile(name string) bool {
	return isByteCode(name) || strings.EqualFold(filepath.Ext(name), ".meld")
}

func isByteCode(name string) bool { return strings.EqualFold(filepath.Ext(name), ".bb") }

// Load reads and checks a program, with some of its constants set as NAME=VALUE. Each run of it is a *vm.Run.
func Load(path string, assignments []string, files source.Opener, warn func(error)) (*program.Definition, error) {
	p, err := read(path, assignments, files, warn)
	if err != nil {
		return nil, err
	}
	return &program.Definition{Name: path, New: func(c *config.Config, s engine.Settings) (engine.Simulation, error) {
		r, err := vm.New(p, c, s)
		if err != nil {
			return nil, err
		}
		return r, nil
	}}, nil
}

func read(path string, assignments []string, files source.Opener, warn func(error)) (*vm.Program, error) {
	if isByteCode(path) && assignments != nil {
		return nil, source.Errorf("--set: byte code has no constants left to set; run its source")
	} else if isByteCode(path) {
		return bytecode.Load(path, files)
	}
	tree, err := syntax.Load(path, files)
	if err != nil {
		return nil, err
	}
	p, err := compile.Program(tree, assignments, warn)
	if err == nil && tree.Rules == nil {
		return nil, source.Pos{File: path}.Errorf("the program has no fact and no rule")
	}
	return p, err
}
