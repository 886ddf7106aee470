package calibrate

import (
	"io"
	"os"
	"path/filepath"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/soccer"
)

const (
	settingsFile = "field.xml"
	plotFile     = "fit.png"
	// stockModelName is the one robot model that every grSim has, so it needs no file.
	stockModelName = "Parsian"
)

// fittedModelNames is indexed by team.
var fittedModelNames = [2]string{soccer.Blue: "Fitted-Blue", soccer.Yellow: "Fitted-Yellow"}

func modelFile(modelName string) string { return modelName + ".ini" }

// DeclareOutputs declares every file that Save may write into a folder.
func DeclareOutputs(files *world.Files, folder string) error {
	names := []string{settingsFile, plotFile}
	for _, modelName := range fittedModelNames {
		names = append(names, modelFile(modelName))
	}
	for _, name := range names {
		if err := files.WillWrite("--out", filepath.Join(folder, name)); err != nil {
			return err
		}
	}
	return nil
}

// Save writes the settings, the robots' models and a plot into a folder.
// It returns the paths that it has written, of which the settings' is the first.
func (r *Result) Save(folder string) (paths []string, err error) {
	type output struct {
		name  string
		write func(io.Writer) error
	}
	saved := r.Settings
	var modelOutputs []output
	for i := range saved.Teams {
		team := &saved.Teams[i]
		if team.Model == soccer.Parsian() {
			team.ModelName = stockModelName
			continue
		}
		team.ModelName = fittedModelNames[i]
		writeModel := func(out io.Writer) error { return settings.WriteRobot(out, team.Model, "From myriad soccer fit.") }
		modelOutputs = append(modelOutputs, output{name: modelFile(team.ModelName), write: writeModel})
	}
	writePlot := func(out io.Writer) error { return r.figure.Write(out, "png") }
	outputs := append([]output{{name: settingsFile, write: saved.WriteXML}}, modelOutputs...)
	outputs = append(outputs, output{name: plotFile, write: writePlot})

	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, err
	}
	for _, o := range outputs {
		path := filepath.Join(folder, o.name)
		if err := atomicfile.Write(path, o.write); err != nil {
			return paths, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}
