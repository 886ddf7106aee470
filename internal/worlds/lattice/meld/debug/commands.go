package debug

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

const help = `run, r, continue, c       start, or go on
break KIND[:NAME][@ID]    stop when a fact is derived (factDer), consumed (factCon) or retracted (factRet),
                          an action is performed (action), or the world gives a fact (sense)
breakTime TIME            stop at a simulated time, such as 250ms
print, p                  list the breakpoints
remove, rm NUMBER|all     delete a breakpoint
dump, d ID|all            show the facts of a module
why FACT                  show how a fact was derived: why hops(7, _), or why hops@7
mode V                    print everything that happens; again to stop that
quit, q                   end the run
An empty line repeats the last command.`

var commandNames = strings.Fields("run continue break breakTime print remove dump why mode help quit")

// execute carries out a command that is not empty, and reports whether it resumes the run.
func (d *Debugger) execute(command string) (resumes bool, err error) {
	verb := strings.Fields(command)[0]
	argument := strings.TrimSpace(command[len(verb):])
	switch strings.ToLower(verb) {
	case "run", "r", "continue", "c":
		return true, nil
	case "quit", "q":
		d.isDetached = true
		d.console.Quit()
	case "help", "h", "?":
		d.printLine(help)
	case "break", "b":
		err = d.addBreakpoint(argument)
	case "breaktime":
		err = d.setStopTime(argument)
	case "print", "p":
		d.listBreakpoints()
	case "remove", "rm":
		err = d.removeBreakpoints(argument)
	case "dump", "d":
		err = d.dump(argument)
	case "why":
		err = d.why(argument)
	case "mode":
		d.setMode(argument)
	default:
		err = fmt.Errorf("unknown command %s%s", source.Quote(verb), source.Choices(verb, commandNames))
	}
	return false, err
}

// setMode switches verbose mode on for V if it is off, and otherwise off.
func (d *Debugger) setMode(mode string) {
	d.isVerbose = !d.isVerbose && strings.EqualFold(mode, "v")
	if d.isVerbose {
		d.printLine("Verbose mode is on.")
	} else {
		d.printLine("Verbose mode is off.")
	}
}

func (d *Debugger) checkPredicateName(name string) error {
	var names []string
	for _, p := range d.Predicates {
		if strings.EqualFold(p.Name, name) {
			return nil
		}
		if !p.IsHidden {
			names = append(names, p.Name)
		}
	}
	return fmt.Errorf("the program has no predicate %s%s", source.Quote(name), source.Choices(name, names))
}

// allModules returns the indexes of the modules that have not been removed.
func (d *Debugger) allModules() (modules []int) {
	ensemble := d.Ensemble()
	for module := range ensemble.Len() {
		if !ensemble.IsRemoved(module) {
			modules = append(modules, module)
		}
	}
	return modules
}

// dump prints the facts of the module with an id, or of all modules.
func (d *Debugger) dump(which string) error {
	if which == "" || which == "_" || strings.EqualFold(which, "all") {
		for _, module := range d.allModules() {
			d.dumpModule(module)
		}
		return nil
	}
	id, err := strconv.ParseUint(strings.TrimPrefix(which, "@"), 10, 64)
	module, exists := d.Ensemble().Find(id)
	if err != nil || !exists {
		return fmt.Errorf("there is no module %s", source.Quote(which))
	}
	d.dumpModule(module)
	return nil
}

func (d *Debugger) dumpModule(module int) {
	id := d.Ensemble().Modules.ID(module)
	d.printLine("module %d", id)
	for p, args := range d.Facts(module) {
		d.printLine("  %s", d.FormatFact(p, id, args))
	}
}
