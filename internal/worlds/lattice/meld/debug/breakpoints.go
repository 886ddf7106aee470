package debug

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// A breakpoint stops the run at one kind of event.
type breakpoint struct {
	number int
	// kind is one of breakpointKinds.
	kind string
	// predicate is empty for any predicate, and module is 0 for any module.
	predicate string
	module    vm.Word
	// text is the breakpoint as the user wrote it.
	text string
}

// senseKind stops where a fact from the world is stored.
const senseKind = "sense"

var (
	breakpointKinds = []string{
		vm.Stored: "factDer", vm.Consumed: "factCon", vm.Retracted: "factRet", vm.Acted: "action", senseKind,
	}
	eventVerbs = []string{vm.Stored: "derives", vm.Consumed: "consumes", vm.Retracted: "retracts", vm.Acted: "performs"}
)

// checkBreakpoints stops if an event matches a breakpoint. Otherwise it prints the event in verbose mode.
func (d *Debugger) checkBreakpoints(m *vm.Machine, e vm.Event, p *vm.Predicate, args []vm.Word) {
	isSensed := e == vm.Stored && vm.FindSensor(p.Name) >= 0
	hit := slices.IndexFunc(d.breakpoints, func(b breakpoint) bool {
		matchesKind := b.kind == breakpointKinds[e] || b.kind == senseKind && isSensed
		matchesPredicate := b.predicate == "" || strings.EqualFold(b.predicate, p.Name)
		return matchesKind && matchesPredicate && (b.module == 0 || b.module == m.Self)
	})
	if hit < 0 && !d.isVerbose {
		return
	}

	verb := eventVerbs[e]
	if isSensed {
		verb = "senses"
	}
	event := fmt.Sprintf("at %v, module %d %s %s", m.Now(), m.Self, verb, d.FormatFact(p, m.Self, args))
	if hit < 0 {
		d.printLine("%s", event)
	} else {
		d.stop("Breakpoint %d: %s", d.breakpoints[hit].number, event)
	}
}

// breakpointPattern matches KIND[:NAME][@ID].
var breakpointPattern = regexp.MustCompile(`^(\w+)(?:[: ]\s*([^@\s]+))?\s*(?:@\s*(\d+))?$`)

// addBreakpoint carries out the command "break".
func (d *Debugger) addBreakpoint(text string) error {
	groups := breakpointPattern.FindStringSubmatch(text)
	if groups == nil {
		return errors.New("want such as: break factDer:hops@7")
	}
	kind := slices.IndexFunc(breakpointKinds, func(kind string) bool { return strings.EqualFold(kind, groups[1]) })
	if kind < 0 {
		return fmt.Errorf("unknown kind %s%s", source.Quote(groups[1]), source.Choices(groups[1], breakpointKinds))
	}
	added := breakpoint{kind: breakpointKinds[kind], predicate: groups[2], text: text}
	if added.predicate != "" {
		if err := d.checkPredicateName(added.predicate); err != nil {
			return err
		}
	}
	// A missing id gives 0, which stands for any module.
	added.module, _ = strconv.ParseUint(groups[3], 10, 64)

	d.lastBreakpointNumber++
	added.number = d.lastBreakpointNumber
	d.breakpoints = append(d.breakpoints, added)
	d.printLine("Breakpoint %d: %s", added.number, text)
	return nil
}

// removeBreakpoints deletes the breakpoint with a number, or all of them.
func (d *Debugger) removeBreakpoints(which string) error {
	countBefore := len(d.breakpoints)
	d.breakpoints = slices.DeleteFunc(d.breakpoints, func(b breakpoint) bool {
		return which == "all" || which == strconv.Itoa(b.number)
	})
	if len(d.breakpoints) == countBefore {
		return fmt.Errorf("there is no breakpoint %s; print lists them", source.Quote(which))
	}
	return nil
}

func (d *Debugger) listBreakpoints() {
	if len(d.breakpoints) == 0 {
		d.printLine("There are no breakpoints.")
	}
	for _, b := range d.breakpoints {
		d.printLine("%d: %s", b.number, b.text)
	}
}

func (d *Debugger) setStopTime(text string) error {
	at, err := source.ParseDuration(text)
	if err != nil {
		return err
	}
	if at < d.Now() {
		return fmt.Errorf("that has passed; it is %v", d.Now())
	}
	d.stopAt = at
	d.printLine("It will stop at %v.", at)
	return nil
}
