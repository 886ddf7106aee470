package sweep

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// journalFolder holds the journals, in JSON Lines. Each process appends to a journal of its own.
// So nothing needs a lock, on any shared disk, and a kill can cut only a last line, which is ignored.
const journalFolder = "runs"

// An entry is one line of a journal, and has one of its fields set. The header comes first, and
// an input comes before the results that depend on it.
type entry struct {
	Header *header    `json:"header,omitempty"`
	Input  *inputHash `json:"input,omitempty"`
	Result *result    `json:"result,omitempty"`
}

type header struct {
	Version int      `json:"version"`
	Command []string `json:"command"`
}

// The ways in which a run ends.
const (
	statusOK      = "ok"
	statusFailed  = "failed"
	statusTimeout = "timeout"
	statusMemory  = "memory"
)

// A result is the outcome of one run.
type result struct {
	// Values holds the parameters and the seed. They identify the run, and its number does not,
	// so a sweep can grow and keep what it has.
	Values map[string]string `json:"values"`
	Status string            `json:"status"`
	Error  string            `json:"error,omitempty"`
	// Model is the model version that the run reported, or 0.
	Model   int     `json:"model_version,omitempty"`
	Wall    float64 `json:"wall_s"`
	CPU     float64 `json:"cpu_s"`
	PeakMiB float64 `json:"peak_mib"`
	// Output is the JSON object that the run printed.
	Output json.RawMessage `json:"output,omitempty"`
}

// modelVersion returns 1 for a run that reported none, as no run did in journals of version 1.
func (r *result) modelVersion() int { return max(r.Model, 1) }

// A runReport holds the keys of a run's output that the sweep itself uses.
type runReport struct {
	Digest string `json:"digest"`
	Ending string `json:"ending"`
	Model  int    `json:"model_version"`
}

func (r *result) report() runReport {
	var fields runReport
	// Another program may print none of these keys, or give them other types. They then stay empty.
	_ = json.Unmarshal(r.Output, &fields)
	return fields
}

// A journalWriter appends to one journal. Any goroutine may use it.
type journalWriter struct {
	mutex    sync.Mutex
	file     *os.File
	syncedAt time.Time
}

// createJournal begins a journal whose name sorts by time, and which no other process has.
func createJournal(p *Plan, out string) (*journalWriter, error) {
	folder := filepath.Join(out, journalFolder)
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, err
	}
	name := fmt.Sprintf("%s-%08x.jsonl", time.Now().UTC().Format("20060102-150405.000"), rand.Uint32())
	file, err := os.OpenFile(filepath.Join(folder, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	j := &journalWriter{file: file, syncedAt: time.Now()}
	return j, j.add(entry{Header: &header{Version: ResultsVersion, Command: p.Command}})
}

// add appends an entry. It syncs at most once a second, so a machine that is lost takes little with it.
func (j *journalWriter) add(e entry) error {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	if err := json.NewEncoder(j.file).Encode(e); err != nil {
		return err
	}
	if time.Since(j.syncedAt) < time.Second {
		return nil
	}
	j.syncedAt = time.Now()
	return j.file.Sync()
}

func (j *journalWriter) close() error { return errors.Join(j.file.Sync(), j.file.Close()) }
