package cli

import (
	"io"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/record"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/mount"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/internal/worlds/swarm"
)

// mountable lists the worlds that a manifest can mount.
var mountable = map[string]manifest.World{
	record.Lattice: {Refresh: manifest.Hertz(1000), Topics: mount.Topics},
	record.Soccer:  {Refresh: manifest.Hertz(60), Topics: match.Topics, Controls: match.Controls},
	record.Swarm:   {Refresh: manifest.Hertz(1), Topics: swarm.Topics, Controls: swarm.Controls},
}

// mount builds a module's world from its Options, which are that world's own flags. Their files are beside the manifest.
func (a *App) mount(m *manifest.Module, seed uint64, programs *catalog) (world.Mountable, error) {
	beside := func(path string) string {
		if path == "" || filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(m.Folder(), path)
	}
	files := func(path string) (io.ReadCloser, error) { return source.Open(beside(path)) }
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	var build func() (world.Mountable, error)
	switch m.World {
	case record.Soccer:
		var f settingsFlags
		var rest matchFlags
		f.addWithSet(flags)
		rest.add(flags)
		build = func() (world.Mountable, error) {
			f.file, rest.scenario, rest.imported = beside(f.file), beside(rest.scenario), beside(rest.imported)
			s, err := a.settingsOf(&f, settings.Default())
			if err != nil {
				return nil, err
			}
			return rest.build(seed, withSettings(&s))
		}
	case record.Swarm:
		var f swarmSetup
		f.add(flags)
		build = func() (world.Mountable, error) { return f.build(seed, 0, files, a.warn) }
	default:
		build = a.latticeMount(flags, seed, files, programs)
	}
	if err := flags.Parse(m.Options); err != nil {
		return nil, source.Errorf("Options: %v", err)
	} else if flags.NArg() > 0 {
		return nil, source.Errorf("Options: unexpected %s", source.Quote(flags.Arg(0)))
	}
	return build()
}

func (a *App) latticeMount(flags *pflag.FlagSet, seed uint64, files source.Opener, programs *catalog) func() (world.Mountable, error) {
	var file worldFlags
	faults := faultFlags{Settings: engine.Settings{Seed: seed, KeepsTime: true}}
	file.add(flags)
	faults.add(flags)
	name := flags.StringP("program", "p", programs.defaultName(), "")
	flags.StringArrayVar(&faults.Params, "set", nil, "")
	return func() (world.Mountable, error) {
		definition, err := programs.choose(*name, faults.Params, files, a.warn)
		if err != nil {
			return nil, err
		}
		c, err := a.load(&file, config.Options{Fallback: definition.Family, Seed: seed, Files: file.opener(files, func() *family.Family { return definition.Family }, seed)})
		if err == nil {
			err = faults.complete(c, files)
		}
		if err != nil {
			return nil, err
		}
		w, err := definition.New(c, faults.Settings)
		if err != nil {
			return nil, err
		}
		return mount.New(w), nil
	}
}
