package build

import (
	"context"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/worlds/modules/fmu"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// buildFMU unpacks the module's FMU, and compiles the host program and, if need be, the FMU's sources.
// The command's arguments are those that sdk/fmu/host.c describes.
func (j *Job) buildFMU(ctx context.Context) (Result, error) {
	m := j.Module
	folder, err := fmu.Unpack(ctx, j.entries()[0], filepath.Dir(j.programPath()))
	if err != nil {
		return Result{}, err
	}
	sdk := absolute(filepath.Join(j.Project.SDK(), "fmu"))
	// No module's identifier has a hyphen, so these programs have their names to themselves.
	host, err := j.compileC(ctx, "fmu-host", "the FMU host", []string{filepath.Join(sdk, "host.c")}, []string{"-ldl"})
	if err != nil {
		return Result{}, err
	}

	library := filepath.Join(folder, m.FMU.Library)
	inputs := []string{library}
	if m.FMU.Library == "" {
		compiled, err := j.compileFMU(ctx, folder, filepath.Join(sdk, "include"))
		if err != nil {
			return Result{}, err
		}
		library = compiled.Command[0]
		inputs = compiled.Inputs
	}

	arguments := []string{
		strconv.Itoa(m.FMU.Version), library, m.FMU.Identifier, m.FMU.Token, resourceLocation(m.FMU.Version, folder),
		describeCapabilities(m.FMU.Model), describeClocks(m.FMU.Clocks),
	}
	return Result{Command: slices.Concat(host.Command, arguments, portArguments(m)), Inputs: inputs}, nil
}

// compileFMU builds a shared library from the sources of the FMU in folder. An FMU does not bring
// the standard's headers, so they come from the folder headers.
func (j *Job) compileFMU(ctx context.Context, folder, headers string) (Result, error) {
	m := j.Module
	// Warnings about a supplier's code are of no use to the user.
	flags := []string{"-shared", "-fPIC", "-w", "-I" + filepath.Join(folder, "sources"), "-I" + headers}
	for _, include := range m.FMU.Sources.IncludeFolders {
		flags = append(flags, "-I"+filepath.Join(folder, include))
	}
	for _, definition := range m.FMU.Sources.Definitions {
		flags = append(flags, "-D"+definition)
	}
	var files []string
	for _, name := range m.FMU.Sources.Files {
		files = append(files, filepath.Join(folder, name))
	}
	return j.compileC(ctx, m.Identifier+"-fmu", m.LocalName, files, append(flags, m.Flags...))
}

// compileC builds C or C++ files with flags, if they are stale. The output is called identifier
// in the build folder, and title in messages.
func (j *Job) compileC(ctx context.Context, identifier, title string, files, flags []string) (Result, error) {
	target := *j.Module
	target.Identifier = identifier
	target.LocalName = title
	target.Code = manifest.Code{Language: manifest.C, Entry: files, Flags: flags}
	if slices.ContainsFunc(files, func(file string) bool { return filepath.Ext(file) != ".c" }) {
		target.Language = manifest.CPP
	}
	job := *j
	job.Module = &target
	return job.compileIfStale(ctx)
}

// resourceLocation returns the resources of the FMU in folder as an FMI version wants them:
// a URI in FMI 2, and a path with a final separator in FMI 3.
func resourceLocation(version int, folder string) string {
	resources := filepath.Join(folder, "resources")
	if version == 2 {
		return (&url.URL{Scheme: "file", Path: filepath.ToSlash(resources)}).String()
	}
	return resources + string(filepath.Separator)
}

func describeCapabilities(model *fmu.Model) string {
	var words []string
	if model.UsesEventMode {
		words = append(words, "event-mode")
	}
	if model.HasVariableStep {
		words = append(words, "variable-step")
	}
	return strings.Join(words, " ")
}

// describeClocks returns KIND:REFERENCE:INTERVAL:SHIFT for each clock.
func describeClocks(clocks []fmu.Clock) string {
	var words []string
	for _, c := range clocks {
		words = append(words, fmt.Sprintf("%d:%d:%g:%g", c.Kind, c.Reference, c.Interval, c.Shift))
	}
	return strings.Join(words, " ")
}

// portArguments describes each of a module's ports, and then its parameters, in one argument each.
func portArguments(m *manifest.Module) []string {
	var arguments []string
	for i, input := range m.Inputs {
		arguments = append(arguments, describePort("in", input.Layout, m.FMU.Ports[i]))
	}
	for i, topic := range m.Topics {
		arguments = append(arguments, describePort("out", topic.Layout, m.FMU.Ports[len(m.Inputs)+i]))
	}
	return append(arguments, describePort("parameters", m.Parameters.Layout, m.FMU.Parameters))
}

// describePort returns the role, and then KIND:LENGTH:REFERENCE for each field. -1 is the reference of no variable.
func describePort(role string, layout message.Layout, variables []*fmu.Variable) string {
	words := []string{role}
	for i, field := range layout {
		reference := int64(-1)
		if variables[i] != nil {
			reference = int64(variables[i].Reference)
		}
		words = append(words, fmt.Sprintf("%d:%d:%d", uint8(field.Kind), field.Length, reference))
	}
	return strings.Join(words, " ")
}
