package sweep

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/myriad/myriad/internal/input/source"
)

// An input is a file that results depend on. A program is named by the first word of the command.
type input struct {
	Name      string `json:"name"`
	IsProgram bool   `json:"program,omitempty"`
}

// absent takes the place of a hash for a file that a run looked for and did not find.
// If that file appears later, the input has changed.
const absent = "absent"

// An inputHash is an input with the hash of its contents.
type inputHash struct {
	input
	SHA256 string `json:"sha256"`
	// SameAs is set for a later release of Myriad. It is the hash of the binary that began the sweep.
	SameAs string `json:"same_as,omitempty"`
}

// identity returns the hash by which versions of an input are compared.
func (h inputHash) identity() string { return cmp.Or(h.SameAs, h.SHA256) }

// inputHashes holds the identity of each input that has been seen.
type inputHashes map[input]string

const mixingAdvice = "they are not to be mixed; give another --out, or --fresh to set them aside"

func changedError(what string) error {
	return source.Errorf("%s has changed since the results so far were made, and %s", what, mixingAdvice)
}

// add stores a hash. It is an error if the input is known with another.
func (h inputHashes) add(in inputHash) error {
	old, isKnown := h[in.input]
	switch {
	case !isKnown || old == in.identity():
		h[in.input] = in.identity()
		return nil
	case old == absent:
		return source.Errorf("%s has appeared since the results so far were made, and %s", in.Name, mixingAdvice)
	}
	return changedError(in.Name)
}

// sorted lists the hashes by name.
func (h inputHashes) sorted() []inputHash {
	var list []inputHash
	for in, hash := range h {
		list = append(list, inputHash{input: in, SHA256: hash})
	}
	slices.SortFunc(list, func(a, b inputHash) int { return strings.Compare(a.Name, b.Name) })
	return list
}

// An inputWatcher notices when an input changes. Any goroutine may use it.
type inputWatcher struct {
	plan *Plan
	// outputs lists files that no input may be.
	outputs []string
	// sameAs maps the hash of a later release to that of the binary which began the sweep.
	sameAs map[string]string
	// onFirstSight, if set, is called once for each input.
	onFirstSight func(inputHash) error

	mutex  sync.Mutex
	hashes inputHashes
	// seen holds each input's last state, which is nil for an absent file.
	// A file is hashed again only if its size or its time is new.
	seen map[input]fs.FileInfo
}

func (b *Batch) newWatcher() *inputWatcher {
	w := &inputWatcher{
		plan:    b.Plan,
		outputs: outputPaths(b.Out, b.Plan.Plots),
		sameAs:  b.SameAs,
		hashes:  inputHashes{},
		seen:    map[input]fs.FileInfo{},
	}
	for _, in := range b.Inputs {
		w.hashes[in.input] = in.SHA256
	}
	return w
}

// check returns an error if one of the inputs has changed, appeared or gone, or is an output.
func (w *inputWatcher) check(inputs ...input) error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for _, in := range inputs {
		if err := w.checkOne(in); err != nil {
			return err
		}
	}
	return nil
}

// checkOne does the work of check for one input. The caller holds the mutex.
func (w *inputWatcher) checkOne(in input) error {
	path, err := w.pathOf(in)
	if err != nil {
		return err
	}
	previous, wasSeen := w.seen[in]
	info, err := os.Stat(path)
	current := inputHash{input: in, SHA256: absent}
	switch {
	case err != nil:
		info = nil
	case !info.Mode().IsRegular():
		return nil
	case previous != nil && previous.Size() == info.Size() && previous.ModTime().Equal(info.ModTime()):
		return nil
	default:
		current.SHA256, err = HashFile(path)
		if err != nil {
			return source.Unreadable(path, err)
		}
		current.SameAs = w.sameAs[current.SHA256]
	}
	if err := w.hashes.add(current); err != nil {
		return err
	}
	w.seen[in] = info
	if wasSeen {
		return nil
	}

	if err := w.plan.checkOutputs(w.outputs, in); err != nil || w.onFirstSight == nil {
		return err
	}
	return w.onFirstSight(current)
}

func (w *inputWatcher) pathOf(in input) (string, error) {
	if in.IsProgram {
		return w.plan.programPath(in.Name)
	}
	return w.plan.resolve(in.Name), nil
}

// HashFile returns the SHA-256 of a file's contents, in hexadecimal.
func HashFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return fmt.Sprintf("%x", hash.Sum(nil)), err
}

// declaredInputs lists the inputs that are known before a run starts.
func (p *Plan) declaredInputs(run int) []input {
	inputs := []input{{Name: p.Words(run)[0], IsProgram: true}}
	for _, name := range p.Inputs {
		inputs = append(inputs, input{Name: name})
	}
	return inputs
}

// knownInputs lists the declared inputs, and those that the runs so far have reported.
func (r *Results) knownInputs() []input {
	inputs := r.declaredInputs(0)
	for _, in := range r.hashes.sorted() {
		inputs = append(inputs, in.input)
	}
	return inputs
}

// CheckInputs returns an error if the program is missing, or if a file that the results depend on
// has changed or would be overwritten.
func (r *Results) CheckInputs() error {
	if err := r.checkOutputs(r.Plots); err != nil {
		return err
	}
	return r.Batch().newWatcher().check(r.knownInputs()...)
}

// checkOutputs returns an error if the tables, the report or one of some plots would overwrite an input.
func (r *Results) checkOutputs(plots []Plot) error {
	inputs := r.knownInputs()
	// A file in the command is very likely an input, even if no run has reported it yet.
	for _, name := range r.filesAmong(r.Words(0)) {
		inputs = append(inputs, input{Name: name})
	}
	return r.Plan.checkOutputs(outputPaths(r.Out, plots), inputs...)
}
