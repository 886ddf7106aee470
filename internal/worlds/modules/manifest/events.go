package manifest

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
)

// Verb is what a line of a scenario does.
type Verb string

// These are the verbs.
const (
	Cut     Verb = "cut"
	Restore Verb = "restore"
	Freeze  Verb = "freeze"
	Thaw    Verb = "thaw"
	Set     Verb = "set"
)

// usages gives the arguments of each verb.
var usages = map[string]string{
	string(Cut):     "TOPIC [MODULE]",
	string(Restore): "TOPIC [MODULE]",
	string(Freeze):  "MODULE",
	string(Thaw):    "MODULE",
	string(Set):     "MODULE.NAME=VALUE",
}

// Event is a line of a scenario whose names are resolved. It has the one list that its verb acts on.
type Event struct {
	At            time.Duration
	Verb          Verb
	Subscriptions []*Subscription
	Modules       []*Module
	Settings      []Setting
}

// Schedule resolves the commands of a scenario, and returns them in order of time.
// It reports all their faults at once.
func (p *Project) Schedule(commands []world.TimedCommand) ([]Event, error) {
	var faults source.Faults
	var events []Event
	for _, c := range commands {
		event := Event{At: c.At, Verb: Verb(strings.ToLower(c.Verb.Text))}
		usage, isKnown := usages[string(event.Verb)]
		count := len(c.Args)
		switch {
		case !isKnown:
			choices := source.Choices(c.Verb.Text, slices.Sorted(maps.Keys(usages)))
			faults.Fail(c.Verb, "unknown command %s%s", source.Quote(c.Verb.Text), choices)
		case (event.Verb == Cut || event.Verb == Restore) && (count == 1 || count == 2):
			event.Subscriptions = p.findLinks(c.Args, &faults)
		case (event.Verb == Freeze || event.Verb == Thaw) && count == 1:
			event.Modules = p.findFreezable(c.Args[0], &faults)
		case event.Verb == Set && count >= 1:
			event.Settings = p.findLiveSettings(c.Args, &faults)
		default:
			faults.Fail(c.Verb, "want %s %s", event.Verb, usage)
		}
		events = append(events, event)
	}
	slices.SortStableFunc(events, func(a, b Event) int { return cmp.Compare(a.At, b.At) })
	return events, faults.Report(nil)
}

// findLinks returns the subscriptions to the topic args[0], of all modules or of those that args[1] selects.
func (p *Project) findLinks(args []source.Field, faults *source.Faults) []*Subscription {
	modules := p.Modules
	if len(args) > 1 {
		var err error
		modules, err = p.Select(args[1].Text)
		if err != nil {
			faults.Fail(args[1], "%v", err)
			return nil
		}
	}

	name := args[0].Text
	topics, _ := p.findTopics(nil, args[0])
	var found []*Subscription
	var known []string
	for _, m := range modules {
		for _, s := range m.Subscriptions {
			known = append(known, s.Topic.Name)
			if slices.Contains(topics, s.Topic) || strings.EqualFold(name, s.topicName.Text) {
				found = append(found, s)
			}
		}
	}
	if found == nil {
		faults.Fail(args[0], "there is no such subscription to %s%s", source.Quote(name), source.DidYouMean(name, known))
	}
	return found
}

// findFreezable returns the Mocks and the modules with code that a name selects.
func (p *Project) findFreezable(name source.Field, faults *source.Faults) []*Module {
	selected, err := p.Select(name.Text)
	if err != nil {
		faults.Fail(name, "%v", err)
		return nil
	}
	modules := slices.DeleteFunc(slices.Clone(selected), func(m *Module) bool { return m.IsBuiltIn() && m.Kind != Mock })
	if len(modules) == 0 {
		faults.Fail(name, "only a Mock or a module with code can be frozen; cut the topics of any other")
	}
	return modules
}

// findLiveSettings returns the settings of "TARGET=VALUE" or "TARGET VALUE", which must be able to change in a run.
func (p *Project) findLiveSettings(args []source.Field, faults *source.Faults) []Setting {
	var words []string
	for _, arg := range args {
		words = append(words, arg.Text)
	}
	line := strings.Join(words, " ")
	target, value, hasValue := strings.Cut(line, "=")
	if !hasValue {
		target, value, hasValue = strings.Cut(line, " ")
	}
	if !hasValue {
		faults.Fail(args[0], "want %s %s", Set, usages[string(Set)])
		return nil
	}

	settings, err := p.findSettings("", strings.TrimSpace(target), strings.TrimSpace(value))
	if err != nil {
		faults.Fail(args[0], "%v", err)
	}
	if slices.ContainsFunc(settings, Setting.isFixed) {
		faults.Fail(args[0], "%s cannot change during a run; give it with --set", source.Quote(target))
	}
	return settings
}

// isFixed reports whether what the setting changes is read only at the start of a run.
func (s Setting) isFixed() bool {
	m := s.Module
	switch {
	case s.Subscription != nil:
		return false
	case s.isPhase || m.World != "":
		return true
	default:
		return m.FMU != nil && !m.FMU.Parameters[m.Parameters.indexOf(s.Name)].IsInput()
	}
}
