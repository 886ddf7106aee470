package sweep

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/yamlfile"
	"github.com/myriad/myriad/internal/services/chart"
)

const (
	defaultTimeLimit   = time.Hour
	defaultMemoryLimit = 4 << 30
	defaultSlurmTasks  = 100
	mebibyte           = 1 << 20
)

// A reader fills a plan from a file, and collects all the faults that it finds.
type reader struct {
	yamlfile.Reader
	Plan
}

// Load reads a sweep's file.
func Load(path string) (*Plan, error) {
	root, err := yamlfile.Load(path)
	if err != nil {
		return nil, err
	}
	return planOf(root, path)
}

// planOf returns the plan in a parsed file.
func planOf(root *yamlfile.Node, path string) (*Plan, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	r := reader{Plan: Plan{Path: absolute, Folder: filepath.Dir(absolute)}}
	if !r.Version(root, FileVersion) {
		return nil, r.Faults.Report(nil)
	}
	keys := r.Keys(root,
		"command", "flags", "parameters|params", "seeds", "inputs", "limits", "plots|plot", "slurm", "title", "version")
	r.Title = cmp.Or(r.Text(keys["title"]), strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	r.readParameters(keys["parameters"])
	r.readSeeds(keys["seeds"])

	r.Command = r.Reader.Words(keys["command"])
	if r.Command == nil {
		r.Fail(root, "want a command, such as: command: myriad lattice --shape cube:{size} -p flood")
	} else {
		r.addFlags(keys["command"], keys["flags"])
		r.checkPlaceholders(keys["command"], keys["parameters"])
	}

	r.readInputs(keys["inputs"])
	limits := r.Keys(keys["limits"], "time", "memory")
	r.TimeLimit = yamlfile.Value(&r.Reader, limits["time"], defaultTimeLimit, parseWallTime)
	r.MemoryLimit = yamlfile.Value(&r.Reader, limits["memory"], defaultMemoryLimit, source.ParseSize)
	for _, node := range keys["plots"].Each() {
		r.readPlot(node)
	}
	r.readSlurm(keys["slurm"])
	r.WarnOfSplitNumbers(root)
	return &r.Plan, r.Faults.Report(func(warning error) { r.Warnings = append(r.Warnings, warning) })
}

// parseWallTime requires a unit. Elsewhere a bare number is milliseconds, which no one would mean here.
func parseWallTime(text string) (time.Duration, error) {
	_, err := source.ParseNumber(text)
	isBareNumber := err == nil
	duration, err := source.ParseDuration(text)
	if err != nil || isBareNumber || duration == 0 {
		return 0, fmt.Errorf("got %s, want a time with its unit, such as 30s or 2h", source.Quote(text))
	}
	return duration, nil
}

// defaultFlags are added to a command, each unless the command mentions a certain text already.
var defaultFlags = []struct{ flag, unless string }{
	{flag: "--headless", unless: "--headless"},
	{flag: "--json", unless: "--json"},
	{flag: "--speed=max", unless: "--speed"},
	{flag: "--threads=1", unless: "--threads"},
	{flag: "--seed={seed}", unless: "{seed}"},
}

func mentions(command []string, text string) bool {
	return slices.ContainsFunc(command, func(word string) bool { return strings.Contains(word, text) })
}

// withoutInnerCommands leaves out each flag's value that has flags of its own, as in --blue "./team --headless".
// Those belong to a program that the command starts.
func withoutInnerCommands(command []string) (own []string) {
	for i, word := range command {
		isValue := strings.HasPrefix(word, "--") || i > 0 && strings.HasPrefix(command[i-1], "--")
		if !isValue || !strings.Contains(word, " -") {
			own = append(own, word)
		}
	}
	return own
}

// seedFlag matches the end of a command's text before a {seed} that is the value of --seed or -a.
var seedFlag = regexp.MustCompile(`\s(--seed|-[A-Za-z]*a)[= ]?$`)

// passesSeed reports whether a command gives {seed} to the flag for it, or as a plain argument to a script
// that may do so.
func passesSeed(command []string) bool {
	for i, word := range command {
		before, _, hasSeed := strings.Cut(word, "{seed}")
		if !hasSeed || i == 0 {
			continue
		}
		isArgument := word == "{seed}" && !strings.HasPrefix(command[i-1], "-")
		if isArgument || seedFlag.MatchString(" "+command[i-1]+" "+before) {
			return true
		}
	}
	return false
}

// addFlags appends the file's flags to the command, or else the default flags.
func (r *reader) addFlags(command, flags *yamlfile.Node) {
	// Myriad hands the words after -- to the user's program, so its own flags go before them.
	if dashes := slices.Index(r.Command, "--"); dashes >= 0 && filepath.Base(r.Command[0]) == ownBinary {
		programArgs := slices.Clone(r.Command[dashes:])
		r.Command = r.Command[:dashes]
		defer func() { r.Command = append(r.Command, programArgs...) }()
	}
	if flags != nil {
		r.Command = append(r.Command, r.Reader.Words(flags)...)
		// A program that is not ours does not report its inputs, so take each word that names a file.
		r.Inputs = r.filesAmong(r.Command[1:])
		return
	}
	own := withoutInnerCommands(r.Command)
	setsSeed := slices.Contains(own, "-a") || mentions(own, "--seed")
	if setsSeed && !mentions(own, "{seed}") {
		r.Fail(command, "the sweep gives each run its seed; leave that flag out, and list the seeds")
	}
	if mentions(own, "{seed}") && !passesSeed(own) {
		r.Faults.Warn(command.Field, "the command has {seed}, so no --seed is added, and every run has the same "+
			"random numbers; to vary them, add --seed {seed}")
	}
	for _, d := range defaultFlags {
		if !mentions(own, d.unless) {
			r.Command = append(r.Command, d.flag)
		}
	}
}

// checkPlaceholders requires that each parameter has a placeholder, and each placeholder a parameter.
func (r *reader) checkPlaceholders(command, parameters *yamlfile.Node) {
	for _, axis := range r.parameters() {
		if !mentions(r.Command, "{"+axis.Name+"}") {
			key := slices.IndexFunc(parameters.Keys, func(k source.Field) bool { return k.Text == axis.Name })
			r.Faults.Fail(parameters.Keys[key], "the command has no {%s}, so this would change nothing", axis.Name)
		}
	}
	for _, word := range r.Command {
		for _, found := range placeholder.FindAllString(word, -1) {
			if name := strings.Trim(found, "{}"); name != "" && r.axisIndex(name) < 0 {
				r.Fail(command, "no parameter is named %s%s", source.Quote(name), source.Choices(name, namesOf(r.Axes)))
			}
		}
	}
}

func (r *reader) readInputs(patterns *yamlfile.Node) {
	for _, pattern := range patterns.Each() {
		found, err := glob(r.Folder, r.Text(pattern))
		if err != nil || found == nil {
			r.Fail(pattern, "no file matches %s", source.Quote(pattern.Text))
		}
		r.Inputs = append(r.Inputs, found...)
	}
}

// readPlot adds one item of the list of plots.
func (r *reader) readPlot(node *yamlfile.Node) {
	keys := r.Keys(node, "x", "y", "by", "log", "name", "title", "xlabel", "ylabel", "xrange", "yrange", "against")
	plot := Plot{
		Title:   r.Text(keys["title"]),
		X:       r.Text(keys["x"]),
		Y:       r.Texts(keys["y"]),
		XAxis:   chart.Axis{Label: r.Text(keys["xlabel"])},
		YAxis:   chart.Axis{Label: r.Text(keys["ylabel"])},
		By:      r.Texts(keys["by"]),
		Against: r.Texts(keys["against"]),
	}
	if plot.X == "" || len(plot.Y) == 0 {
		r.Fail(node, "a plot needs an x and a y, each a column of results.csv")
	}
	for i, name := range plot.By {
		if r.axisIndex(name) < 0 {
			r.Fail(keys["by"].Each()[i], "no parameter is named %s", source.Quote(name))
		}
	}
	for _, item := range keys["log"].Each() {
		letters := strings.ToLower(r.Text(item))
		plot.XAxis.IsLog = plot.XAxis.IsLog || strings.Contains(letters, "x")
		plot.YAxis.IsLog = plot.YAxis.IsLog || strings.Contains(letters, "y")
		if strings.Trim(letters, "xy, ") != "" {
			r.Fail(item, "got %s, want x, y or xy", source.Quote(letters))
		}
	}
	r.readAxisRange(keys["xrange"], &plot.XAxis)
	r.readAxisRange(keys["yrange"], &plot.YAxis)
	r.addPlot(plot, r.Text(keys["name"]))
}

// readAxisRange reads a range such as [0, 100] or [0, auto].
func (r *reader) readAxisRange(node *yamlfile.Node, axis *chart.Axis) {
	if !node.IsSet() {
		return
	}
	ends := node.Each()
	if len(ends) != 2 {
		r.Fail(node, "want the two ends of the axis, such as [0, 100] or [0, auto]")
		return
	}
	parseEnd := func(text string) (*float64, error) {
		if strings.EqualFold(text, "auto") {
			return nil, nil
		}
		end, err := source.ParseNumber(text)
		if err == nil && axis.IsLog && end <= 0 {
			err = errors.New("the ends of a logarithmic axis must be above 0")
		}
		return &end, err
	}
	axis.Min = yamlfile.Value(&r.Reader, ends[0], nil, parseEnd)
	axis.Max = yamlfile.Value(&r.Reader, ends[1], nil, parseEnd)
	if axis.Min != nil && axis.Max != nil && *axis.Min >= *axis.Max {
		r.Fail(node, "the first end of the axis must be below the second")
	}
}

var unsafeInFileName = regexp.MustCompile(`[^\pL\d_]+`)

// addPlot appends a plot, under a file name that is safe and that no other plot has.
func (p *Plan) addPlot(plot Plot, name string) {
	name = cmp.Or(name, strings.Join(plot.Y, "-and-")+"-by-"+plot.X)
	name = strings.Trim(unsafeInFileName.ReplaceAllString(name, "-"), "-")
	plot.Name = cmp.Or(name, "plot")
	hasSameName := func(other Plot) bool { return strings.EqualFold(other.Name, plot.Name) }
	for count := 2; slices.ContainsFunc(p.Plots, hasSameName); count++ {
		plot.Name = fmt.Sprint(name, "-", count)
	}
	p.Plots = append(p.Plots, plot)
}

// readSlurm turns the keys under slurm into options for sbatch.
func (r *reader) readSlurm(node *yamlfile.Node) {
	keys := r.Keys(node, "partition", "account", "time", "memory", "cpus", "tasks", "options")
	addOption := func(key, option string, convert func(string) (string, error)) {
		if value := yamlfile.Value(&r.Reader, keys[key], "", convert); value != "" {
			r.Slurm.Options = append(r.Slurm.Options, option+"="+value)
		}
	}
	asTyped := func(text string) (string, error) { return text, nil }
	addOption("partition", "--partition", asTyped)
	addOption("account", "--account", asTyped)
	addOption("time", "--time", slurmTime)
	addOption("memory", "--mem", slurmMemory)

	parseCount := func(text string) (int64, error) { return source.ParseWhole(text, 1, 1_000_000) }
	r.Slurm.CPUs = int(yamlfile.Value(&r.Reader, keys["cpus"], 1, parseCount))
	r.Slurm.Tasks = int(yamlfile.Value(&r.Reader, keys["tasks"], defaultSlurmTasks, parseCount))
	r.Slurm.Options = append(r.Slurm.Options, r.Reader.Words(keys["options"])...)
}

var slurmTimeSyntax = regexp.MustCompile(`^(\d+-)?\d+(:\d+){0,2}$`)

// slurmTime keeps a time in Slurm's own syntax, and rounds any other up to whole minutes.
func slurmTime(text string) (string, error) {
	if slurmTimeSyntax.MatchString(text) {
		return text, nil
	}
	duration, err := parseWallTime(text)
	return fmt.Sprint(int((duration + time.Minute - 1) / time.Minute)), err
}

// slurmMemory rounds a size up to whole mebibytes.
func slurmMemory(text string) (string, error) {
	size, err := source.ParseSize(text)
	return fmt.Sprint((size+mebibyte-1)/mebibyte, "M"), err
}
