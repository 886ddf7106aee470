package manifest

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/modules/fmu"
)

// defaultImportStep is the Refresh of an FMU that suggests no step size.
const defaultImportStep = 10 * time.Millisecond

// An importer writes the manifest for an FMU.
type importer struct {
	model *fmu.Model
	text  strings.Builder
	// mappings holds the lines of the Mapping key so far.
	mappings []string
}

// Import returns the module's name and the text of a manifest for the FMU at path, to be saved beside it.
// The manifest runs as it is: it has the FMU's parameters and outputs, and lists the inputs in a comment.
func Import(path string) (name, text string, err error) {
	model, err := fmu.Read(path)
	if err != nil {
		return "", "", err
	}
	file := filepath.Base(path)
	if !strings.EqualFold(filepath.Ext(file), fmu.Extension) {
		return "", "", source.Pos{File: path}.Errorf("rename it, as a manifest needs an FMU's name to end in .fmu")
	}
	name = identifierOf(strings.TrimSuffix(file, filepath.Ext(file)))

	w := &importer{model: model}
	w.linef("Name: %s", name)
	if model.Description != "" {
		w.linef("Description: %s", yamlText(model.Description))
	}
	w.linef("Type: %s", Simulation)
	w.linef("Entry: %s", yamlText(file))
	w.linef("Refresh: %v", cmp.Or(model.Step, defaultImportStep))
	w.writeParameters()
	w.writeOutputs(name + "_out")
	if w.mappings != nil {
		w.linef("Mapping:\n  %s", strings.Join(w.mappings, "\n  "))
	}
	w.writeInputs(name + "_in")
	return name, w.text.String(), nil
}

func (w *importer) linef(format string, args ...any) { fmt.Fprintf(&w.text, format+"\n", args...) }

// variables returns the usable variables of one causality, up to the limit of a message.
func (w *importer) variables(causality string) []fmu.Variable {
	var found []fmu.Variable
	count := 0
	for _, v := range w.model.Variables {
		if v.Causality != causality || v.Unsupported != "" || v.IsAlias {
			continue
		}
		count++
		if count <= maxFields {
			found = append(found, v)
		}
	}
	if count > len(found) {
		w.linef("# The FMU has %d variables of the causality %s, and the first %d are listed.",
			count, causality, len(found))
	}
	return found
}

// fieldNames returns a name for each variable of the message called owner, which is empty for the parameters.
// That is the FMU's own name, unless it is too long or would equal an earlier one in code. Then it is mapped.
func (w *importer) fieldNames(owner string, variables []fmu.Variable) []string {
	var names []string
	isTaken := map[string]bool{}
	for _, v := range variables {
		name := v.Name
		for n := 2; isTaken[Key(name)] || len(name) > MaxName; n++ {
			name = fmt.Sprintf("%.*s_%d", MaxName/2, Identifier(v.Name), n)
		}
		if name != v.Name {
			w.mappings = append(w.mappings, yamlText(strings.TrimPrefix(owner+"."+name, "."))+": "+yamlText(v.Name))
		}
		isTaken[Key(name)] = true
		names = append(names, yamlText(name))
	}
	return names
}

// writeParameters writes the Parameters key, with the FMU's start values.
func (w *importer) writeParameters() {
	parameters := w.variables("parameter")
	if parameters != nil {
		w.linef("Parameters:")
	}
	for i, name := range w.fieldNames("", parameters) {
		v := &parameters[i]
		var elements []string
		for _, text := range v.Start {
			if v.Type.Kind == message.String {
				text = strconv.Quote(text)
			} else {
				text = yamlText(text)
			}
			elements = append(elements, text)
		}
		value := strings.Join(elements, ", ")
		if v.Type.IsArray() {
			value = "[" + value + "]"
		}
		w.linef("  %s: %s%s", name, value, unitComment(v))
	}
}

func (w *importer) writeOutputs(topic string) {
	outputs := w.variables("output")
	if outputs != nil {
		w.linef("Publishers:\n  - Name: %s\n    Var:", topic)
	}
	for i, name := range w.fieldNames(topic, outputs) {
		w.linef("      - [%s, %s]%s", name, yamlText(outputs[i].Type.String()), unitComment(&outputs[i]))
	}
}

func (w *importer) writeInputs(topic string) {
	inputs := w.variables("input")
	if inputs != nil {
		w.linef("# The inputs keep their start values until you subscribe to a topic that has some of them.")
		w.linef("# Subscribers:\n#   - Name: %s\n#     Var:", topic)
	}
	for i := range inputs {
		v := &inputs[i]
		w.linef("#       - [%s, %s]%s", yamlText(v.Name), yamlText(v.Type.String()), unitComment(v))
	}
}

func unitComment(v *fmu.Variable) string {
	if v.Unit == "" {
		return ""
	}
	return " # " + strings.Join(strings.Fields(v.Unit), " ")
}

// plainYAML matches the texts that need no quotes anywhere in YAML.
var plainYAML = regexp.MustCompile(`^-?\w[\w.+-]*$`)

// yamlText returns text as a YAML scalar.
func yamlText(text string) string {
	if plainYAML.MatchString(text) && !strings.EqualFold(text, "null") {
		return text
	}
	return strconv.Quote(text)
}
