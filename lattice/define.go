package lattice

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/input/params"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
)

// Program is a program that is ready to run.
type Program program.Handle

// Name returns what -p takes.
func (p *Program) Name() string { return (*program.Handle)(p).Definition().Name }

// Options describe a program. All are optional.
type Options struct {
	// Name is what -p takes. The default is the state type's name in lower case.
	Name string
	// Summary is one line for --help.
	Summary string
	// Family is used when neither -k nor the file names one.
	Family string
	// Metrics are the program's own figures.
	Metrics []Metric
	// Shared points to a struct that all modules may read, through [Module.Shared]. Each
	// run gets its own copy. A field tagged `param:"name" help:"text"` is a parameter, which
	// --set name=value changes; it is a bool, a number, a string or a time.Duration.
	Shared any

	// Setup runs once, before any module starts. It may read other files, fill in Shared, and add
	// or remove modules. An error says that the input is at fault, and the command exits with 2.
	Setup func(*Ensemble) error
	// Observe runs at time 0 and after each ObserveEvery, for as long as anything is left to happen.
	// An error stops the run, so it can check an invariant.
	Observe      func(*Ensemble) error
	ObserveEvery time.Duration
	// Finish runs once at the end, and may call [Ensemble.Report].
	// An error is a failed check, and the command exits with 1.
	// If a command in the viewer revives a run that has ended, Finish runs again at the new end.
	Finish func(*Ensemble) error

	// SmallestMessage, in bytes, and FastestRate, in bits per second, promise that no
	// message is quicker than the two together allow. That time is how far modules can
	// run ahead of each other, so a quicker send is an error. The defaults are 4 bytes
	// and the family's rate. A promise that is kept changes no result.
	SmallestMessage int
	FastestRate     int
}

// Define makes a program from a pointer to a struct with the methods Start and Receive.
// Every module begins as a copy of that struct.
//
// A faulty definition is refused when that program is run, with the place of this call, and
// stops no other program. One fault is a method that looks like a handler and is not one, since
// it would never be called; method names that begin with On are kept for handlers.
func Define[S, M any, P interface {
	*S
	Start(m *Module[M])
	Receive(m *Module[M], from Port, msg M)
}](initial P, options Options) *Program {
	d, err := describe[S, M](initial, options)
	if err != nil {
		_, file, line, _ := runtime.Caller(1)
		d = &program.Definition{Name: nameOf[S](&options), Summary: options.Summary}
		d.Err = source.Errorf("%s:%d: lattice.Define: %v", file, line, err)
		// With its parameters known, a command line that sets them gets as far as this error.
		d.Params, _ = params.List(options.Shared)
		return (*Program)(program.Wrap(d))
	}
	prototype := *initial
	d.New = func(c *config.Config, settings engine.Settings) (engine.Simulation, error) {
		return newRun[S, M, P](prototype, &options, c, settings)
	}
	return (*Program)(program.Wrap(d))
}

// describe checks a program, and returns its definition without the function New.
func describe[S, M any](initial *S, o Options) (*program.Definition, error) {
	if initial == nil {
		return nil, errors.New("got a nil pointer, want one to the modules' first state")
	}
	if err := o.checkNumbers(); err != nil {
		return nil, err
	}

	d := &program.Definition{Name: nameOf[S](&o), Summary: o.Summary}
	var err error
	if o.Family != "" {
		d.Family, err = family.Lookup(o.Family)
		if err != nil {
			return nil, fmt.Errorf("Options.Family: %w", err)
		}
	}
	d.Params, err = params.List(o.Shared)
	if err != nil {
		return nil, fmt.Errorf("Options.Shared: %w", err)
	}
	return d, cmp.Or(checkState[S, M](initial), checkHandlers[S, M](), checkMetrics[S](o.Metrics))
}

func nameOf[S any](o *Options) string {
	return cmp.Or(o.Name, strings.ToLower(reflect.TypeFor[S]().Name()))
}

func (o *Options) checkNumbers() error {
	switch {
	case o.Observe != nil && o.ObserveEvery < time.Microsecond:
		return errors.New("Options.Observe needs an ObserveEvery of a microsecond or more")
	case o.SmallestMessage < 0 || o.SmallestMessage > engine.MaxSize:
		return fmt.Errorf("Options.SmallestMessage is %d, want 1 to %d", o.SmallestMessage, engine.MaxSize)
	case o.FastestRate < 0 || uint64(o.FastestRate) > engine.MaxRate:
		return fmt.Errorf("Options.FastestRate is %d, want 1 to %d", o.FastestRate, uint64(engine.MaxRate))
	}
	return nil
}

// checkState refuses a first state that keeps a Module, or that modules cannot each have a copy of.
func checkState[S, M any](initial *S) error {
	isModule := func(t reflect.Type) bool { return t == reflect.TypeFor[*Module[M]]() }
	if digest.Contains(reflect.TypeFor[S](), isModule) {
		return errors.New("the state holds a *lattice.Module, which is valid only during one handler; " +
			"pass it along instead")
	}
	return checkUnshared(reflect.ValueOf(initial).Elem(), "the state")
}

// checkUnshared refuses a first state whose copies would all point at the same memory.
func checkUnshared(v reflect.Value, name string) (err error) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Map, reflect.Slice, reflect.Chan:
		if !v.IsNil() {
			return fmt.Errorf("all modules would share %s; make it in Start, or put it in Options.Shared", name)
		}
	case reflect.Interface:
		return checkUnshared(v.Elem(), name)
	case reflect.Struct:
		for field, value := range v.Fields() {
			err = cmp.Or(err, checkUnshared(value, "field "+field.Name))
		}
	case reflect.Array:
		for i := range v.Len() {
			err = cmp.Or(err, checkUnshared(v.Index(i), name))
		}
	default:
	}
	return err
}
