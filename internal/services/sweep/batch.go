package sweep

import (
	"context"
	"errors"
	"maps"
	"sync"

	"github.com/myriad/myriad/internal/platform/parallel"
)

// Batch is a list of runs for one machine. It can be sent there as JSON.
type Batch struct {
	Plan *Plan
	Out  string
	Runs []int
	// Inputs, Models and SameAs describe the results so far, with which the new ones must agree.
	Inputs []inputHash
	Models modelVersions
	SameAs map[string]string
}

// Batch returns the runs that have no result yet.
func (r *Results) Batch() *Batch {
	return &Batch{
		Plan:   r.Plan,
		Out:    r.Out,
		Runs:   r.pending(),
		Inputs: r.hashes.sorted(),
		Models: maps.Clone(r.models),
		SameAs: r.sameAs,
	}
}

// Execute does the runs, up to jobs at a time, and appends each result to a new journal. After each
// it calls onResult, from one goroutine at a time. When ctx ends, the runs under way leave no result.
func (b *Batch) Execute(ctx context.Context, jobs int, onResult func(isOK bool)) error {
	if len(b.Runs) == 0 {
		return nil
	}
	journal, err := createJournal(b.Plan, b.Out)
	if err != nil {
		return err
	}
	watcher := b.newWatcher()
	watcher.onFirstSight = func(in inputHash) error { return journal.add(entry{Input: &in}) }

	// The runs read b.Models without the mutex, so new versions go into a copy.
	models := maps.Clone(b.Models)
	var mutex sync.Mutex
	store := func(run int, r *result) error {
		mutex.Lock()
		defer mutex.Unlock()
		if err := models.add(b.Plan.Words(run), r); err != nil {
			return err
		}
		if err := journal.add(entry{Result: r}); err != nil {
			return err
		}
		onResult(r.Status == statusOK)
		return nil
	}

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var firstErr error
	var once sync.Once
	parallel.Do(jobs, len(b.Runs), func(i int) {
		if ctx.Err() != nil {
			return
		}
		r, err := b.Plan.execute(ctx, b.Runs[i], watcher, b.Models)
		if r != nil {
			err = store(b.Runs[i], r)
		}
		if err != nil {
			once.Do(func() { firstErr = err })
			stop()
		}
	})
	return errors.Join(firstErr, journal.close())
}
