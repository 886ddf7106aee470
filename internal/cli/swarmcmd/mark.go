package swarmcmd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/worlds/swarm"
	"github.com/myriad/myriad/internal/worlds/swarm/exercise"
)

type markFlags struct {
	goalFlags
	setup swarm.Flags
	seed  command.Seed
	jobs  int
	table string
	json  bool
}

// markCommand returns "myriad swarm mark".
func markCommand(c *command.Context) *cobra.Command {
	var f markFlags
	cmd := &cobra.Command{
		Use:   "mark FOLDER|FILE...",
		Short: "Mark a folder of students' programs against goals, into one table",
		Long: "Run every answer on the same robots, with the same seed, and judge it against the goals.\n\n" +
			"An answer that is faulty or endless gets its row like any other. " +
			"The exit code is 0 if the table was made, whatever the marks.",
		Example: `  myriad swarm mark answers --env arena.txt --robots start.csv --goal "all in home from 50"`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				return command.UsageError(cmd, "name the folder of answers")
			}
			if len(f.goals) == 0 {
				return command.UsageError(cmd, `give at least one --goal, such as "all in home from 50"`)
			}
			return mark(cmd.Context(), c, &f, paths)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	f.addGoalFlags(flags, "an answer passes if it meets each `GOAL`")
	flags.Lookup("steps").Usage = "run each answer for `N` steps (default: what the goals need)"
	flags.StringVar(&f.table, "csv", "", "write the table of marks to this `FILE`")
	flags.BoolVar(&f.json, "json", false, "print the marks as one JSON object")
	f.setup.Add(flags)
	flags.Lookup("program").Usage = "with `GROUP=FILE`, that group runs your own program and not the answer"
	command.AddSeedFlag(flags, &f.seed)
	command.AddJobsFlag(flags, &f.jobs)
	return cmd
}

// mark marks the answers under the paths, writes the table, and prints it.
func mark(ctx context.Context, c *command.Context, f *markFlags, paths []string) error {
	ctx, stop := command.UntilInterrupted(ctx)
	defer stop()

	config, answers, err := f.load(c, paths)
	if err != nil {
		return err
	}
	f.warnOfDoubts(c)
	task, err := exercise.New(ctx, *config, f.goals, f.stepCount())
	if err != nil {
		return err
	}
	marks, err := task.MarkAll(ctx, answers, f.jobs)
	if err != nil {
		return errors.New("the marking was interrupted, and no table was written")
	}

	if f.table != "" {
		write := func(out io.Writer) error { return exercise.WriteCSV(out, f.goals, marks) }
		if err := atomicfile.Write(f.table, write); err != nil {
			return source.Errorf("--csv: %v", err)
		}
	}
	if f.json {
		return f.marksAsJSON(marks).Write(c.Stdout)
	}
	return f.printMarks(c.Stdout, marks)
}

// load reads the exercise's files and finds the answers. It checks that --csv names none of them.
func (f *markFlags) load(c *command.Context, paths []string) (*swarm.Config, []exercise.Answer, error) {
	setup, err := f.setup.Setup()
	if err != nil {
		return nil, nil, err
	}
	for _, program := range setup.Programs {
		if program.Group == "" {
			return nil, nil, source.Errorf("-p: the answers are the program; give one of your own as GROUP=FILE")
		}
	}
	env := c.Env()
	env.Seed = f.seed.Value
	config, err := setup.LoadConfig(env)
	if err != nil {
		return nil, nil, err
	}

	answers, err := exercise.FindAnswers(paths, env.Files.OnDisk())
	if err != nil {
		return nil, nil, err
	}
	for _, answer := range answers {
		if err := env.Files.WillRead(answer.Path); err != nil {
			return nil, nil, err
		}
	}
	return config, answers, env.Files.WillWrite("--csv", f.table)
}

// printMarks prints one aligned line for each mark, and then the totals.
func (f *markFlags) printMarks(out io.Writer, marks []exercise.Mark) error {
	// Widths are in a terminal's columns, of which a Chinese character takes two and an accent none.
	nameWidth := len("answer")
	for i := range marks {
		nameWidth = max(nameWidth, ansi.StringWidth(exercise.OneLine(marks[i].Answer.Name)))
	}
	padded := func(name string) string { return name + strings.Repeat(" ", nameWidth-ansi.StringWidth(name)) }
	goalsWidth := len(fmt.Sprintf("%d of %[1]d", len(f.goals)))

	var text strings.Builder
	addRow := func(name string, result exercise.Result, goals, reason string) {
		row := fmt.Sprintf("%s  %-6s  %-*s  %s", padded(name), result, goalsWidth, goals, reason)
		text.WriteString(strings.TrimRight(row, " ") + "\n")
	}
	addRow("answer", "result", "goals", "reason")
	counts := map[exercise.Result]int{}
	for i := range marks {
		m := &marks[i]
		counts[m.Result()]++
		goals := fmt.Sprintf("%d of %d", m.GoalsMet(), len(f.goals))
		addRow(exercise.OneLine(m.Answer.Name), m.Result(), goals, exercise.OneLine(m.Reason()))
	}
	_, err := fmt.Fprintf(out, "%s\n%s, %d steps, seed %d: %d pass, %d fail, %d error\n",
		&text, source.Plural(len(marks), "answer"), f.stepCount(), f.seed.Value,
		counts[exercise.Pass], counts[exercise.Fail], counts[exercise.Error])
	return err
}

// marksAsJSON returns what --json prints.
func (f *markFlags) marksAsJSON(marks []exercise.Mark) report.Object {
	var rows []report.Object
	for i := range marks {
		m := &marks[i]
		rows = append(rows, report.Object{
			{Key: "answer", Value: m.Answer.Name},
			{Key: "result", Value: string(m.Result())},
			{Key: "goals_met", Value: m.GoalsMet()},
			{Key: "goals", Value: verdictsAsJSON(m.Verdicts)},
			{Key: "reason", Value: m.Reason()},
			{Key: "warning", Value: m.Warning()},
		})
	}
	return report.Object{
		{Key: "seed", Value: f.seed.Value},
		{Key: "steps", Value: f.stepCount()},
		{Key: "marks", Value: rows},
	}
}
