// Package meld turns a file of Meld source or byte code into a lattice program.
//
// Meld is a logic language: every module holds facts, and runs the same rules on them. The package
// syntax parses source, and compile turns it into functions. The package bytecode does the same for
// the output of Meld's own compiler. The package vm runs either, and debug is its debugger.
// docs/reference/meld.md describes the language.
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

// Load reads and checks a program. Each assignment, written NAME=VALUE, sets one of its constants.
// Every simulation that the definition makes is a *vm.Run.
func Load(path string, assignments []string, files source.Opener, warn func(error)) (*program.Definition, error) {
	compiled, err := compileFile(path, assignments, files, warn)
	if err != nil {
		return nil, err
	}
	newRun := func(c *config.Config, settings engine.Settings) (engine.Simulation, error) {
		run, err := vm.New(compiled, c, settings)
		if err != nil {
			return nil, err
		}
		return run, nil
	}
	return &program.Definition{Name: path, New: newRun}, nil
}

// compileFile picks the reader by the file's extension.
func compileFile(path string, assignments []string, files source.Opener, warn func(error)) (*vm.Program, error) {
	if isByteCode(path) {
		if assignments != nil {
			return nil, source.Errorf("--set: byte code has no constants left to set; run its source")
		}
		return bytecode.Load(path, files)
	}

	tree, err := syntax.Load(path, files)
	if err != nil {
		return nil, err
	}
	compiled, err := compile.Program(tree, assignments, warn)
	if err == nil && tree.Rules == nil {
		return nil, source.Pos{File: path}.Errorf("the program has no fact and no rule")
	}
	return compiled, err
}
