package debug

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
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

// obey reports whether the run is to go on.
func (d *Debugger) obey(line string) (goesOn bool, err error) {
	verb := strings.Fields(line)[0]
	switch rest := strings.TrimSpace(line[len(verb):]); strings.ToLower(verb) {
	case "run", "r", "continue", "c":
		return true, nil
	case "quit", "q":
		d.isDetached = true
		d.console.Quit()
	case "help", "h", "?":
		d.say(help)
	case "break", "b":
		err = d.addBreakpoint(rest)
	case "breaktime":
		err = d.breakAt(rest)
	case "print", "p":
		d.listBreakpoints()
	case "remove", "rm":
		before := len(d.breakpoints)
		if d.breakpoints = slices.DeleteFunc(d.breakpoints, func(b breakpoint) bool { return rest == "all" || rest == strconv.Itoa(b.number) }); len(d.breakpoints) == before {
			err = fmt.Errorf("there is no breakpoint %s; print lists them", source.Quote(rest))
		}
	case "dump", "d":
		err = d.dump(rest)
	case "why":
		err = d.why(rest)
	case "mode":
		d.isVerbose = !d.isVerbose && strings.EqualFold(rest, "v")
		d.say("Verbose mode is %s.", map[bool]string{true: "on", false: "off"}[d.isVerbose])
	default:
		err = fmt.Errorf("unknown command %s%s", source.Quote(verb), source.Choices(verb, strings.Fields("run continue break breakTime print remove dump why mode help quit")))
	}
	return false, err
}

func (d *Debugger) checkName(name string) error {
	var names []string
	for _, p := range d.Predicates {
		if strings.EqualFold(p.Name, name) {
			return nil
		} else if !p.IsHidden {
			names = append(names, p.Name)
		}
	}
	return fmt.Errorf("the program has no predicate %s%s", source.Quote(name), source.Choices(name, names))
}

var breakWords = regexp.MustCompile(`^(\w+)(?:[: ]\s*([^@\s]+))?\s*(?:@\s*(\d+))?$`)

func (d *Debugger) addBreakpoint(text string) error {
	words := breakWords.FindStringSubmatch(text)
	if words == nil {
		return errors.New("want such as: break factDer:hops@7")
	}
	kind := slices.IndexFunc(kinds, func(k string) bool { return strings.EqualFold(k, words[1]) })
	if kind < 0 {
		return fmt.Errorf("unknown kind %s%s", source.Quote(words[1]), source.Choices(words[1], kinds))
	} else if err := d.checkName(words[2]); err != nil && words[2] != "" {
		return err
	}
	id, _ := strconv.ParseUint(words[3], 10, 64) // with none it is 0
	d.numbered++
	d.breakpoints = append(d.breakpoints, breakpoint{d.numbered, kinds[kind], words[2], id, text})
	d.say("Breakpoint %d: %s", d.numbered, text)
	return nil
}

func (d *Debugger) breakAt(text string) error {
	at, err := source.ParseDuration(text)
	if err == nil && at < d.Now() {
		err = fmt.Errorf("that has passed; it is %v", d.Now())
	} else if err == nil {
		d.stopAt = at
		d.say("It will stop at %v.", at)
	}
	return err
}

func (d *Debugger) listBreakpoints() {
	if len(d.breakpoints) == 0 {
		d.say("There are no breakpoints.")
	}
	for _, b := range d.breakpoints {
		d.say("%d: %s", b.number, b.text)
	}
}

// modules returns the indexes of all, or of the one with an id.
func (d *Debugger) modules(which string) (indexes []int, _ error) {
	e := d.Ensemble()
	if which == "" || which == "_" || strings.EqualFold(which, "all") {
		for module := range e.Len() {
			if !e.IsRemoved(module) {
				indexes = append(indexes, module)
			}
		}
		return indexes, nil
	}
	id, _ := strconv.ParseUint(strings.TrimPrefix(which, "@"), 10, 64) // no module has the id 0
	if module, found := e.Find(id); found {
		return []int{module}, nil
	}
	return nil, fmt.Errorf("there is no module %s", source.Quote(which))
}

func (d *Debugger) dump(which string) error {
	modules, err := d.modules(which)
	for _, module := range modules {
		id := d.Ensemble().Modules.ID(module)
		d.say("module %d", id)
		for p, args := range d.Facts(module) {
			d.say("  %s", d.Text(p, id, args))
		}
	}
	return err
}

var (
	factWords = regexp.MustCompile(`^[!?$]?([\w?-]+)\s*(?:@\s*(\d+)|\((.*)\))?\.?$`)
	loose     = strings.NewReplacer(" ", "", "@", "", "!", "")
)

// why explains the stored facts that fit a pattern, or else the last that is gone, or was an action.
func (d *Debugger) why(text string) error {
	const most = 5
	words := factWords.FindStringSubmatch(text)
	if words == nil {
		return errors.New("want such as: why hops(7, _)")
	} else if err := d.checkName(words[1]); err != nil {
		return err
	}
	args := regexp.MustCompile(`\b_\b`).ReplaceAllString(regexp.QuoteMeta(loose.Replace(words[3])), ".*")
	if args == "" {
		args = strings.TrimPrefix(words[2]+`\b.*`, `\b`)
	}
	pattern, err := regexp.Compile(`^(?i:` + regexp.QuoteMeta(words[1]) + `)\(` + args + `\)$`)
	if err != nil {
		return err
	}
	fits, count := func(fact string) bool { return pattern.MatchString(loose.Replace(fact)) }, 0
	modules, _ := d.modules("all")
	for _, module := range modules {
		for p, args := range d.Facts(module) {
			if fact := d.Text(p, d.Ensemble().Modules.ID(module), args); fits(fact) {
				if count++; count <= most {
					d.history.explain(d.history.reasonFor(fact), d.say)
				}
			}
		}
	}
	if count > most {
		d.say("… and %d more facts fit.", count-most)
	} else if count == 0 {
		return d.history.explainPast(fits, d.say)
	}
	return nil
}
