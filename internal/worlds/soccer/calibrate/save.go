package calibrate

import (
	"io"
	"os"
	"path/filepath"

	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/soccer"
)

// Save writes the settings, the robots' models and a plot into a folder. The settings come first among the paths that it returns.
func (r *Result) Save(folder string) (paths []string, err error) {
	write := func(name string, fill func(io.Writer) error) {
		if path := filepath.Join(folder, name); err == nil {
			paths, err = append(paths, path), atomicfile.Write(path, fill)
		}
	}
	err = os.MkdirAll(folder, 0o777)
	s := r.Settings
	for team, name := range []string{"Fitted-Blue", "Fitted-Yellow"} {
		if t := &s.Teams[team]; t.Model != soccer.Parsian() { // the one model that every grSim has
			t.ModelName = name
		} else {
			t.ModelName = "Parsian"
		}
	}
	write("field.xml", s.WriteXML)
	for _, t := range s.Teams {
		if t.ModelName != "Parsian" {
			write(t.ModelName+".ini", func(out io.Writer) error { return settings.WriteRobot(out, t.Model, "From myriad soccer fit.") })
		}
	}
	write("fit.png", func(out io.Writer) error { return r.Figure.Write(out, "png") })
	return paths, err
}
