package manifest

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/yamlfile"
)

var (
	quotedText = regexp.MustCompile(`"[^"]*"|'[^']*'`)
	// shellSyntax matches an operator, a command substitution, a second line, or a leading assignment.
	shellSyntax = regexp.MustCompile("[&|;<>`\n]|\\$\\(|^\\w+=")
	// substitution matches the start of a command substitution.
	substitution = regexp.MustCompile("`|\\$\\(")
)

// withoutQuotes returns the parts of a command line that a shell would interpret.
func withoutQuotes(line string) string {
	return quotedText.ReplaceAllString(strings.TrimSpace(line), "''")
}

// readWords reads a list of words, or a text that is split into words with nothing expanded.
func (r *reader) readWords(node *yamlfile.Node, key string) []string {
	if isKind(node, yamlfile.Map) {
		r.Fail(node, "%s holds a line of text or a list of words, not keys and values; "+
			"put the line in quotes if it has a colon and a space", key)
		return nil
	}
	return r.Words(node)
}

// readCommand reads Build or Command. A text with shell syntax, such as "make && make install",
// runs in sh, and stops at the first command that fails. Any other command runs directly.
func (r *reader) readCommand(node *yamlfile.Node, key string) []string {
	if isKind(node, yamlfile.Scalar) && shellSyntax.MatchString(withoutQuotes(node.Text)) {
		return []string{"sh", "-ec", node.Text}
	}
	words := r.readWords(node, key)
	if isKind(node, yamlfile.List) && slices.Contains(words, "&&") {
		r.Fail(node, "a list is the words of one command, so && has no meaning in it; write %s as one line of text", key)
	}
	return words
}

// readFlags reads the compiler's flags.
func (r *reader) readFlags(node *yamlfile.Node) []string {
	if isKind(node, yamlfile.Scalar) && substitution.MatchString(withoutQuotes(node.Text)) {
		r.Fail(node, "Flags do not pass through a shell, so a command in them would not run; "+
			"write its output here, or have Build write it to a file and name that as @FILE")
	}
	return r.readWords(node, "Flags")
}

// readOptions reads a mounted world's flags. They may be a command line, or a map from flags to values.
// In a map, a list repeats the flag, and "set: {rounds: 9}" stands for "--set rounds=9".
func (r *reader) readOptions(node *yamlfile.Node) []string {
	if !isKind(node, yamlfile.Map) {
		return r.Words(node)
	}
	var flags []string
	for i, key := range node.Keys {
		name := strings.TrimLeft(key.Text, "-")
		flag := "--" + name
		if len(name) == 1 {
			flag = "-" + name
		}

		switch value := node.Items[i]; {
		case !value.IsSet():
			r.Faults.Fail(key, "the option %s needs a value; for a switch, write true", source.Quote(key.Text))
		case value.Kind == yamlfile.Map:
			for j, setting := range value.Keys {
				flags = append(flags, flag+"="+setting.Text+"="+r.Text(value.Items[j]))
			}
		default:
			for _, text := range r.Texts(value) {
				flags = append(flags, flag+"="+text)
			}
		}
	}
	return flags
}

// readEnvironment reads the variables and the working folder of a module's process.
func (r *reader) readEnvironment(m *Module, keys keyValues) {
	m.WorkingFolder = cmp.Or(m.Path(r.Text(keys["WorkingFolder"])), m.Folder())
	for name, value := range r.entries(keys["Env"], "names and values, as in OMP_NUM_THREADS: 1") {
		if name.Text == "" || strings.Contains(name.Text, "=") {
			r.Faults.Fail(name, "got %s, want the name of a variable", source.Quote(name.Text))
		}
		m.Env = append(m.Env, name.Text+"="+r.Text(value))
	}
}
