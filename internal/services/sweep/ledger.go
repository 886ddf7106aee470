package sweep

import (
	"bufio"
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
	"time"

	"github.com/gofrs/flock"

	"github.com/myriad/myriad/internal/input/source"
)

// Ledger knows which runs of a plan have a result in a folder, and where. It holds no result itself.
type Ledger struct {
	*Plan
	Out string
	// Done counts the runs with a result, and Failed those of them that did not succeed.
	Done, Failed int

	books     []book
	places    []spot // by run
	positions []map[string]int
	sums      sums
}

// A book is a journal, as far as it has been read.
type book struct {
	path   string
	offset int64
	line   int
	// Its command and inputs count only once it has a result of the plan's.
	command []string
	inputs  []inputSum
}

type spot struct {
	offset        int64
	book          int32
	isThere, isOK bool
}

// Open reads the results in a folder, which need not exist.
func Open(p *Plan, out string) (*Ledger, error) {
	l := &Ledger{Plan: p, Out: out, places: make([]spot, p.Runs()), sums: sums{}}
	for _, a := range p.Axes {
		positions := make(map[string]int, len(a.Values))
		for i, value := range a.Values {
			positions[value] = i
		}
		l.positions = append(l.positions, positions)
	}
	return l, l.Refresh()
}

// Refresh reads what has been added since.
func (l *Ledger) Refresh() error {
	files, err := os.ReadDir(filepath.Join(l.Out, journals))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return source.Unreadable(l.Out, err)
	}
	for _, file := range files {
		path := filepath.Join(l.Out, journals, file.Name())
		if strings.HasSuffix(path, ".jsonl") && !slices.ContainsFunc(l.books, func(b book) bool { return b.path == path }) {
			l.books = append(l.books, book{path: path})
		}
	}
	for i := range l.books {
		if err := l.readBook(i); err != nil {
			return err
		}
	}
	return nil
}

func (l *Ledger) readBook(i int) error {
	b := &l.books[i]
	file, err := os.Open(b.path)
	if err != nil {
		return source.Unreadable(b.path, err)
	}
	defer file.Close()
	for lines := bufio.NewReader(io.NewSectionReader(file, b.offset, math.MaxInt64)); ; {
		line, err := lines.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return source.Unreadable(b.path, err)
		}
		var e entry
		damage := json.Unmarshal(line, &e)
		switch b.line++; {
		case e.Header != nil && e.Header.Version > FormatVersion:
			return source.Pos{File: b.path}.Errorf("the results have format version %d, and this Myriad reads up to %d; use a newer one", e.Header.Version, FormatVersion)
		case damage != nil: // a power cut can leave such a line; its run is done again
		case e.Header != nil:
			b.command = e.Header.Command
		case e.Input != nil:
			b.inputs = append(b.inputs, *e.Input)
		case e.Result != nil:
			if err := l.enter(e.Result, i); err != nil {
				return err
			}
		}
		b.offset += int64(len(line))
	}
}

// enter keeps a run's first success, or else its latest failure.
func (l *Ledger) enter(r *result, i int) error {
	b, run := &l.books[i], 0
	if !slices.Equal(b.command, l.Command) {
		return changed("the command")
	}
	for axis, a := range l.Axes {
		position, isPlanned := l.positions[axis][r.Values[a.Name]]
		if run = run*len(a.Values) + position; !isPlanned {
			return nil
		}
	}
	for _, in := range b.inputs {
		if err := l.sums.add(in); err != nil {
			return err
		}
	}
	b.inputs = nil
	old := l.places[run]
	if old.isOK {
		return nil
	} else if old.isThere {
		l.Done, l.Failed = l.Done-1, l.Failed-1
	}
	if l.places[run], l.Done = (spot{b.offset, int32(i), true, r.Status == succeeded}), l.Done+1; r.Status != succeeded {
		l.Failed++
	}
	return nil
}

// ForgetFailures makes the runs that did not succeed pending again.
func (l *Ledger) ForgetFailures() {
	for run, s := range l.places {
		if !s.isOK {
			l.places[run] = spot{}
		}
	}
	l.Done, l.Failed = l.Done-l.Failed, 0
}

// Pending lists the runs that have no result.
func (l *Ledger) Pending() (runs []int) {
	for run, s := range l.places {
		if !s.isThere {
			runs = append(runs, run)
		}
	}
	return runs
}

// results yields them in the order of the runs. If one cannot be read, it sets an error and stops.
func (l *Ledger) results(failure *error) iter.Seq2[int, *result] {
	return func(yield func(int, *result) bool) {
		var file *os.File
		defer func() { file.Close() }()
		lines := bufio.NewReaderSize(nil, 2048)
		for run, s := range l.places {
			if !s.isThere {
				continue
			}
			var err error
			if path := l.books[s.book].path; file == nil || file.Name() != path { // one at a time, since there may be thousands
				file.Close()
				file, err = os.Open(path)
			}
			var e entry
			if err == nil {
				lines.Reset(io.NewSectionReader(file, s.offset, math.MaxInt64))
				line, _ := lines.ReadBytes('\n') // what is cut short is no JSON
				err = json.Unmarshal(line, &e)
			}
			if err != nil || e.Result == nil {
				*failure = fmt.Errorf("%s has changed while it was read", l.books[s.book].path)
				return
			} else if !yield(run, e.Result) {
				return
			}
		}
	}
}

// Lock makes the folder, and keeps a second sweep from repeating the work of the first.
func Lock(out string) (unlock func() error, err error) {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return nil, source.Errorf("--out: %v", err)
	}
	lock := flock.New(filepath.Join(out, ".lock"))
	if isOurs, err := lock.TryLock(); err == nil && !isOurs { // some shared disks have no locks, and results are counted once all the same
		return nil, source.Errorf("another sweep is at work in %s; --status shows how far it is", out)
	}
	return lock.Unlock, nil
}

// SetAside moves a folder's results out of the way, and returns where to, if there were any.
func SetAside(out string) (string, error) {
	aside := filepath.Join(out, journals+time.Now().Format("-before-20060102-150405.000"))
	err := os.Rename(filepath.Join(out, journals), aside)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return aside, err
}
