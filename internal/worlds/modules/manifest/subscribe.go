package manifest

import (
	"cmp"
	"encoding/binary"
	"path"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/input/source"
)

// instanceField comes before the variables of a message that is received through a pattern.
var instanceField = message.Field{Name: "instance", Type: message.Type{Kind: message.Uint32}}

// isPattern reports whether a name such as car*/state stands for a topic of several instances.
func isPattern(name string) bool {
	instances, _ := path.Split(name)
	return strings.Contains(instances, "*")
}

// resolveSubscriptions connects a module's subscriptions to their topics, and drops those that are faulty.
// A pattern becomes one subscription for each topic that it matches, and they share one input.
func (r *reader) resolveSubscriptions(p *Project, m *Module) {
	declared := m.Subscriptions
	m.Subscriptions = nil
	isSubscribed := map[*Topic]bool{}
	for _, s := range declared {
		topics, name := p.findTopics(m.scope, s.topicName)
		if topics == nil {
			hint := source.DidYouMean(name.Text, p.topicNames())
			r.Faults.Fail(name, "no module publishes %s%s", source.Quote(name.Text), hint)
			continue
		}
		isGathered := isPattern(name.Text) && !isPattern(topics[0].Name)
		if !isGathered && (topics[0].Publisher == m || isSubscribed[topics[0]]) {
			r.Faults.Fail(name, "the module has %s already, as its own or as a subscription", source.Quote(name.Text))
			continue
		}

		for i, topic := range topics {
			// A built-in module would log or plot a topic twice if two of its patterns matched it.
			if topic.Publisher == m || (isSubscribed[topic] && m.IsBuiltIn()) {
				continue
			}
			connected := *s
			connected.Topic = topic
			connected.Port = len(m.Inputs)
			if isGathered {
				connected.Prefix = binary.LittleEndian.AppendUint32(nil, uint32(i+1))
			}
			if !isGathered || m.IsBuiltIn() {
				isSubscribed[topic] = true
			}
			r.connect(&connected)
		}
		m.Inputs = append(m.Inputs, r.newInput(s, topics, isGathered))
	}
	r.checkPortNames(m)
}

// connect adds a resolved subscription to its module and its topic, and checks that it fits the topic.
func (r *reader) connect(s *Subscription) {
	s.Module.Subscriptions = append(s.Module.Subscriptions, s)
	s.Topic.Subscribers = append(s.Topic.Subscribers, s)
	if s.expected != nil {
		r.checkExpectedFields(s.expected, s.Topic)
	}
	if s.Module.World != "" {
		r.checkWorldAccepts(s)
	}
}

// findTopics returns the topics that a name or a pattern means in the scope s, or nil.
// It also returns the name after remapping.
func (p *Project) findTopics(s *scope, name source.Field) ([]*Topic, source.Field) {
	candidates, final := s.topicCandidates(name)
	for _, candidate := range candidates {
		// A topic's own name may look like a pattern, and is then taken as it is.
		topic := p.topicsByKey[Key(candidate)]
		if topic != nil && (!isPattern(candidate) || isPattern(topic.Name)) {
			return []*Topic{topic}, final
		}
		if !isPattern(candidate) {
			continue
		}
		if topics := p.matchTopics(candidate); topics != nil {
			return topics, final
		}
	}
	return nil, final
}

// matchTopics returns the topics whose names match a pattern, in any case. A * does not cross a slash.
func (p *Project) matchTopics(pattern string) []*Topic {
	normalize := func(name string) string { return strings.ToLower(strings.TrimPrefix(name, "/")) }
	pattern = normalize(pattern)
	var topics []*Topic
	for _, topic := range p.Topics {
		// A malformed pattern matches nothing.
		if isMatch, _ := path.Match(pattern, normalize(topic.Name)); isMatch {
			topics = append(topics, topic)
		}
	}
	return topics
}

// newInput returns the port through which a module's code receives topics for the subscription s.
// If they are gathered by a pattern, they must all have the same variables.
func (r *reader) newInput(s *Subscription, topics []*Topic, isGathered bool) Input {
	first := topics[0]
	name := s.topicName
	input := Input{
		Name:       name,
		Identifier: topicIdentifier(name.Text),
		Message:    first.Message,
		Layout:     first.Layout,
		Initial:    first.Data,
	}
	if isGathered && isPattern(name.Text) {
		input.Identifier = topicIdentifier("all_" + path.Base(name.Text))
	} else if Key(name.Text) == Key(first.LocalName) {
		// Code uses the publisher's spelling of the name.
		input.Identifier = first.Identifier
	}
	if !isGathered || s.Module.IsBuiltIn() {
		return input
	}

	input.Message = &message.Record{Fields: slices.Concat(message.Layout{instanceField}, first.Message.Fields)}
	input.Layout = slices.Concat(message.Layout{instanceField}, first.Layout)
	input.Initial = slices.Concat(make([]byte, instanceField.Size()), first.Data)
	if (&Values{Layout: first.Message.Fields}).indexOf(instanceField.Name) >= 0 {
		r.Faults.Fail(name, "a pattern adds the variable %s, and %s has one already",
			instanceField.Name, source.Quote(first.Name))
	}
	if i := slices.IndexFunc(topics, func(t *Topic) bool { return !t.Equal(first.Layout) }); i >= 0 {
		r.Faults.Fail(name, "it matches %s and %s, which have different variables",
			source.Quote(first.Name), source.Quote(topics[i].Name))
	}
	return input
}

// checkPortNames checks that a module's code can tell its inputs and topics apart.
func (r *reader) checkPortNames(m *Module) {
	if m.IsBuiltIn() {
		return
	}
	isTaken := map[string]bool{}
	for _, topic := range m.Topics {
		isTaken[Key(topic.Identifier)] = true
	}
	for _, input := range m.Inputs {
		key := Key(input.Identifier)
		if isTaken[key] {
			r.Faults.Fail(input.Name, "the module has two topics that are called %s in code; name one of them with Remap",
				input.Identifier)
		}
		isTaken[key] = true
	}
}

// checkRemapsAreUsed refuses an entry of Remap that replaces no name, as it is most likely misspelt.
func (r *reader) checkRemapsAreUsed(p *Project) {
	for _, s := range r.remappingScopes {
		for _, entry := range s.remaps {
			if !entry.isUsed {
				name := entry.from.Text
				r.Faults.Fail(entry.from, "nothing here publishes or subscribes to %s%s",
					source.Quote(name), source.DidYouMean(name, p.localTopicNames()))
			}
		}
	}
}

// localTopicNames returns the names by which the manifests know their topics, each once.
func (p *Project) localTopicNames() []string {
	var names []string
	for _, m := range p.Modules {
		names = append(names, m.localNames...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// linkPrototypes gives each module the first instance of its manifest, and checks that they can share code.
func (r *reader) linkPrototypes(p *Project) {
	prototypes := map[source.Pos]*Module{}
	isSound := !slices.ContainsFunc(r.Faults, func(fault source.Fault) bool { return !fault.IsWarning })
	for _, m := range p.Modules {
		m.Prototype = cmp.Or(prototypes[m.Pos], m)
		prototypes[m.Pos] = m.Prototype
		if isSound && m.Prototype != m && !m.IsBuiltIn() && m.Signature() != m.Prototype.Signature() {
			r.failAt(m.Pos, "%s and %s share their code, so their topics and parameters need the same names and types; "+
				"Remap gives different topics one name", source.Quote(m.Prototype.Name), source.Quote(m.Name))
			isSound = false
		}
	}
}
