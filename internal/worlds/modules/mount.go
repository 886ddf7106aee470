package modules

import (
	"context"
	"fmt"
	"io"
	"path/filepath"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// resolveWorldModels settles the model version of each mounted world, so that a recording repeats
// under the versions that made it. Recordings of this world's model 1 list none, and used version 1.
func (s *Setup) resolveWorldModels() error {
	if s.WorldModels == nil {
		s.WorldModels = map[string]int{}
	}
	for _, m := range s.project.Modules {
		if m.World == "" {
			continue
		}
		newest := s.host.kindOf(m).Model
		switch recorded := s.WorldModels[m.World]; {
		case s.env.Model == 1:
			s.WorldModels[m.World] = 1
		case recorded < 1:
			s.WorldModels[m.World] = newest
		case recorded > newest:
			return source.Errorf("the run used model version %d of the %s world, and this Myriad has up to %d; "+
				"use a newer one", recorded, m.World, newest)
		}
	}
	return nil
}

// resolveShown finds the module whose world is shown. It leaves that nil if there is no choice to make.
func (s *Setup) resolveShown() error {
	var names []string
	for _, m := range s.project.Modules {
		if m.World != "" {
			names = append(names, m.Name)
		}
	}
	if s.Shown == "" {
		if len(names) < 2 {
			return nil
		}
		s.Shown = names[0]
		if s.env.Recorded == nil {
			s.shownNote = fmt.Sprintf("%d worlds run, and the viewer and a recording show only that of %s; "+
				"choose another with --show NAME", len(names), source.Quote(s.Shown))
		}
	}

	shown, err := s.project.Find(s.Shown)
	if err != nil || shown.World == "" {
		choices := source.Choices(s.Shown, names)
		return source.Errorf("--show: %s is no module with a World%s", source.Quote(s.Shown), choices)
	}
	s.shown = shown
	return nil
}

// mount builds the world that a manifest names. Relative paths in its Options start at the manifest.
// The files that it opens count as inputs of the whole run, so no output can replace one.
// Each instance gets a seed of its own.
func (s *Setup) mount(ctx context.Context, m *manifest.Module) (world.Mountable, error) {
	openBesideManifest := func(path string) (io.ReadCloser, error) {
		if !filepath.IsAbs(path) {
			path = filepath.Join(m.Folder(), path)
		}
		if err := s.env.Files.WillRead(path); err != nil {
			return nil, err
		}
		return source.Open(path)
	}
	seed := s.env.Seed
	if m.IsInstance() {
		seed = digest.Hash(0).Add(seed).Bytes([]byte(m.Name)).Sum()
	}
	return simulation.Mount(ctx, s.host.kindOf(m), m.Options, world.Env{
		Seed:    seed,
		Model:   s.WorldModels[m.World],
		Threads: s.env.Threads,
		Files:   world.NewFiles(openBesideManifest, false),
		Note:    s.env.Note,
		Warn:    s.env.Warn,
	})
}
