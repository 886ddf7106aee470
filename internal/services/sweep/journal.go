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

// journals is the folder of the results proper. Each process appends to a file of its own there, an entry to a line.
// So nothing needs a lock, on any shared disk, and a kill can tear only a last line, which is then ignored.
const journals = "runs"

// An entry holds one of these. A journal's first is its header, and an input comes before the results that rest on it.
type entry struct {
	Header *header   `json:"header,omitempty"`
	Input  *inputSum `json:"input,omitempty"`
	Result *result   `json:"result,omitempty"`
}

type header struct {
	Version int      `json:"version"`
	Command []string `json:"command"`
}

// The ways in which a run ends.
const (
	succeeded  = "ok"
	failed     = "failed"
	outOfTime  = "timeout"
	outOfSpace = "memory"
)

type result struct {
	// Values are the parameters' and the seed. They identify the run, so a sweep can grow and keep what it has.
	Values map[string]string `json:"values"`
	Status string            `json:"status"`
	Error  string            `json:"error,omitempty"`
	Wall   float64           `json:"wall_s"`
	CPU    float64           `json:"cpu_s"`
	Peak   float64           `json:"peak_mib"`
	// Output is the JSON object that the run printed.
	Output json.RawMessage `json:"output,omitempty"`
}

type journal struct {
	mutex  sync.Mutex
	file   *os.File
	synced time.Time
}

func newJournal(p *Plan, out string) (*journal, error) {
	name := fmt.Sprintf("%s-%08x.jsonl", time.Now().UTC().Format("20060102-150405.000"), rand.Uint32())
	if err := os.MkdirAll(filepath.Join(out, journals), 0o777); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(filepath.Join(out, journals, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	j := &journal{file: file, synced: time.Now()}
	return j, j.add(entry{Header: &header{FormatVersion, p.Command}})
}

func (j *journal) add(e entry) error {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	if err := json.NewEncoder(j.file).Encode(e); err != nil || time.Since(j.synced) < time.Second {
		return err
	}
	j.synced = time.Now()
	return j.file.Sync() // so that a lost machine takes little with it
}

func (j *journal) close() error { return errors.Join(j.file.Sync(), j.file.Close()) }
