package simulation

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/record"
)

// A Recording is an open recording, with the means to run it again.
type Recording struct {
	*record.Recording
	kinds []*world.Kind
	env   world.Env
	// scratch is the temporary folder that holds an imported recording, or empty.
	scratch string
}

// OpenRecording opens a recording of one of the given kinds of world. Another simulator's
// recording is imported by running it. Of env, only the threads and the callbacks are used.
func OpenRecording(ctx context.Context, path string, kinds []*world.Kind, env world.Env) (*Recording, error) {
	r := &Recording{kinds: kinds, env: withDefaults(env)}
	file, err := r.importIfForeign(ctx, path)
	if err == nil {
		r.Recording, err = record.Open(file)
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(r.scratch))
	}
	r.Path = path
	if r.Warning != nil {
		r.env.Warn(r.Warning)
	}
	return r, nil
}

// Close closes the file, and removes it if it was made by an import.
func (r *Recording) Close() {
	// The file was only read, and the system clears temporary folders, so neither error matters.
	_ = r.Recording.Close()
	_ = os.RemoveAll(r.scratch)
}

// importIfForeign returns the path of a recording of ours that shows the given file.
func (r *Recording) importIfForeign(ctx context.Context, path string) (string, error) {
	for _, kind := range r.kinds {
		if kind.Importer == nil || !kind.Importer.Recognizes(path) {
			continue
		}
		var err error
		r.scratch, err = os.MkdirTemp("", "myriad-import")
		if err != nil {
			return "", err
		}
		imported := filepath.Join(r.scratch, filepath.Base(path))
		return imported, r.runImport(ctx, kind, path, imported)
	}
	return path, nil
}

// runImport runs another simulator's recording, and records that run.
func (r *Recording) runImport(ctx context.Context, kind *world.Kind, from, to string) error {
	env := r.env
	env.Seed = world.DefaultSeed
	env.Files = world.NewFiles(nil, true)
	setup, err := kind.Importer.Read(from, env)
	if err != nil {
		return err
	}
	s, err := Start(ctx, Spec{Kind: kind, Setup: setup, Env: env})
	if err != nil {
		return err
	}
	_, err = s.Run(ctx, Options{Recording: to})
	return errors.Join(err, s.Close())
}

// Kind returns the kind of the recorded world.
func (r *Recording) Kind() (*world.Kind, error) {
	for _, kind := range r.kinds {
		if kind.Name == r.Setup.World {
			return kind, nil
		}
	}
	return nil, r.errorf("it records the world %s, which this Myriad lacks; use a newer one",
		source.Quote(r.Setup.World))
}

// Spec returns the spec that repeats the recorded run, under the model version that made it.
func (r *Recording) Spec() (Spec, error) {
	kind, err := r.Kind()
	if err != nil {
		return Spec{}, err
	}
	if r.Setup.Model > kind.Model {
		return Spec{}, r.errorf("it was made with model version %d of the %s world, "+
			"and this Myriad has up to %d; use a newer one", r.Setup.Model, kind.Name, kind.Model)
	}
	files, err := r.Inputs()
	if err != nil {
		return Spec{}, err
	}
	setup, err := decodeSetup(kind, r.Setup, files)
	if err != nil {
		return Spec{}, r.errorf("this Myriad cannot repeat its set-up: %v", err)
	}

	_, end := r.Span()
	return Spec{Kind: kind, Setup: setup, Env: world.Env{
		Seed:    r.Setup.Seed,
		Model:   r.Setup.Model,
		Threads: r.env.Threads,
		Files:   files,
		Recorded: &world.Recorded{
			Path:      r.Path,
			Graph:     r.Stage.Graph,
			Messages:  r.Messages,
			End:       max(end, 0),
			HasFailed: r.Failure != "",
		},
		Note: r.env.Note,
		Warn: r.env.Warn,
	}}, nil
}

// Load loads the recorded set-up, so that replicas of the recorded world can be built.
func (r *Recording) Load() (*Loaded, error) {
	spec, err := r.Spec()
	if err != nil {
		return nil, err
	}
	return Load(spec)
}

// Analysis returns the analysis that the recorded set-up offers. It is nil if there is none, or
// if this Myriad cannot read the set-up.
func (r *Recording) Analysis() *scene.Analysis {
	spec, err := r.Spec()
	if err != nil {
		return nil
	}
	return world.AnalysisOf(spec.Setup)
}

// ShownWorld names the mounted world whose picture the recording holds, if the run had a choice of them.
func (r *Recording) ShownWorld() string {
	spec, err := r.Spec()
	if host, isHost := spec.Setup.(world.Host); err == nil && isHost {
		return host.ShownWorld()
	}
	return ""
}

// decodeSetup returns a recording's complete set-up. This is the one place where a set-up of
// format version 1 is migrated.
func decodeSetup(kind *world.Kind, recorded record.Setup, files *world.Files) (world.Setup, error) {
	if recorded.Version1 != nil {
		if kind.FromVersion1 == nil {
			return nil, errors.New("this world has no recordings of format version 1")
		}
		return kind.FromVersion1(*recorded.Version1, files)
	}
	setup := kind.NewSetup()
	decoder := json.NewDecoder(bytes.NewReader(recorded.Values))
	// A value that this release does not know could change the run, so it must not be ignored.
	decoder.DisallowUnknownFields()
	return setup, decoder.Decode(setup)
}

func (r *Recording) errorf(format string, args ...any) error {
	return source.Pos{File: r.Path}.Errorf(format, args...)
}
