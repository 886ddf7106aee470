package latticecmd

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/report"
	"github.com/myriad/myriad/internal/worlds/lattice"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/loads"
)

const loadsHelp = `Tell whether the modules stand on the floor at z = 0, their margin against tipping, and each
bond's load as a share of what breaks it. The numbers are those of BlinkyBlocks, unless --hardware
or --hardware-set gives others. The exit code is 1 if the ensemble tips, falls or breaks.`

// listedBonds is the number of bonds in the summary.
const listedBonds = 5

type loadsFlags struct {
	setup      lattice.Setup
	seed       command.Seed
	withTarget bool
	bonds      bool
	json       bool
}

// loadsCommand returns "myriad lattice loads".
func loadsCommand(c *command.Context) *cobra.Command {
	var f loadsFlags
	cmd := &cobra.Command{
		Use:   "loads",
		Short: "Tell whether an ensemble stands, tips or breaks",
		Long:  loadsHelp,
		Example: `  myriad lattice loads -c crane.xml --with-target
  myriad lattice loads -c mug.xml -k C3D --hardware-set mass_kg=0.002 --bonds > bonds.tsv`,
		Args: command.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := checkConfigFlags(cmd, &f.setup); err != nil {
				return err
			}
			return runLoads(cmd.Context(), c, &f)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	f.setup.AddConfigFlags(flags)
	command.AddSeedFlag(flags, &f.seed)
	flags.BoolVar(&f.withTarget, "with-target", false, "put a module into each cell of the target as well")
	f.setup.Hardware.AddProfileFlags(flags)
	flags.BoolVar(&f.bonds, "bonds", false, "list every bond, tab-separated or in the JSON object")
	flags.BoolVar(&f.json, "json", false, "print the results as one JSON object")
	return cmd
}

// runLoads prints the analysis, and then returns a collapse as an error.
func runLoads(ctx context.Context, c *command.Context, f *loadsFlags) error {
	env := c.Env()
	env.Seed = f.seed.Value
	result, err := f.setup.FindLoads(ctx, env, f.withTarget)
	if err != nil {
		return err
	}

	switch {
	case f.json:
		err = loadsObject(result, f).Write(c.Stdout)
	case f.bonds:
		err = writeBonds(c.Stdout, result)
	default:
		err = writeLoadsSummary(c.Stdout, filepath.Base(f.setup.Config), result)
	}
	return errors.Join(err, result.Collapse())
}

// loadsObject returns the JSON report, in which a NaN becomes null.
func loadsObject(result *loads.Result, f *loadsFlags) report.Object {
	var worstBond any
	if worst := result.WorstBond(); worst != nil {
		worstBond = bondObject(result, worst)
	}
	parts := make([]report.Object, len(result.Parts))
	for i := range parts {
		parts[i] = partObject(result, &result.Parts[i])
	}
	object := report.Object{
		{Key: "family", Value: f.setup.Family},
		{Key: "modules", Value: len(result.Cells)},
		{Key: "stands", Value: result.Stands()},
		{Key: "breaks", Value: result.Breaks()},
		{Key: "max_load", Value: result.MaxLoad()},
		{Key: "worst_bond", Value: worstBond},
		{Key: "margin_m", Value: result.Margin()},
		{Key: "deflection_m", Value: result.Deflection()},
		{Key: "parts", Value: parts},
	}
	if !f.bonds {
		return object
	}

	bonds := make([]report.Object, len(result.Bonds))
	for i := range bonds {
		bonds[i] = bondObject(result, &result.Bonds[i])
	}
	return append(object, report.Field{Key: "bonds", Value: bonds})
}

func coordinatesOf(cell grid.Cell) [3]int32 { return [3]int32{cell.X, cell.Y, cell.Z} }

func bondObject(result *loads.Result, bond *loads.Bond) report.Object {
	return report.Object{
		{Key: "from", Value: coordinatesOf(result.Cells[bond.A])},
		{Key: "to", Value: coordinatesOf(result.Cells[bond.B])},
		{Key: "load", Value: bond.Load},
		{Key: "tension_n", Value: bond.Tension},
		{Key: "moment_nm", Value: bond.Moment},
	}
}

func partObject(result *loads.Result, part *loads.Part) report.Object {
	var margin any
	if part.Verdict != loads.Falls {
		margin = part.Margin
	}
	return report.Object{
		{Key: "cell", Value: coordinatesOf(result.Cells[part.Modules[0]])},
		{Key: "modules", Value: len(part.Modules)},
		{Key: "verdict", Value: part.Verdict.String()},
		{Key: "margin_m", Value: margin},
	}
}

func writeBonds(out io.Writer, result *loads.Result) error {
	table := bufio.NewWriter(out)
	fmt.Fprintln(table, "from\tto\tload\ttension_n\tmoment_nm")
	for _, bond := range result.Bonds {
		fmt.Fprintf(table, "%v\t%v\t%.6g\t%.6g\t%.6g\n",
			result.Cells[bond.A], result.Cells[bond.B], bond.Load, bond.Tension, bond.Moment)
	}
	return table.Flush()
}

// writeLoadsSummary prints the verdict and the worst bonds for a person.
func writeLoadsSummary(out io.Writer, title string, result *loads.Result) error {
	modules := source.Number(float64(len(result.Cells)))
	if len(result.Parts) > 1 {
		modules += ", in " + source.Plural(len(result.Parts), "part")
	}
	lines := [][2]string{{"verdict", result.Outcome()}, {"modules", modules}}
	if margin := result.Margin(); !math.IsNaN(margin) {
		lines = append(lines, [2]string{"margin against tipping", loads.Millimeters(margin)})
	}
	page := report.NewPage(out, source.Printable(title))
	if len(result.Bonds) == 0 {
		page.Lines(lines...)
		return page.Write(out)
	}

	page.Lines(append(lines,
		[2]string{"greatest load", fmt.Sprintf("%.3f", result.MaxLoad())},
		[2]string{"greatest deflection", loads.Millimeters(result.Deflection())},
	)...)
	rows := [][]string{{"worst bonds", "load", "tension (N)", "moment (N mm)"}}
	for _, bond := range result.WorstBonds(listedBonds) {
		rows = append(rows, []string{
			fmt.Sprintf("%v to %v", result.Cells[bond.A], result.Cells[bond.B]),
			withDecimals(bond.Load, 3),
			withDecimals(bond.Tension, 2),
			withDecimals(1000*bond.Moment, 1),
		})
	}
	page.Table(rows)
	return page.Write(out)
}

// withDecimals writes a number, with no minus sign if it rounds to zero.
func withDecimals(x float64, decimals int) string {
	if math.Abs(x) < math.Pow10(-decimals)/2 {
		x = 0
	}
	return fmt.Sprintf("%.*f", decimals, x)
}
