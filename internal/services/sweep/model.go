package sweep

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// ModelVariable is set in a run's environment to the model version of the results so far.
// With it, a newer release carries on a sweep under the model that the sweep began with.
const ModelVariable = "MYRIAD_MODEL_VERSION"

// modelVersions holds the model version of the results so far, by subcommand. A parameter may
// choose the world, and each world has versions of its own.
type modelVersions map[string]int

// add stores the model version of a run's result. It is an error if earlier results have another.
func (m modelVersions) add(words []string, r *result) error {
	if r.Status != statusOK {
		return nil
	}
	key := subcommandOf(words)
	if old, isKnown := m[key]; isKnown && old != r.modelVersion() {
		return source.Errorf("the results so far have model version %d, a later run has model version %d, and %s",
			old, r.modelVersion(), mixingAdvice)
	}
	m[key] = r.modelVersion()
	return nil
}

// environment returns the variable that asks a command for the model version so far, if there is one.
func (m modelVersions) environment(words []string) []string {
	if version, isKnown := m[subcommandOf(words)]; isKnown {
		return []string{fmt.Sprint(ModelVariable, "=", version)}
	}
	return nil
}

// subcommandOf returns the words of a command before its first flag, such as "myriad demo castle".
func subcommandOf(words []string) string {
	if i := slices.IndexFunc(words, func(word string) bool { return strings.HasPrefix(word, "-") }); i >= 0 {
		words = words[:i]
	}
	return strings.Join(words, " ")
}

// isStockBinary reports whether this is Myriad as it is released. A user's own binary also holds
// their programs, which no model version covers.
func isStockBinary() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && info.Path == "github.com/myriad/myriad/cmd/myriad"
}

// AcceptNewRelease lets this binary carry on a sweep that another release of Myriad began, and
// reports whether that was needed. If runs are missing, it first repeats the quickest finished
// run. It is an error if that gives another model version or another digest.
func (r *Results) AcceptNewRelease(ctx context.Context) (bool, error) {
	original := r.hashes[input{Name: ownBinary, IsProgram: true}]
	if original == "" || !isStockBinary() {
		return false, nil
	}
	path, err := os.Executable()
	if err != nil {
		return false, err
	}
	current, err := HashFile(path)
	if err != nil || current == original || r.sameAs[current] == original {
		return false, err
	}
	r.sameAs[current] = original
	if r.Done == r.Runs() {
		return true, nil
	}
	return true, r.repeatQuickestRun(ctx)
}

// repeatQuickestRun returns an error unless this binary reproduces the quickest successful run.
func (r *Results) repeatQuickestRun(ctx context.Context) error {
	var quickest *result
	var quickestRun int
	var readErr error
	for run, stored := range r.all(ctx, &readErr) {
		if stored.Status == statusOK && (quickest == nil || stored.Wall < quickest.Wall) {
			quickest = stored
			quickestRun = run
		}
	}
	if readErr != nil {
		return readErr
	}
	if quickest == nil {
		return changedError(ownBinary)
	}

	repeated, err := r.execute(ctx, quickestRun, r.Batch().newWatcher(), r.models)
	if repeated == nil {
		return cmp.Or(err, ctx.Err())
	}
	if err := r.models.add(r.Words(quickestRun), repeated); err != nil {
		return err
	}
	digest := quickest.report().Digest
	if repeated.Status != statusOK || digest == "" || repeated.report().Digest != digest {
		return changedError(ownBinary)
	}
	return nil
}
