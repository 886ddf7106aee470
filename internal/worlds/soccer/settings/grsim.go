package settings

import (
	"bytes"
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/soccer"
)

// An importer applies one of grSim's XML files to the settings.
type importer struct {
	*Settings
	path  string
	files source.Opener
	note  func(error)
	// entries holds the file's values that have not been used yet, by their paths in lower case.
	entries map[string]entry
	// err is the first error.
	err error
}

// teamPaths holds the keys that name each team's robot model.
var teamPaths = [2]string{soccer.Blue: "Geometry/Blue Team", soccer.Yellow: "Geometry/Yellow Team"}

// formerPaths gives the paths that keys had in older versions of grSim, or have in some builds of the fork.
var formerPaths = map[string]string{
	"Physics/World/Desired FPS":        "Physics/World/Render FPS Cap",
	"Physics/World/ODE time step":      "Physics/World/Physics Time Step (s)",
	"Geometry/Game/Color Robot Blue":   netPath + "Color Robot Blue",
	"Geometry/Game/Color Robot Yellow": netPath + "Color Robot Yellow",
	"Geometry/Game/Robots Count":       "Geometry/Robots Count",
}

// ignoredDefaults lists the keys that have no effect here, with their default values, which need no warning.
var ignoredDefaults = map[string][]string{
	"free kick distance from defense area": {"0.7"},
	"synchronize ode with opengl":          {"false"},
	"auto reset turn-over":                 {"true"},
	"ball-ground slip":                     {"1", "0"},
	"show skybox":                          {"false"},
}

// pathInDivision returns the path that a field's key has in one division. It returns other paths unchanged.
func pathInDivision(path string, division int) string {
	if name, isField := strings.CutPrefix(path, fieldPath); isField {
		return fieldPath + "Division " + divisionNames[division] + "/" + name
	}
	return path
}

func (im *importer) read(data []byte) error {
	entries, err := readTree(data, im.path)
	if err != nil {
		return err
	}
	im.entries = entries
	im.readKeys()
	im.readTeams()
	im.convertBallPhysics()
	im.noteUnusedEntries()
	return im.err
}

// readKeys applies the entries that correspond directly to one of our keys.
func (im *importer) readKeys() {
	// Entries are removed only at the end, because one entry gives the size of both teams.
	var used []string
	applyFirst := func(k key, paths ...string) {
		for _, path := range paths {
			if e, found := im.entries[strings.ToLower(path)]; found {
				im.set(e, k.name, e.Text)
				break
			}
		}
		used = append(used, paths...)
	}

	for _, k := range keys() {
		if k.grSimPath == "" {
			continue
		}
		// For a field's key, this path is that of files from before 2018, which have only one field.
		applyFirst(k, k.grSimPath, formerPaths[k.grSimPath])
		if strings.HasPrefix(k.grSimPath, fieldPath) {
			chosen := im.Division
			for division := range im.Fields {
				im.Division = division
				applyFirst(k, pathInDivision(k.grSimPath, division))
			}
			im.Division = chosen
		}
	}
	for _, path := range used {
		im.take(path)
	}
}

// fail keeps an error, unless there is an earlier one.
func (im *importer) fail(err error) { im.err = cmp.Or(im.err, err) }

// set changes one of our settings on behalf of an entry.
func (im *importer) set(e entry, name, value string) {
	if err := im.Set(name, value); err != nil {
		im.fail(e.Pos.Errorf("%s, our %v", e.name, err))
	}
}

// take removes the entry at a path, and returns it.
func (im *importer) take(path string) (entry, bool) {
	path = strings.ToLower(path)
	e, found := im.entries[path]
	delete(im.entries, path)
	return e, found
}

// readTeams loads each team's model. The file also lists the models that could be chosen, and
// those are loaded too if their files are at hand.
func (im *importer) readTeams() {
	isTried := map[string]bool{}
	for team, path := range teamPaths {
		for _, other := range slices.Sorted(maps.Keys(im.entries)) {
			if !strings.HasPrefix(other, strings.ToLower(path)+"/") {
				continue
			}
			// Room is left for the two models that are chosen.
			choice, _ := im.take(other)
			if !isTried[choice.Text] && len(isTried) < maxModels-len(teamPaths) {
				isTried[choice.Text] = true
				_ = im.loadModel(choice.Text, func(error) {}) // A bad file that is not chosen must not stop the run.
			}
		}

		chosen, isGiven := im.take(path)
		if !isGiven {
			continue
		}
		im.fail(im.loadModel(chosen.Text, im.note))
		if _, found := im.findModel(chosen.Text); !found {
			im.fail(chosen.Pos.Errorf("found no %s.ini beside this file, in config or in ../config%s",
				chosen.Text, source.Choices(chosen.Text, im.modelNames())))
		}
		im.set(chosen, soccer.Team(team).String()+".model", chosen.Text)
	}
}

// loadModel adds the model from the first NAME.ini that it finds. It is no error if there is none.
func (im *importer) loadModel(name string, note func(error)) error {
	for _, folder := range []string{".", "config", "../config"} {
		path := filepath.Join(filepath.Dir(im.path), folder, name+".ini")
		data, err := im.files.ReadAll(path, MaxFileSize)
		if err != nil {
			source.NoteInput(path) // A sweep must notice if the file appears later.
			continue
		}
		model, err := readRobot(bytes.NewReader(data), path, note)
		if err == nil {
			im.addModel(name, model)
		}
		return err
	}
	return nil
}

// noteUnusedEntries names the remaining entries, in the order of the file.
func (im *importer) noteUnusedEntries() {
	byPosition := func(a, b entry) int { return cmp.Or(a.Pos.Line-b.Pos.Line, a.Pos.Col-b.Pos.Col) }
	for _, e := range slices.SortedFunc(maps.Values(im.entries), byPosition) {
		value := strings.ToLower(e.Text)
		if x, err := parseNumber(value); err == nil {
			value = formatNumber(x)
		}
		isDefault := slices.Contains(ignoredDefaults[strings.ToLower(e.name)], value)
		// grSim lists the choices of an enumeration as children that are named by numbers.
		isChoice := strings.Trim(e.name, "0123456789") == ""
		if !isDefault && !isChoice {
			im.note(e.Pos.Errorf("%s = %s has no effect", source.Quote(e.section+e.name), source.Quote(e.Text)))
		}
	}
}
