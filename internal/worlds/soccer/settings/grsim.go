package settings

import (
	"bytes"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/xmlscan"
	"github.com/myriad/myriad/soccer"
)

// An importer reads one of grSim's settings files.
type importer struct {
	*Settings
	path  string
	files source.Opener
	note  func(error)
	// entries are by path, in lower case, and are taken out as they are used.
	entries map[string]entry
	err     error
}

// formerPaths gives the places that keys have had, or that some builds of the fork give them.
var formerPaths = map[string]string{
	"Physics/World/Desired FPS":        "Physics/World/Render FPS Cap",
	"Physics/World/ODE time step":      "Physics/World/Physics Time Step (s)",
	"Geometry/Game/Color Robot Blue":   netPath + "Color Robot Blue",
	"Geometry/Game/Color Robot Yellow": netPath + "Color Robot Yellow",
	"Geometry/Game/Robots Count":       "Geometry/Robots Count",
}

// idleDefaults are the keys that mean nothing here, with the values at which they are not worth a word.
var idleDefaults = map[string][]string{
	"free kick distance from defense area": {"0.7"}, "synchronize ode with opengl": {"false"}, "auto reset turn-over": {"true"},
	"ball-ground slip": {"1", "0"}, "show skybox": {"false"},
}

func (im *importer) read(data []byte) (err error) {
	if im.entries, err = readTree(data, im.path); err != nil {
		return err
	}
	var used []string
	apply := func(k key, paths ...string) {
		isSet := false
		for _, path := range paths {
			if e, has := im.entries[strings.ToLower(path)]; has && !isSet {
				isSet = true
				im.set(e, k.name, e.Text)
			}
			used = append(used, strings.ToLower(path))
		}
	}
	for _, k := range keys() {
		if name, isField := strings.CutPrefix(k.grSim, fieldPath); isField {
			apply(k, k.grSim) // before 2018 there was one field
			chosen := im.Division
			for im.Division = range im.Fields {
				apply(k, fieldPath+"Division "+"AB"[im.Division:im.Division+1]+"/"+name)
			}
			im.Division = chosen
		} else if k.grSim != "" {
			apply(k, k.grSim, formerPaths[k.grSim])
		}
	}
	for _, path := range used {
		delete(im.entries, path)
	}
	im.readTeams()
	im.mapBall()
	im.nameTheRest()
	return im.err
}

func (im *importer) set(e entry, name, value string) {
	if err := im.Set(name, value); err != nil && im.err == nil {
		im.err = e.Pos.Errorf("%s, our %v", e.name, err)
	}
}

func (im *importer) take(path string) (entry, bool) {
	e, has := im.entries[strings.ToLower(path)]
	delete(im.entries, strings.ToLower(path))
	return e, has
}

// readTeams loads the chosen models, and those of the other choices whose files are at hand.
func (im *importer) readTeams() {
	for team, path := range []string{"Geometry/Blue Team", "Geometry/Yellow Team"} {
		for _, other := range slices.Sorted(maps.Keys(im.entries)) {
			if strings.HasPrefix(other, strings.ToLower(path)+"/") {
				choice, _ := im.take(other)
				_ = im.loadModel(choice.Text, func(error) {}) // a file that is not chosen must not stop the run
			}
		}
		e, has := im.take(path)
		if !has {
			continue
		}
		if err := im.loadModel(e.Text, im.note); err != nil && im.err == nil {
			im.err = err
		} else if _, found := im.findModel(e.Text); !found && im.err == nil {
			im.err = e.Pos.Errorf("found no %s.ini beside this file, in config or in ../config%s", e.Text, source.Choices(e.Text, im.modelNames()))
		}
		im.set(e, soccer.Team(team).String()+".model", e.Text)
	}
}

func (im *importer) loadModel(name string, note func(error)) error {
	for _, folder := range []string{".", "config", "../config"} {
		path := filepath.Join(filepath.Dir(im.path), folder, name+".ini")
		data, err := im.files.ReadAll(path, MaxFileSize)
		if err != nil {
			continue
		}
		model, err := readRobot(bytes.NewReader(data), path, note)
		if err == nil {
			im.addModel(namedModel{name, model})
		}
		return err
	}
	return nil
}

// frictionFor returns what makes upstream's ball roll with a deceleration. At its usual 0.05 that is 0.7 m/s².
func frictionFor(roll float64) float64 { return roll * (0.05 / 0.7) }

// mapBall turns what a team has tuned in ODE's terms into the published model. A tuned model key has the last word.
func (im *importer) mapBall() {
	const (
		usualFriction, usualDamping = 0.05, 0.004
		forkRoll                    = 0.35
		odeSteps                    = 5 // in a tick
	)
	number := func(name string, usual float64) (entry, float64, bool) {
		e, has := im.take(ballPath + name)
		x, err := parseNumber(e.Text)
		if has && err != nil && im.err == nil {
			im.err = e.Pos.Errorf("%s: %v", name, err)
		}
		return e, x, has && err == nil && x != usual
	}
	mapTo := func(e entry, name string, x float64) {
		im.set(e, name, formatNumber(x))
		im.note(e.Pos.Errorf("%s = %s is taken as %s = %.4g", e.name, e.Text, name, x))
	}
	usual := soccer.DefaultConfig().Ball
	marker, _ := im.take(ballPath + "Contact ball physics defaults")
	isMigrated, _ := source.ParseBool(marker.Text)
	rolling, roll, hasRoll := number("Ball rolling deceleration (m/s^2)", math.NaN())
	switch friction, grip, isTuned := number("Ball-ground friction", usualFriction); {
	case hasRoll:
		im.set(rolling, "ball.roll", formatNumber(max(roll, 0.001)))
		fallthrough
	case im.Ball.Roll != usual.Roll:
		if isTuned && math.Abs(grip/frictionFor(im.Ball.Roll)-1) > 1e-6 {
			im.note(friction.Pos.Errorf("%s has no effect, since the file gives a rolling deceleration", friction.name))
		}
	case isTuned:
		mapTo(friction, "ball.roll", max(grip/frictionFor(1), 0.001))
	case isMigrated:
		im.Ball.Roll = forkRoll
	}
	// ODE takes this share of the speed away in each of its steps. We take as much as that does at 1 m/s.
	for i, name := range []string{"Ball linear damping", "Ball angular damping"} {
		if e, damping, isTuned := number(name, 0); isTuned && (isMigrated || damping != usualDamping) {
			share := [...]float64{im.Ball.Switch, 1 - im.Ball.Switch}[i]
			mapTo(e, "ball.roll", im.Ball.Roll+damping*share*odeSteps/im.Tick)
		}
	}
	if im.Ball.Bounce != usual.Bounce && im.Ball.HopHeight == usual.HopHeight {
		im.Ball.HopHeight = min(im.Ball.Bounce, 0.99)
		im.note(source.Pos{File: im.path}.Errorf("Ball-ground bounce factor is taken as ball.bounce and ball.hop_height = %g", im.Ball.HopHeight))
	}
}

func (im *importer) nameTheRest() {
	for _, e := range slices.SortedFunc(maps.Values(im.entries), func(a, b entry) int { return (a.Pos.Line-b.Pos.Line)<<16 + a.Pos.Col - b.Pos.Col }) {
		value := strings.ToLower(e.Text)
		if x, err := parseNumber(value); err == nil {
			value = formatNumber(x)
		}
		if isChoice := strings.Trim(e.name, "0123456789") == ""; !isChoice && !slices.Contains(idleDefaults[strings.ToLower(e.name)], value) {
			im.note(e.Pos.Errorf("%s = %s has no effect", source.Quote(e.section+e.name), source.Quote(e.Text)))
		}
	}
}

// readTree returns every value in a file, by its path in lower case.
func readTree(data []byte, path string) (map[string]entry, error) {
	entries, scanner := map[string]entry{}, xmlscan.New(bytes.NewReader(data), path)
	var open []entry
	for hasRoot := false; ; {
		t, err := scanner.Next()
		switch {
		case err != nil:
			return nil, err
		case t.Kind == xmlscan.Done && hasRoot:
			return entries, nil
		case t.Kind == xmlscan.Done, t.Kind == xmlscan.Start && len(open) == 0 && !strings.EqualFold(t.Name, "VarXML"):
			return nil, t.Pos.Errorf("want grSim's settings, whose root is <VarXML>")
		case t.Kind == xmlscan.Start:
			e := entry{Field: source.Field{Pos: t.Pos}}
			for _, a := range t.Attrs {
				if strings.EqualFold(a.Name, "name") && len(open) > 0 {
					e.name = strings.TrimSpace(a.Value)
				}
			}
			if hasRoot = true; len(open) > 1 {
				parent := open[len(open)-1]
				e.section = parent.section + parent.name + "/"
			}
			open = append(open, e)
		case t.Kind == xmlscan.Text && len(open) > 0:
			open[len(open)-1].Text += strings.TrimSpace(t.Text)
		case t.Kind == xmlscan.End:
			if e := open[len(open)-1]; e.Text != "" && e.name != "" {
				entries[strings.ToLower(e.section+e.name)] = e
			}
			open = open[:len(open)-1]
		}
	}
}
