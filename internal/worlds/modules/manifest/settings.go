package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/input/source"
)

// maxDelay limits a latency, a jitter and a phase, so that their sums cannot overflow.
const maxDelay = 100_000 * time.Hour

// Quality describes the link that carries a subscription's messages. The zero value is a perfect link.
type Quality struct {
	// Each message is delayed by Latency, and by a uniform random time of up to Jitter more.
	Latency, Jitter time.Duration
	// Loss is the probability that a message is dropped.
	Loss float64
	// Depth, if not 0, is how many messages wait for the subscriber. A further one pushes out the oldest.
	Depth int
}

// qualityKeys are the keys of a subscription that Quality.Set takes.
var qualityKeys = []string{"Latency", "Jitter", "Loss", "Depth"}

// Set parses text as the value of key, which must be one of qualityKeys in any case.
func (q *Quality) Set(key, text string) (err error) {
	const maxDepth = 1e9
	switch strings.ToLower(key) {
	case "latency":
		q.Latency, err = parseDelay(text)
	case "jitter":
		q.Jitter, err = parseDelay(text)
	case "loss":
		q.Loss, err = source.ParseProbability(text)
	default:
		var depth int64
		depth, err = source.ParseWhole(text, 1, maxDepth)
		q.Depth = int(depth)
	}
	return err
}

// parseDelay wants a unit on any time but 0. A bare number could mean seconds, as in Timeout, or milliseconds.
func parseDelay(text string) (time.Duration, error) {
	if number, err := source.ParseNumber(text); err == nil && number != 0 {
		return 0, fmt.Errorf("got %s, want its unit too: %[2]ss or %[2]sms", source.Quote(text), text)
	}
	delay, err := source.ParseDuration(text)
	if err == nil && (delay < 0 || delay > maxDelay) {
		return 0, fmt.Errorf("got %s, want a time from 0 to %.0f hours", source.Quote(text), maxDelay.Hours())
	}
	return delay, err
}

// A Setting is a checked change to one module: to a parameter, to a subscription's Quality, or to its Phase.
type Setting struct {
	Module *Module
	// Subscription is nil unless its Quality changes.
	Subscription *Subscription
	// Name is the parameter, the key of Quality, or phaseSetting. Value is the text that was given.
	Name, Value string

	isPhase bool
}

// phaseSetting names a module's Phase in a setting, unless the module has a parameter of that name.
const phaseSetting = "phase"

// ApplyToParameters returns a copy of the module's parameters with the setting's value in it.
func (s Setting) ApplyToParameters(parameters Values) (Values, error) {
	parameters.fieldData = slices.Clone(parameters.fieldData)
	err := parameters.set(parameters.indexOf(s.Name), s.Value)
	return parameters, err
}

// check returns an error if the value does not suit what it sets.
func (s Setting) check() (err error) {
	switch {
	case s.Subscription != nil:
		err = new(Quality).Set(s.Name, s.Value)
	case s.isPhase:
		_, err = parseDelay(s.Value)
	case s.Module.World == "":
		_, err = s.ApplyToParameters(s.Module.Parameters)
	}
	return err
}

// apply changes the module before a run. The setting has been checked, so no step of this fails.
func (s Setting) apply() {
	m := s.Module
	switch {
	case s.Subscription != nil:
		_ = s.Subscription.Quality.Set(s.Name, s.Value)
	case s.isPhase:
		m.Phase, _ = parseDelay(s.Value)
	case m.World != "":
		m.Options = append(m.Options, "--set", s.Name+"="+s.Value)
	default:
		m.Parameters, _ = s.ApplyToParameters(m.Parameters)
	}
}

// Set applies an assignment of the form that findSettings describes, followed by =VALUE.
func (p *Project) Set(assignment string) error {
	target, value, hasValue := strings.Cut(assignment, "=")
	if !hasValue {
		return source.Errorf("--set: got %s, want MODULE.NAME=VALUE", source.Quote(assignment))
	}
	settings, err := p.findSettings("", target, value)
	if errors.Is(err, errNoParameter) {
		return source.Errorf("--set: %v", err)
	}
	if err != nil {
		return source.Errorf("--set %v", err)
	}
	for _, setting := range settings {
		setting.apply()
	}
	return nil
}

var errNoParameter = errors.New("no module has the parameter")

// findSettings returns the changes that give a value to target, which is MODULE.NAME, or NAME in every
// module that has it. MODULE is a selector that follows prefix. NAME is a parameter, TOPIC.KEY for a
// subscription's Quality, or, after a MODULE, the phase or a setting of a mounted world.
func (p *Project) findSettings(prefix, target, value string) ([]Setting, error) {
	isSelected := map[*Module]bool{}
	selector, afterDot, hasDot := strings.Cut(target, ".")
	for _, m := range p.modulesByKey[Key(prefix+selector)] {
		isSelected[m] = hasDot
	}

	var settings []Setting
	for _, m := range p.Modules {
		if isSelected[m] {
			settings = append(settings, m.settingsCalled(afterDot, true)...)
		} else {
			settings = append(settings, m.settingsCalled(target, false)...)
		}
	}
	if settings == nil {
		return nil, fmt.Errorf("%w %s%s", errNoParameter, source.Quote(target), p.suggestSetting(target))
	}
	for i := range settings {
		settings[i].Value = value
		if err := settings[i].check(); err != nil {
			return nil, fmt.Errorf("%s: %w", target, err)
		}
	}
	return settings, nil
}

// settingsCalled returns the module's settings with a name, without their values.
// isSelected says that the user has named the module too.
func (m *Module) settingsCalled(name string, isSelected bool) []Setting {
	if m.Parameters.indexOf(name) >= 0 {
		return []Setting{{Module: m, Name: name}}
	}

	var settings []Setting
	dot := strings.LastIndex(name, ".")
	key := name[dot+1:]
	if dot > 0 && slices.ContainsFunc(qualityKeys, func(known string) bool { return strings.EqualFold(known, key) }) {
		for _, s := range m.Subscriptions {
			if s.isCalled(name[:dot]) {
				settings = append(settings, Setting{Module: m, Subscription: s, Name: key})
			}
		}
	}
	switch {
	case settings != nil || !isSelected:
		return settings
	case strings.EqualFold(name, phaseSetting) && m.takesPhase():
		return []Setting{{Module: m, Name: phaseSetting, isPhase: true}}
	case m.World != "":
		return []Setting{{Module: m, Name: name}}
	default:
		return nil
	}
}

// isCalled reports whether name is the subscription's name in its manifest, or its topic's full name.
func (s *Subscription) isCalled(name string) bool {
	key := Key(name)
	return key == Key(s.topicName.Text) || (s.Topic != nil && key == Key(s.Topic.Name))
}

// suggestSetting returns the end of a message about an unknown setting. That is its near spelling, or else
// a list of all parameters, in which one name stands for all instances.
func (p *Project) suggestSetting(target string) string {
	var names, groupNames []string
	for _, m := range p.Modules {
		for _, field := range m.Parameters.Layout {
			names = append(names, m.Name+"."+field.Name)
			groupNames = append(groupNames, m.scope.groupName()+"."+field.Name)
		}
	}
	slices.Sort(groupNames)
	return cmp.Or(source.DidYouMean(target, names), source.Choices(target, slices.Compact(groupNames)))
}
