package sweep

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// Results is an index of the runs of a plan that have a result in a folder. It holds only where
// each result is, so that millions of them fit in memory.
type Results struct {
	*Plan
	Out string
	// Done counts the runs with a result, and Failed those of them that did not succeed.
	Done, Failed int

	journals []journalReader
	// locations has an item for each run.
	locations []location
	// valueIndexes gives, for each axis, the index of each of its values.
	valueIndexes []map[string]int

	hashes inputHashes
	models modelVersions
	// sameAs maps the hash of a later release to that of the binary which began the sweep.
	sameAs map[string]string
}

// A journalReader remembers how far a journal has been read.
type journalReader struct {
	path   string
	offset int64
	// A journal's command and inputs count only once it has a result that belongs to the plan.
	command       []string
	pendingInputs []inputHash
}

// A location says in which journal, and at which byte, a run's result is.
type location struct {
	offset  int64
	journal int32
	exists  bool
	isOK    bool
}

// Open indexes the results in a folder, which need not exist.
func Open(ctx context.Context, p *Plan, out string) (*Results, error) {
	r := &Results{
		Plan:      p,
		Out:       out,
		locations: make([]location, p.Runs()),
		hashes:    inputHashes{},
		models:    modelVersions{},
		sameAs:    map[string]string{},
	}
	for _, axis := range p.Axes {
		indexes := make(map[string]int, len(axis.Values))
		for i, value := range axis.Values {
			indexes[value] = i
		}
		r.valueIndexes = append(r.valueIndexes, indexes)
	}
	return r, r.Refresh(ctx)
}

// Refresh indexes what has been added since the last call.
func (r *Results) Refresh(ctx context.Context) error {
	files, err := os.ReadDir(filepath.Join(r.Out, journalFolder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return source.Unreadable(r.Out, err)
	}
	for _, file := range files {
		path := filepath.Join(r.Out, journalFolder, file.Name())
		isKnown := slices.ContainsFunc(r.journals, func(j journalReader) bool { return j.path == path })
		if strings.HasSuffix(path, ".jsonl") && !isKnown {
			r.journals = append(r.journals, journalReader{path: path})
		}
	}
	for i := range r.journals {
		if err := r.readJournal(ctx, i); err != nil {
			return err
		}
	}
	return nil
}

// readJournal indexes a journal's new lines. A last line without its line end is left for later.
func (r *Results) readJournal(ctx context.Context, index int) error {
	j := &r.journals[index]
	file, err := os.Open(j.path)
	if err != nil {
		return source.Unreadable(j.path, err)
	}
	defer file.Close()
	lines := bufio.NewReader(io.NewSectionReader(file, j.offset, math.MaxInt64))
	for ctx.Err() == nil {
		line, err := lines.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return source.Unreadable(j.path, err)
		}
		if err := r.addLine(line, index); err != nil {
			return err
		}
		j.offset += int64(len(line))
	}
	return context.Cause(ctx)
}

// addLine takes the line at a journal's current offset.
func (r *Results) addLine(line []byte, journal int) error {
	j := &r.journals[journal]
	var e entry
	err := json.Unmarshal(line, &e)
	switch {
	case e.Header != nil && e.Header.Version > ResultsVersion:
		return source.Pos{File: j.path}.Errorf(
			"the results have format version %d, and this Myriad reads up to %d; use a newer one",
			e.Header.Version, ResultsVersion)
	case err != nil:
		// A power cut can leave a damaged line. Its run is done again.
	case e.Header != nil:
		j.command = e.Header.Command
	case e.Input != nil:
		j.pendingInputs = append(j.pendingInputs, *e.Input)
	case e.Result != nil:
		return r.addResult(e.Result, journal)
	}
	return nil
}

// runOf returns the number of the run with the given values, if the plan has one.
func (r *Results) runOf(values map[string]string) (run int, isPlanned bool) {
	for i, axis := range r.Axes {
		index, isKnown := r.valueIndexes[i][values[axis.Name]]
		if !isKnown {
			return 0, false
		}
		run = run*len(axis.Values) + index
	}
	return run, true
}

// addResult keeps a run's first success, or else its latest failure. It is an error if the result
// has another command, other inputs or another model version than those before it.
func (r *Results) addResult(stored *result, journal int) error {
	j := &r.journals[journal]
	if !slices.Equal(j.command, r.Command) {
		return changedError("the command")
	}
	run, isPlanned := r.runOf(stored.Values)
	if !isPlanned {
		return nil
	}
	if err := r.models.add(r.Words(run), stored); err != nil {
		return err
	}
	for _, in := range j.pendingInputs {
		if err := r.hashes.add(in); err != nil {
			return err
		}
		if in.SameAs != "" {
			r.sameAs[in.SHA256] = in.SameAs
		}
	}
	j.pendingInputs = nil

	previous := r.locations[run]
	if previous.isOK {
		return nil
	}
	if previous.exists {
		r.Done--
		r.Failed--
	}
	isOK := stored.Status == statusOK
	r.locations[run] = location{offset: j.offset, journal: int32(journal), exists: true, isOK: isOK}
	r.Done++
	if !isOK {
		r.Failed++
	}
	return nil
}

// ForgetFailures makes the runs that did not succeed pending again.
func (r *Results) ForgetFailures() {
	for run, l := range r.locations {
		if !l.isOK {
			r.locations[run] = location{}
		}
	}
	r.Done -= r.Failed
	r.Failed = 0
}

// pending lists the runs that have no result.
func (r *Results) pending() []int {
	var runs []int
	for run, l := range r.locations {
		if !l.exists {
			runs = append(runs, run)
		}
	}
	return runs
}

// all yields the results in the order of the runs. If one cannot be read, or ctx ends, it sets
// *failure and stops.
func (r *Results) all(ctx context.Context, failure *error) iter.Seq2[int, *result] {
	return func(yield func(int, *result) bool) {
		var reader resultReader
		defer reader.close()
		for run, l := range r.locations {
			if !l.exists {
				continue
			}
			stored, err := reader.read(r.journals[l.journal].path, l.offset)
			if err != nil || ctx.Err() != nil {
				*failure = cmp.Or(err, context.Cause(ctx))
				return
			}
			if !yield(run, stored) {
				return
			}
		}
	}
}

// A resultReader reads results by their locations. It keeps one journal open at a time, since
// there may be thousands.
type resultReader struct {
	file  *os.File
	lines bufio.Reader
}

// read returns the result on the line that begins at an offset.
func (r *resultReader) read(path string, offset int64) (*result, error) {
	if r.file == nil || r.file.Name() != path {
		r.close()
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		r.file = file
	}
	r.lines.Reset(io.NewSectionReader(r.file, offset, math.MaxInt64))
	line, _ := r.lines.ReadBytes('\n') // A line that is cut short fails as JSON.
	var e entry
	if json.Unmarshal(line, &e) != nil || e.Result == nil {
		return nil, fmt.Errorf("%s has changed while it was read", path)
	}
	return e.Result, nil
}

func (r *resultReader) close() {
	if r.file != nil {
		r.file.Close()
		r.file = nil
	}
}
