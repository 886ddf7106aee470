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

func outputOf(t *testing.T, folder string, words ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
	if cmd.Dir = folder; folder != "" {
		cmd.Env = append(os.Environ(), "HOME="+folder, "XDG_CONFIG_HOME=")
	}
	output, err := cmd.Output()
	if len(output) == 0 && err != nil {
		t.Fatalf("%v: %v", words, err)
	}
	return string(output)
}

func goNames(t *testing.T) (lines []string) {
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(strings.TrimSpace(outputOf(t, "", "go", "list", "-export", "-f", "{{.Export}}", path)))
	})
	for _, path := range []string{"", "/lattice", "/module", "/sim", "/soccer"} {
		p, err := packages.Import(module + path)
		check(t, err)
		short := func(other *types.Package) string { return strings.TrimPrefix(other.Name(), p.Name()) }
		add := func(format string, args ...any) {
			lines = append(lines, "go "+p.Name()+": "+fmt.Sprintf(format, args...))
		}
		for _, name := range slices.DeleteFunc(p.Scope().Names(), func(name string) bool { return !token.IsExported(name) }) {
			switch object := p.Scope().Lookup(name).(type) {
			case *types.Const:
				add("%s = %v", types.ObjectString(object, short), object.Val())
			case *types.TypeName:
				named := object.Type().(*types.Named)
				if fields, isStruct := named.Underlying().(*types.Struct); isStruct {
					add("type %s struct", types.TypeString(named, short))
					for field := range fields.Fields() {
						if field.Exported() {
							add("field %s.%s %s", name, field.Name(), types.TypeString(field.Type(), short))
						}
					}
				} else {
					add("%s", types.ObjectString(object, short))
				}
				for method := range named.Methods() {
					if method.Exported() {
						add("%s", types.ObjectString(method, short))
					}
				}
			default:
				add("%s", types.ObjectString(object, short))
			}
		}
	}
	return lines
}

var (
	flagInHelp    = regexp.MustCompile(`(?m)^  (?:(-\w), |    )(--[\w-]+)( \S)?`)
	commandInHelp = regexp.MustCompile(`(?m)^([a-z]+)\t`)
)

// commandsAndFlags also wants an example in every help.
func commandsAndFlags(t *testing.T, command ...string) (lines []string) {
	help, name := outputOf(t, "", append(slices.Clone(command), "--help")...), strings.Join(command, " ")
	if !strings.Contains(help, "Examples:\n") {
		t.Errorf("%s --help has no example", name)
	}
	for _, flag := range flagInHelp.FindAllStringSubmatch(help[strings.LastIndex(help, "\nFlags:"):], -1) {
		if flag[2] != "--help" {
			lines = append(lines, strings.Join(strings.Fields(fmt.Sprint("flag ", name, ": ", flag[2], " ", flag[1], " ", strings.Repeat("VALUE", len(flag[3])/2))), " "))
		}
	}
	if strings.Contains(help, " [command]\n") {
		for _, child := range commandInHelp.FindAllStringSubmatch(outputOf(t, "", slices.Concat(command[:1], []string{"__complete"}, command[1:], []string{""})...), -1) {
			lines = append(lines, commandsAndFlags(t, append(slices.Clone(command), child[1])...)...)
		}
	}
	return append(lines, "command "+name)
}

func keysIn(value any, path string) (keys []string) {
	switch value := value.(type) {
	case map[string]any:
		for key, inner := range value {
			keys = append(keys, keysIn(inner, strings.TrimPrefix(path+"."+key, "."))...)
		}
	case []any:
		for _, inner := range value {
			keys = append(keys, keysIn(inner, path+"[]")...)
		}
	}
	return append(keys, path)
}

func jsonKeys(t *testing.T) (lines []string) {
	folder := t.TempDir()
	for _, inputs := range []string{"testdata/inputs", "../../internal/cli/testdata", "../../examples/swarm"} {
		check(t, os.CopyFS(folder, os.DirFS(inputs)))
	}
	for _, c := range [][2]string{
		{"lattice", "-t --shape cube:2 -p flood -i"}, {"lattice", "-t --shape cube:2 -p election"}, {"lattice inspect", "--shape cube:2"},
		{"soccer", "-t --offline --ticks 2"}, {"soccer bench", "--ticks 2 --audit"}, {"soccer shot", ""},
		{"soccer compare", "shot-v1.json --measured-csv shot-v1.csv --reference-json paper.json"}, {"soccer fit", "kicks.csv"},
		{"swarm", "-t --env maze.txt --robots start.csv -p answer.txt --goal=all\tin\thome"}, {"modules run", "-t -s 1s mocks"}, {"drone", "-t --autopilot -s 1s"},
		{"replay", "soccer-v1.mcap --checkpoint-every 10"}, {"sweep", "small.yaml"}, {"hunt", "-p flood --runs 2"}, {"hunt", "-p tree --loss 1 --shrink-for 0"},
	} {
		var report any
		words := strings.FieldsFunc("myriad "+c[0]+" --json "+c[1], func(r rune) bool { return r == ' ' })
		check(t, json.Unmarshal([]byte(outputOf(t, folder, words...)), &report))
		for _, key := range slices.DeleteFunc(keysIn(report, ""), func(key string) bool { return key == "" || strings.HasSuffix(key, "[]") }) {
			lines = append(lines, fmt.Sprintf("json %s: %s", c[0], key))
		}
	}
	for _, setting := range regexp.MustCompile(`(?m)^([\w.]+) *=`).FindAllStringSubmatch(outputOf(t, folder, "myriad", "soccer", "settings"), -1) {
		lines = append(lines, "setting soccer: "+setting[1])
	}
	return lines
}

// A line of the listing is a promise to users: it may never be changed or taken out. Python's lines have a test in sdk/python.
func TestThePublicInterfaceIsAsListed(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile("../../docs/interface.txt")
	check(t, err)
	present := map[string]bool{}
	for _, line := range slices.Concat(goNames(t), commandsAndFlags(t, "myriad"), jsonKeys(t)) {
		present[line] = true
	}
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimSpace(line); !present[line] && !strings.HasPrefix(line, "python ") && !strings.HasPrefix(line, "#") {
			t.Errorf("this is gone or changed, which breaks users: %s", line)
		}
		delete(present, line)
	}
	if len(present) > 0 {
		t.Errorf("add these to docs/interface.txt, if they are to be kept for ever:\n%s", strings.Join(slices.Sorted(maps.Keys(present)), "\n"))
	}
}
