package sweep

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/myriad/myriad/internal/input/source"
)

// A dataset is the results of one sweep, as a plot sees them.
type dataset struct {
	// name stands in the legend, if a plot has several datasets.
	name string
	// Of another sweep's plan, only the axes are known.
	*Plan
	// successes yields the values on each axis, and the output, of each run that succeeded.
	successes iter.Seq2[[]string, []cell]
}

// datasetsOf returns the sweep's own results, and then those that a plot lays over them.
func (c *collector) datasetsOf(plot *Plot) ([]*dataset, error) {
	out, err := filepath.Abs(c.Out)
	if err != nil {
		return nil, err
	}
	own := &dataset{name: filepath.Base(out), Plan: c.Plan}
	own.successes = func(yield func([]string, []cell) bool) {
		for run, r := range c.each {
			if r.Status == statusOK && !yield(c.valuesOf(run), c.cellsOf(r)) {
				return
			}
		}
	}

	datasets := []*dataset{own}
	for _, folder := range plot.Against {
		// One file may list all the folders that it is run into.
		if filepath.Clean(c.resolve(folder)) == out {
			continue
		}
		other, err := readDataset(filepath.Join(c.resolve(folder), ResultsFile), append([]string{plot.X}, plot.Y...))
		if err != nil {
			return nil, source.Errorf("plot %s: %v", plot.Name, err)
		}
		other.name = filepath.Clean(folder)
		datasets = append(datasets, other)
	}
	return datasets, nil
}

// readDataset reads some columns of another sweep's table of results. The table is all that it needs,
// so that sweep may have had any command, binary and model version.
func readDataset(path string, columns []string) (*dataset, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, source.Unreadable(path, err)
	}
	defer file.Close()
	rows := csv.NewReader(file)
	header, _ := rows.Read() // A header that cannot be read has no status.
	status := slices.Index(header, "status")
	if status < 2 || header[status-1] != seedAxis {
		return nil, source.Pos{File: path}.Errorf("want a sweep's table, with the columns run, seed and status")
	}

	d := &dataset{Plan: &Plan{}}
	isListed := map[[2]string]bool{}
	for _, name := range header[1:status] {
		d.Axes = append(d.Axes, Axis{Name: name})
	}
	var values [][]string
	var outputs [][]cell
	for {
		row, err := rows.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, source.Unreadable(path, err)
		}
		for i, value := range row[1:status] {
			if axis := &d.Axes[i]; !isListed[[2]string{axis.Name, value}] {
				isListed[[2]string{axis.Name, value}] = true
				axis.Values = append(axis.Values, value)
			}
		}
		if row[status] == statusOK {
			values = append(values, slices.Clone(row[1:status]))
			outputs = append(outputs, numbersIn(header, row, columns))
		}
	}

	d.successes = func(yield func([]string, []cell) bool) {
		for i := range values {
			if !yield(values[i], outputs[i]) {
				return
			}
		}
	}
	return d, nil
}

// numbersIn returns some columns of a row as numbers. As in a run's output, true is 1 and false is 0.
func numbersIn(header, row, columns []string) (cells []cell) {
	for _, column := range columns {
		i := slices.Index(header, column)
		if i < 0 {
			continue
		}
		number, err := strconv.ParseFloat(row[i], 64)
		switch {
		case row[i] == "true":
			number = 1
		case row[i] == "false":
			number = 0
		case err != nil:
			number = math.NaN()
		}
		cells = append(cells, cell{column: column, number: number})
	}
	return cells
}

// sharedParameter returns a parameter with the values that it has in any dataset.
func sharedParameter(datasets []*dataset, name string) Axis {
	shared := Axis{Name: name}
	isListed := map[string]bool{}
	for _, d := range datasets {
		i := d.axisIndex(name)
		if i < 0 {
			continue
		}
		for _, value := range d.Axes[i].Values {
			if !isListed[value] {
				isListed[value] = true
				shared.Values = append(shared.Values, value)
			}
		}
	}
	return shared
}
