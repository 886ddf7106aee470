package manifest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/input/source"
)

// commandField is the only field of a topic that carries a world's commands as text.
const commandField = "command"

// link sorts the modules, and resolves the names by which they refer to each other.
func (r *reader) link(p *Project) {
	sortKeys := map[*Module][]string{}
	for _, m := range p.Modules {
		sortKeys[m] = m.scope.sortKey()
	}
	slices.SortStableFunc(p.Modules, func(a, b *Module) int { return slices.Compare(sortKeys[a], sortKeys[b]) })
	p.indexModules()
	r.checkNamesDiffer(p)
	r.checkFilesDiffer(p)

	p.topicsByKey = r.collectTopics(p)
	for _, m := range p.Modules {
		r.resolveSubscriptions(p, m)
		r.resolvePlots(m)
		if m.FMU != nil {
			r.bindFMU(m)
		}
	}
	r.checkRemapsAreUsed(p)
	r.resolveOrder(p)
	r.linkPrototypes(p)
}

// indexModules lists each module under all the names that select it.
func (p *Project) indexModules() {
	p.modulesByKey = map[string][]*Module{}
	for _, m := range p.Modules {
		selectors, _ := m.scope.selectors()
		for _, selector := range selectors {
			key := Key(selector)
			p.modulesByKey[key] = append(p.modulesByKey[key], m)
		}
	}
}

func (r *reader) checkNamesDiffer(p *Project) {
	modules := map[string]*Module{}
	for _, m := range p.Modules {
		key := Key(m.Name)
		if other := modules[key]; other != nil && m.Name != "" {
			r.failAt(m.Pos, "%s is the name of another module, at %v", source.Quote(m.Name), other.Pos)
		}
		modules[key] = m
	}
}

// checkFilesDiffer compares paths by their spelling, which works before the files' folders exist.
// DeclareFiles later compares them by identity.
func (r *reader) checkFilesDiffer(p *Project) {
	writers := map[string]*Module{}
	for _, m := range p.Modules {
		if m.OutputFile == "" {
			continue
		}
		if other := writers[m.OutputFile]; other != nil {
			r.failAt(m.Pos, "its Output is a file that %s uses too", source.Quote(other.Name))
		}
		writers[m.OutputFile] = m
	}
	for _, m := range p.Modules {
		if writer := writers[m.Source]; writer != nil {
			r.failAt(m.Pos, "its Source is the file that %s writes; copy that first", source.Quote(writer.Name))
		}
	}
}

// collectTopics numbers all topics into p.Topics, and returns them by the Key of their names.
func (r *reader) collectTopics(p *Project) map[string]*Topic {
	topicsByKey := map[string]*Topic{}
	for _, m := range p.Modules {
		for _, topic := range m.Topics {
			topic.Index = len(p.Topics)
			topic.Identifier = topicIdentifier(topic.LocalName)
			p.Topics = append(p.Topics, topic)

			key := Key(topic.Name)
			if first := topicsByKey[key]; first == nil {
				topicsByKey[key] = topic
			} else if topic.Name != "" {
				r.failAt(topic.Pos, "%s has a publisher already: %s, at %v",
					source.Quote(topic.Name), source.Quote(first.Publisher.Name), first.Pos)
			}
		}
	}
	return topicsByKey
}

func (p *Project) topicNames() []string {
	var names []string
	for _, topic := range p.Topics {
		names = append(names, topic.Name)
	}
	return names
}

// fieldPos returns where field i is declared, or else where the topic is.
func (t *Topic) fieldPos(i int) source.Pos {
	if i < len(t.fieldPositions) {
		return t.fieldPositions[i]
	}
	return t.Pos
}

// checkExpectedFields compares the fields that a subscriber declares with the publisher's.
func (r *reader) checkExpectedFields(expected, topic *Topic) {
	for i, want := range expected.Layout {
		pos := expected.fieldPos(i)
		name := source.Quote(want.Name)
		found := topic.indexOf(want.Name)
		if found < 0 {
			r.failAt(pos, "%s has no variable %s, at %v", source.Quote(topic.Name), name, topic.Pos)
		} else if got := topic.Layout[found]; !got.Equal(want.Type) {
			r.failAt(pos, "%s is a %v here, and a %v where it is published, at %v", name, want.Type, got.Type, topic.Pos)
		}
	}
}

// checkWorldAccepts checks that a mounted world's input holds either commands as text, or its controls as numbers.
func (r *reader) checkWorldAccepts(s *Subscription) {
	topic := s.Topic
	if len(topic.Layout) == 1 && topic.indexOf(commandField) == 0 && topic.Layout[0].Kind == message.String {
		return
	}

	worldName := s.Module.World
	controls := r.worlds[worldName].Controls
	if len(controls) == 0 || topic.indexOf(controls[0]) < 0 {
		alternative := ""
		if len(controls) > 0 {
			alternative = fmt.Sprintf(", or with numbers among %s, of which %s is required",
				strings.Join(controls, ", "), controls[0])
		}
		r.Faults.Fail(s.topicName, "the %s world takes a topic with one string called %s%s",
			worldName, commandField, alternative)
		return
	}

	for i, field := range topic.Layout {
		name := source.Quote(field.Name)
		if !slices.Contains(controls, strings.ToLower(field.Name)) {
			r.failAt(topic.fieldPos(i), "the %s world takes no %s%s", worldName, name, source.Choices(field.Name, controls))
		} else if field.Kind == message.String || field.Kind == message.Nested {
			r.failAt(topic.fieldPos(i), "the %s world takes %s as a number", worldName, name)
		}
	}
}

// resolveOrder resolves After and gives each module its level, by a depth-first search that reports cycles.
func (r *reader) resolveOrder(p *Project) {
	isDone := map[*Module]bool{}
	// The path holds the names of the modules that are being visited.
	var visit func(m *Module, path []string)
	visit = func(m *Module, path []string) {
		if isDone[m] {
			return
		}
		path = append(path, m.Name)
		for _, name := range m.afterNames {
			selected, err := p.selectFrom(m.scope.parent, name.Text)
			if err != nil {
				r.Faults.Fail(name, "%v", err)
			}
			for _, earlier := range selected {
				if start := slices.Index(path, earlier.Name); start >= 0 {
					r.Faults.Fail(name, "After goes round in a circle: %s, %s; one of them must take the delay of a step",
						strings.Join(path[start:], ", "), earlier.Name)
					break
				}
				visit(earlier, path)
				m.After = append(m.After, earlier)
				m.Level = max(m.Level, earlier.Level+1)
			}
		}
		isDone[m] = true
	}
	for _, m := range p.Modules {
		visit(m, nil)
	}
}

// selectFrom is like Select, but looks for the name in the scope s first, and then outwards.
func (p *Project) selectFrom(s *scope, name string) ([]*Module, error) {
	for ; s != nil && !isAbsolute(name); s = s.parent {
		if modules := p.modulesByKey[Key(s.prefix()+name)]; modules != nil {
			return modules, nil
		}
	}
	return p.Select(name)
}
