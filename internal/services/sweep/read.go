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
)

const (
	maxRuns     = 10_000_000
	usualTime   = time.Hour
	usualMemory = 4 << 30
)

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

func planOf(root *yamlfile.Node, path string) (_ *Plan, err error) {
	var r reader
	if !r.Version(root, FormatVersion) {
		return nil, r.Faults.Report(nil)
	}
	keys := r.Keys(root, "command", "flags", "parameters|params", "seeds", "inputs", "limits", "plots|plot", "slurm", "title", "version")
	if r.Folder, err = filepath.Abs(filepath.Dir(path)); err != nil {
		return nil, err
	}
	r.Title = cmp.Or(r.Text(keys["title"]), strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	r.readAxes(keys["parameters"], keys["seeds"])
	if r.Command = r.Reader.Words(keys["command"]); r.Command == nil {
		r.Fail(root, "want a command, such as: command: myriad lattice --shape cube:{size} -p flood")
	} else {
		r.completeCommand(keys["command"], keys["flags"], keys["parameters"])
	}
	r.readInputs(keys["inputs"])
	limits := r.Keys(keys["limits"], "time", "memory")
	r.Time = yamlfile.Value(&r.Reader, limits["time"], usualTime, parseWallTime)
	r.Memory = yamlfile.Value(&r.Reader, limits["memory"], usualMemory, source.ParseSize)
	for _, n := range keys["plots"].Each() {
		r.readPlot(n)
	}
	r.readSlurm(keys["slurm"])
	return &r.Plan, r.Faults.Report(nil)
}

// parseWallTime wants a unit, since no one would mean milliseconds here.
func parseWallTime(text string) (time.Duration, error) {
	d, err := source.ParseDuration(text)
	if _, notBare := source.ParseNumber(text); err != nil || notBare == nil || d == 0 {
		return 0, fmt.Errorf("got %s, want a time with its unit, such as 30s or 2h", source.Quote(text))
	}
	return d, nil
}

func (r *reader) completeCommand(command, flags, parameters *yamlfile.Node) {
	has := func(parts ...string) bool {
		return slices.ContainsFunc(r.Command, func(word string) bool {
			return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(word, part) })
		})
	}
	if flags == nil {
		if !has("{seed}") && (slices.Contains(r.Command, "-a") || has("--seed")) {
			r.Fail(command, "the sweep gives each run its seed; leave that flag out, and list the seeds")
		}
		for _, usual := range [][2]string{{"--headless", "--headless"}, {"--json", "--json"}, {"--speed", "--speed=max"}, {"--threads", "--threads=1"}, {"{seed}", "--seed={seed}"}} {
			if !has(usual[0]) {
				r.Command = append(r.Command, usual[1])
			}
		}
	} else { // the program may be none of ours, which would not name its inputs
		r.Command = append(r.Command, r.Reader.Words(flags)...)
		r.Inputs = slices.DeleteFunc(slices.Clone(r.Command[1:]), func(word string) bool { return !isFile(r.locate(word)) })
	}
	var names []string
	for i, a := range r.Axes {
		if names = append(names, a.Name); a.Name != seedAxis && !has("{"+a.Name+"}") {
			r.Faults.Fail(parameters.Keys[slices.IndexFunc(parameters.Keys, func(k source.Field) bool { return k.Text == names[i] })], "the command has no {%s}, so this would change nothing", a.Name)
		}
	}
	for _, word := range r.Command {
		for _, found := range place.FindAllString(word, -1) {
			if name := strings.Trim(found, "{}"); name != "" && r.axis(name) < 0 {
				r.Fail(command, "no parameter is named %s%s", source.Quote(name), source.Choices(name, names))
			}
		}
	}
}

func (r *reader) readInputs(list *yamlfile.Node) {
	for _, n := range list.Each() {
		found, err := glob(r.Folder, r.Text(n))
		if r.Inputs = append(r.Inputs, found...); err != nil || found == nil {
			r.Fail(n, "no file matches %s", source.Quote(n.Text))
		}
	}
}

var notInName = regexp.MustCompile(`[^\pL\d_]+`)

func (r *reader) readPlot(n *yamlfile.Node) {
	keys := r.Keys(n, "x", "y", "by", "log", "name", "title", "xlabel", "ylabel")
	p := Plot{X: r.Text(keys["x"]), Y: r.Text(keys["y"]), Title: r.Text(keys["title"]), XLabel: r.Text(keys["xlabel"]), YLabel: r.Text(keys["ylabel"]), By: r.Texts(keys["by"])}
	if p.X == "" || p.Y == "" {
		r.Fail(n, "a plot needs an x and a y, each a column of results.csv")
	}
	for i, name := range p.By {
		if r.axis(name) < 0 {
			r.Fail(keys["by"].Each()[i], "no parameter is named %s", source.Quote(name))
		}
	}
	for _, axes := range keys["log"].Each() {
		text := strings.ToLower(r.Text(axes))
		if p.IsLogX, p.IsLogY = p.IsLogX || strings.Contains(text, "x"), p.IsLogY || strings.Contains(text, "y"); strings.Trim(text, "xy, ") != "" {
			r.Fail(axes, "got %s, want x, y or xy", source.Quote(text))
		}
	}
	r.addPlot(p, r.Text(keys["name"]))
}

// addPlot gives a plot a file name of its own.
func (p *Plan) addPlot(plot Plot, name string) {
	name = strings.Trim(notInName.ReplaceAllString(cmp.Or(name, plot.Y+"-by-"+plot.X), "-"), "-")
	plot.Name = cmp.Or(name, "plot")
	for count := 2; slices.ContainsFunc(p.Plots, func(other Plot) bool { return strings.EqualFold(other.Name, plot.Name) }); count++ {
		plot.Name = fmt.Sprint(name, "-", count)
	}
	p.Plots = append(p.Plots, plot)
}

var slurmTime = regexp.MustCompile(`^(\d+-)?\d+(:\d+){0,2}$`)

func (r *reader) readSlurm(n *yamlfile.Node) {
	keys := r.Keys(n, "partition", "account", "time", "memory", "cpus", "tasks", "options")
	add := func(key, option string, parse func(string) (string, error)) {
		if value := yamlfile.Value(&r.Reader, keys[key], "", parse); value != "" {
			r.Slurm.Options = append(r.Slurm.Options, option+"="+value)
		}
	}
	asTyped := func(text string) (string, error) { return text, nil }
	add("partition", "--partition", asTyped)
	add("account", "--account", asTyped)
	add("time", "--time", func(text string) (string, error) {
		if slurmTime.MatchString(text) {
			return text, nil
		}
		d, err := parseWallTime(text)
		return fmt.Sprint(int((d + time.Minute - 1) / time.Minute)), err
	})
	add("memory", "--mem", func(text string) (string, error) {
		size, err := source.ParseSize(text)
		return fmt.Sprint((size+1<<20-1)>>20, "M"), err
	})
	count := func(text string) (int64, error) { return source.ParseWhole(text, 1, 1_000_000) }
	r.Slurm.CPUs, r.Slurm.Tasks = int(yamlfile.Value(&r.Reader, keys["cpus"], 1, count)), int(yamlfile.Value(&r.Reader, keys["tasks"], 100, count))
	r.Slurm.Options = append(r.Slurm.Options, r.Reader.Words(keys["options"])...)
}

var errTooMany = errors.New("that makes more runs than the limit of 10 million")
