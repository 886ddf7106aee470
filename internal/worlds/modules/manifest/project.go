package manifest

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/yamlfile"
)

var isManifest = regexp.MustCompile(`(?i)^mod_.*\.ya?ml$`).MatchString

// Options are what a project is read with.
type Options struct {
	Worlds map[string]*world.Bus
	// Given are modules of the caller's own, which join those of the folder.
	Given []*Module
	Warn  func(error)
}

// Load reads every manifest under a folder, or with "" none, and reports all their faults at once.
func Load(folder string, o Options) (*Project, error) {
	p, r := &Project{Folder: folder, Modules: slices.Clone(o.Given)}, reader{worlds: o.Worlds}
	paths, err := search(folder)
	for _, path := range paths {
		if root, unread := yamlfile.Load(path); unread != nil {
			err = errors.Join(err, unread)
		} else if m := r.module(root); m != nil {
			p.Modules = append(p.Modules, m)
		}
	}
	if err == nil { // else a topic may be unknown only because its file is unread
		r.link(p)
	}
	if err = errors.Join(err, r.Faults.Report(o.Warn)); err != nil {
		return nil, err
	}
	return p, nil
}

func search(folder string) (paths []string, err error) {
	if folder == "" {
		return nil, nil
	}
	err = filepath.WalkDir(folder+string(filepath.Separator), func(path string, e fs.DirEntry, err error) error {
		switch {
		case err != nil && paths == nil && filepath.Clean(path) == filepath.Clean(folder):
			return source.Unreadable(folder, err)
		case err != nil:
		case e.IsDir() && filepath.Clean(path) != filepath.Clean(folder) && isTooling(path):
			return fs.SkipDir
		case !e.IsDir() && isManifest(e.Name()):
			if paths = append(paths, filepath.Clean(path)); len(paths) > MaxModules {
				return source.Pos{File: folder}.Errorf("more manifests than the limit of %d", MaxModules)
			}
		}
		return nil
	})
	if err == nil && paths == nil {
		err = source.Pos{File: folder}.Errorf("found no mod_*.yaml here or below; myriad new --modules NAME starts a project")
	}
	return paths, err
}

// isTooling reports whether a folder is hidden, a virtualenv, or a cache such as Cargo's.
func isTooling(path string) bool {
	name := filepath.Base(path)
	return name[0] == '.' || name == "node_modules" || exists(filepath.Join(path, "pyvenv.cfg")) || exists(filepath.Join(path, "CACHEDIR.TAG"))
}

// Find returns the module of a name, or says that there is none.
func (p *Project) Find(name string) (*Module, error) {
	var names []string
	for _, m := range p.Modules {
		if names = append(names, m.Name); Key(m.Name) == Key(name) {
			return m, nil
		}
	}
	return nil, source.Errorf("no module is called %s%s", source.Quote(name), source.Choices(name, names))
}

func (r *reader) failAt(pos source.Pos, format string, args ...any) {
	r.Faults.Fail(source.Field{Pos: pos}, format, args...)
}

func (r *reader) link(p *Project) {
	slices.SortStableFunc(p.Modules, func(a, b *Module) int { return strings.Compare(Key(a.Name), Key(b.Name)) })
	topics, files := map[string]*Topic{}, map[string]*Module{}
	var names []string
	for i, m := range p.Modules {
		if i > 0 && m.Name != "" && Key(m.Name) == Key(p.Modules[i-1].Name) {
			r.failAt(m.Pos, "%s is the name of another module, at %v", source.Quote(m.Name), p.Modules[i-1].Pos)
		}
		if other := files[m.File]; m.File != "" && other != nil {
			r.failAt(m.Pos, "its Output is a file that %s uses too", source.Quote(other.Name))
		}
		files[m.File] = m
		for _, t := range m.Topics {
			if first := topics[Key(t.Name)]; first != nil && t.Name != "" {
				r.failAt(t.Pos, "%s has a publisher already: %s, at %v", source.Quote(t.Name), source.Quote(first.Publisher.Name), first.Pos)
			}
			t.Index, t.Identifier, names = len(p.Topics), topicIdentifier(t.Name), append(names, t.Name)
			p.Topics, topics[Key(t.Name)] = append(p.Topics, t), cmp.Or(topics[Key(t.Name)], t)
		}
	}
	for _, m := range p.Modules {
		if writer := files[m.Source]; m.Source != "" && writer != nil {
			r.failAt(m.Pos, "its Source is the file that %s writes; copy that first", source.Quote(writer.Name))
		}
		r.subscribe(m, topics, names)
		r.resolvePlots(m)
	}
	r.order(p)
}

func (r *reader) subscribe(m *Module, topics map[string]*Topic, names []string) {
	seen := map[*Topic]bool{}
	m.Subscriptions = slices.DeleteFunc(m.Subscriptions, func(s *Subscription) bool {
		switch s.Topic = topics[Key(s.name.Text)]; {
		case s.Topic == nil:
			r.Faults.Fail(s.name, "no module publishes %s%s", source.Quote(s.name.Text), source.DidYouMean(s.name.Text, names))
		case s.Topic.Publisher == m || seen[s.Topic]:
			r.Faults.Fail(s.name, "the module has %s already, as its own or as a subscription", source.Quote(s.name.Text))
		default:
			s.Topic.Subscribers, seen[s.Topic] = append(s.Topic.Subscribers, s), true
			r.checkFields(s)
			return false
		}
		return true
	})
}

// CommandField is the one field of a topic that carries a world's commands as text.
const CommandField = "command"

func (r *reader) checkFields(s *Subscription) {
	t := s.Topic
	for i := 0; s.expected != nil && i < len(s.expected.Layout); i++ {
		want := s.expected.Layout[i]
		if found := t.find(want.Name); found < 0 {
			r.failAt(s.expected.fields[i], "%s has no variable %s, at %v", source.Quote(t.Name), source.Quote(want.Name), t.Pos)
		} else if got := t.Layout[found]; got.Type != want.Type {
			r.failAt(s.expected.fields[i], "%s is a %v here, and a %v where it is published, at %v", source.Quote(want.Name), want.Type, got.Type, t.Pos)
		}
	}
	if s.Module.World == "" || len(t.Layout) == 1 && t.find(CommandField) == 0 && t.Layout[0].Kind == message.String {
		return
	}
	controls := r.worlds[s.Module.World].Controls
	if len(controls) == 0 || t.find(controls[0]) < 0 {
		r.Faults.Fail(s.name, "the %s world takes a topic with one string called %s%s", s.Module.World, CommandField,
			strings.Repeat(", or with numbers among "+strings.Join(controls, ", ")+" and the first of those for certain", min(len(controls), 1)))
		return
	}
	for i, f := range t.Layout {
		if at := append(t.fields, t.Pos)[min(i, len(t.fields))]; !slices.Contains(controls, strings.ToLower(f.Name)) {
			r.failAt(at, "the %s world takes no %s%s", s.Module.World, source.Quote(f.Name), source.Choices(f.Name, controls))
		} else if f.Kind == message.String {
			r.failAt(at, "the %s world takes %s as a number", s.Module.World, source.Quote(f.Name))
		}
	}
}

// order resolves After, and gives each module its level.
func (r *reader) order(p *Project) {
	const visiting, visited = 1, 2
	marks := map[*Module]int{}
	var visit func(m *Module, chain []string)
	visit = func(m *Module, chain []string) {
		marks[m], chain = visiting, append(chain, m.Name)
		for _, name := range m.after {
			first, err := p.Find(name.Text)
			if err != nil {
				r.Faults.Fail(name, "%v", err)
				continue
			}
			if marks[first] == visiting {
				r.Faults.Fail(name, "After goes round in a circle: %s, %s; one of them must take the delay of a step", strings.Join(chain[slices.Index(chain, first.Name):], ", "), first.Name)
				continue
			} else if marks[first] != visited {
				visit(first, chain)
			}
			m.After, m.Level = append(m.After, first), max(m.Level, first.Level+1)
		}
		marks[m] = visited
	}
	for _, m := range p.Modules {
		if marks[m] != visited {
			visit(m, nil)
		}
	}
}

// mostTraces is how many of an array's numbers are plotted, unless one is named.
const mostTraces = 8

// traces lists the numbers of a topic's messages that can be plotted.
func traces(t *Topic) (all []Trace) {
	for i, f := range t.Layout {
		for element := 0; f.Kind != message.String && element < min(max(f.Length, 1), mostTraces); element++ {
			all = append(all, trace(t, i, element))
		}
	}
	return all
}

func trace(t *Topic, field, element int) Trace {
	name := t.Name + "." + t.Layout[field].Name
	if t.Layout[field].Length != 0 {
		name += "[" + strconv.Itoa(element) + "]"
	}
	return Trace{name, t, field, element}
}

var traceWords = regexp.MustCompile(`(?s)^(.*?)(?:\[(\d{1,9})\])?$`)

// findTraces takes TOPIC, TOPIC.FIELD or TOPIC.FIELD[N].
func (r *reader) findTraces(m *Module, name source.Field) (found []Trace) {
	var known []string
	parts := traceWords.FindStringSubmatch(name.Text)
	element, notGiven := strconv.Atoi(parts[2])
	for _, s := range m.Subscriptions {
		for _, t := range traces(s.Topic) {
			f := s.Topic.Layout[t.Field]
			isField := Key(parts[1]) == Key(s.Topic.Name+"."+f.Name)
			if known = append(known, t.Name); notGiven != nil && (isField || Key(parts[1]) == Key(s.Topic.Name)) {
				found = append(found, t)
			} else if isField && (element < f.Length || f.Length == message.Variable) {
				return []Trace{trace(s.Topic, t.Field, element)}
			}
		}
	}
	if found == nil {
		r.Faults.Fail(name, "%s is no number of the module's Subscribers%s", source.Quote(name.Text), source.Choices(name.Text, known))
	}
	return found
}

func (r *reader) resolvePlots(m *Module) {
	for i := range m.Plots {
		p := &m.Plots[i]
		for _, name := range p.y {
			p.Y = append(p.Y, r.findTraces(m, name)...)
		}
		if p.x.Text != "" {
			if found := r.findTraces(m, p.x); found != nil {
				p.X = &found[0]
			}
		}
	}
	if m.Kind == Plotter && m.IsBuiltIn() && m.Plots == nil {
		for _, s := range m.Subscriptions {
			m.Plots = append(m.Plots, Plot{Title: s.Topic.Name, Y: traces(s.Topic)})
		}
	}
}

// Define returns a module of Myriad's own making, from the text of its manifest.
func Define(name, text string) *Module {
	root, err := yamlfile.Parse(text, name)
	if err != nil {
		panic(err)
	}
	r := reader{isOwn: true}
	m := r.module(root)
	if err := r.Faults.Report(nil); err != nil {
		panic(err)
	}
	return m
}
