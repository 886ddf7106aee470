package main

import (
	"encoding/json"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/myriad/myriad"

// outputOf returns a command's standard output. If a folder is given, it is also the command's home.
// A command that prints its result may exit with an error, as a hunt does that finds a bug.
func outputOf(t *testing.T, folder string, words ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
	cmd.Dir = folder
	if folder != "" {
		cmd.Env = append(os.Environ(), "HOME="+folder, "XDG_CONFIG_HOME=")
	}
	output, err := cmd.Output()
	if len(output) == 0 && err != nil {
		t.Fatalf("%v: %v", words, err)
	}
	return string(output)
}

// goLines lists all that the public packages export.
func goLines(t *testing.T) (lines []string) {
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(strings.TrimSpace(outputOf(t, "", "go", "list", "-export", "-f", "{{.Export}}", path)))
	})
	for _, path := range []string{"", "/lattice", "/module", "/sim", "/soccer"} {
		p, err := packages.Import(module + path)
		check(t, err)
		qualifier := func(other *types.Package) string { return strings.TrimPrefix(other.Name(), p.Name()) }
		for _, name := range p.Scope().Names() {
			if !token.IsExported(name) {
				continue
			}
			for _, declaration := range declarationsOf(p.Scope().Lookup(name), qualifier) {
				lines = append(lines, "go "+p.Name()+": "+declaration)
			}
		}
		if path == "/lattice" {
			lines = append(lines, handlerLines(p, qualifier)...)
		}
	}
	return lines
}

// handlerLines lists the optional methods of a lattice program, which no exported type names.
func handlerLines(lattice *types.Package, qualifier types.Qualifier) (lines []string) {
	handlers := lattice.Scope().Lookup("everyHandler").Type().Underlying().(*types.Interface)
	for handler := range handlers.Methods() {
		parameters := types.TypeString(handler.Signature().Params(), qualifier)
		lines = append(lines, "go lattice: handler "+handler.Name()+parameters)
	}
	return lines
}

// declarationsOf describes an exported object. A type also gets a line for each exported field and method.
func declarationsOf(object types.Object, qualifier types.Qualifier) []string {
	declaration := types.ObjectString(object, qualifier)
	if constant, isConstant := object.(*types.Const); isConstant {
		return []string{fmt.Sprintf("%s = %v", declaration, constant.Val())}
	}
	if _, isType := object.(*types.TypeName); !isType {
		return []string{declaration}
	}

	named := object.Type().(*types.Named)
	lines := []string{declaration}
	if structure, isStruct := named.Underlying().(*types.Struct); isStruct {
		lines[0] = fmt.Sprintf("type %s struct", types.TypeString(named, qualifier))
		for field := range structure.Fields() {
			if field.Exported() {
				fieldType := types.TypeString(field.Type(), qualifier)
				lines = append(lines, fmt.Sprintf("field %s.%s %s", object.Name(), field.Name(), fieldType))
			}
		}
	}
	for method := range named.Methods() {
		if method.Exported() {
			lines = append(lines, types.ObjectString(method, qualifier))
		}
	}
	return lines
}

var (
	flagInHelp          = regexp.MustCompile(`(?m)^  (?:(-\w), |    )(--[\w-]+)( \S)?`)
	commandInCompletion = regexp.MustCompile(`(?m)^([a-z]+)\t`)
	settingInListing    = regexp.MustCompile(`(?m)^([\w.]+) *=`)
)

// commandLines lists a command with its flags and subcommands. It also wants an example in every help.
func commandLines(t *testing.T, command ...string) []string {
	name := strings.Join(command, " ")
	help := outputOf(t, "", append(slices.Clone(command), "--help")...)
	if !strings.Contains(help, "Examples:\n") {
		t.Errorf("%s --help has no example", name)
	}

	lines := []string{"command " + name}
	for _, match := range flagInHelp.FindAllStringSubmatch(help[strings.LastIndex(help, "\nFlags:"):], -1) {
		shorthand, flag := match[1], match[2]
		line := strings.TrimSpace(fmt.Sprintf("flag %s: %s %s", name, flag, shorthand))
		if takesValue := match[3] != ""; takesValue {
			line += " VALUE"
		}
		if flag != "--help" {
			lines = append(lines, line)
		}
	}
	if strings.Contains(help, " [command]\n") {
		completion := outputOf(t, "", slices.Concat(command[:1], []string{"__complete"}, command[1:], []string{""})...)
		for _, child := range commandInCompletion.FindAllStringSubmatch(completion, -1) {
			lines = append(lines, commandLines(t, append(slices.Clone(command), child[1])...)...)
		}
	}
	return lines
}

// keysIn returns the paths of all keys within a JSON value, with [] for the items of a list.
func keysIn(value any, path string) (keys []string) {
	switch value := value.(type) {
	case map[string]any:
		for key, inner := range value {
			innerPath := strings.TrimPrefix(path+"."+key, ".")
			keys = append(keys, innerPath)
			keys = append(keys, keysIn(inner, innerPath)...)
		}
	case []any:
		for _, inner := range value {
			keys = append(keys, keysIn(inner, path+"[]")...)
		}
	}
	return keys
}

// jsonRuns are the runs whose JSON keys are promised. Arguments are split at spaces, and not at tabs.
var jsonRuns = []struct{ command, args string }{
	{"lattice", "-t --shape cube:2 -p flood -i"},
	{"lattice", "-t --shape cube:2 -p election"},
	{"lattice", "-t -c target.xml"},
	{"lattice inspect", "--shape cube:2"},
	{"lattice loads", "--shape cube:2 --bonds"},
	{"soccer", "-t --offline --ticks 2"},
	{"soccer match", "-t --offline --half 1s"},
	{"soccer bench", "--ticks 2 --audit"},
	{"soccer shot", ""},
	{"soccer compare", "shot-v1.json --measured-csv shot-v1.csv --reference-json paper.json"},
	{"soccer fit", "kicks.csv resting.csv"},
	{"swarm", "-t --env maze.txt --robots start.csv -p answer.txt --goal=all\tin\thome"},
	{"swarm mark", "answer.txt --env maze.txt --robots start.csv --goal=all\tin\thome"},
	{"modules run", "-t -s 1s mocks"},
	{"drone", "-t --autopilot -s 1s"},
	{"replay", "soccer-v1.mcap --checkpoint-every 10"},
	{"sweep", "small.yaml"},
	{"hunt", "-p flood --runs 2"},
	{"hunt", "-p tree --loss 1 --shrink-for 0"},
}

// jsonLines lists the keys of all jsonRuns.
func jsonLines(t *testing.T) (lines []string) {
	folder := t.TempDir()
	for _, inputs := range []string{"testdata/inputs", "../../internal/cli/testdata", "../../examples/swarm"} {
		check(t, os.CopyFS(folder, os.DirFS(inputs)))
	}
	for _, run := range jsonRuns {
		words := strings.FieldsFunc("myriad "+run.command+" --json "+run.args, func(r rune) bool { return r == ' ' })
		var report any
		check(t, json.Unmarshal([]byte(outputOf(t, folder, words...)), &report))
		for _, key := range keysIn(report, "") {
			lines = append(lines, fmt.Sprintf("json %s: %s", run.command, key))
		}
	}
	return lines
}

func settingLines(t *testing.T) (lines []string) {
	listing := outputOf(t, t.TempDir(), "myriad", "soccer", "settings")
	for _, setting := range settingInListing.FindAllStringSubmatch(listing, -1) {
		lines = append(lines, "setting soccer: "+setting[1])
	}
	return lines
}

// A line of the listing is a promise to users, so it may never be changed or removed.
// Python's lines have their own test, in sdk/python. A block code's need a compiler, and are in testdata/blockcodes.
func TestThePublicInterfaceIsAsListed(t *testing.T) {
	t.Parallel()
	listing, err := os.ReadFile("../../docs/interface.txt")
	check(t, err)
	unlisted := map[string]bool{}
	for _, line := range slices.Concat(goLines(t), commandLines(t, "myriad"), jsonLines(t), settingLines(t)) {
		unlisted[line] = true
	}

	for line := range strings.Lines(string(listing)) {
		line = strings.TrimSpace(line)
		isTestedElsewhere := strings.HasPrefix(line, "python ") || strings.HasPrefix(line, "json block code:")
		if isTestedElsewhere || strings.HasPrefix(line, "#") {
			continue
		}
		if !unlisted[line] {
			t.Errorf("this is gone or changed, which breaks users: %s", line)
		}
		delete(unlisted, line)
	}
	if len(unlisted) > 0 {
		additions := strings.Join(slices.Sorted(maps.Keys(unlisted)), "\n")
		t.Errorf("add these to docs/interface.txt, if they are to be kept for ever:\n%s", additions)
	}
}
