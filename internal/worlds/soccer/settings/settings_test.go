package settings

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/corpustest"
	"github.com/myriad/myriad/soccer"
)

// load reads the first of some files, which are given as names and contents.
func load(files ...string) (s Settings, notes string, err error) {
	s = Default()
	err = s.Load(files[0], func(path string) (io.ReadCloser, error) {
		for i := 0; i < len(files); i += 2 {
			if filepath.Clean(files[i]) == path {
				return io.NopCloser(strings.NewReader(files[i+1])), nil
			}
		}
		return nil, source.Errorf("no %s", path)
	}, func(note error) { notes += note.Error() + "\n" })
	return s, notes, err
}

// changes returns what differs from the defaults, on one line.
func changes(s Settings) string {
	text, _, _ := strings.Cut(s.Text(Default()), "\n[")
	return strings.Join(strings.Split(strings.TrimSpace(text), "\n")[2:], "; ")
}

// tree writes values, each given as "List/List/Key=value", in grSim's XML.
func tree(values ...string) string {
	text := "<VarXML>"
	for _, value := range values {
		path, content, _ := strings.Cut(value, "=")
		names := strings.Split(strings.Replace(path, "m/s", "m|s", 1), "/")
		for _, name := range names {
			text += `<Var name="` + strings.Replace(name, "|", "/", 1) + `">`
		}
		text += "\n " + content + " " + strings.Repeat("</Var>", len(names))
	}
	return text + "</VarXML>"
}

func TestGrSimsKeysAreMappedOrNamed(t *testing.T) {
	const ball = "Physics/Ball/"
	for _, c := range []struct{ xml, want, note string }{
		{tree("Physics/World/ODE time step=0.016667", ball+"Ball linear damping=0.004",
			ball+"Ball-ground slip=1.000000"), "", ""},
		{tree("Geometry/Game/Division=Division B", "Geometry/Field/Division B/Length=8,5",
			"Geometry/Field/Division A/Width=7"),
			"field.width = 7; game.division = B; field.length = 8.5", ""},
		{tree("Physics/World/Render FPS Cap=30", "Physics/World/Physics Time Step (s)=0.01"),
			"game.tick = 0.01; view.fps = 30", ""},
		{tree("Physics/World/Render FPS Cap=30", "Physics/World/Desired FPS=50"), "view.fps = 50", ""},
		{tree(ball + "Ball-ground friction=0.025"), "ball.roll = 0.35", "is taken as ball.roll = 0.35"},
		{tree(ball+"Ball-ground friction=0.1", ball+"Ball rolling deceleration (m/s^2)=0.2"), "ball.roll = 0.2",
			"friction has no effect"},
		{tree(ball + "Models/Straight-two-phase rolling acceleration=-0.4"), "ball.roll = 0.4", ""},
		{tree(ball + "Contact ball physics defaults=true"), "ball.roll = 0.35", ""},
		{tree(ball+"Contact ball physics defaults=true", ball+"Ball linear damping=0.004"), "ball.roll = 1.19",
			"damping = 0.004 is taken as"},
		{tree(ball + "Ball-ground bounce factor=0.6"), "ball.hop_height = 0.6; ball.bounce = 0.6",
			"is taken as ball.bounce"},
		{tree(ball + "Ball-ground slip=0.3"), "", `f.xml:1:46: "Physics/Ball/Ball-ground slip" = "0.3" has no effect`},
		{tree("Geometry/Field/Defense Radius=1", "Communication/Color Robot Blue=#123456"), "blue.color = #123456",
			"Defense Radius"},
		{strings.ReplaceAll(strings.ReplaceAll(tree("Geometry/Field/Length=9"), "Var ", "VarDouble "), "Var>",
			"VarDouble>"), "field.length = 9", ""},
	} {
		s, notes, err := load("f.xml", c.xml)
		got := changes(s)
		if err != nil || got != c.want || !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%s\ngot %q with the notes %q (%v), want %q and %q", c.xml, got, notes, err, c.want, c.note)
		}
	}
}

func TestARobotFileIsFoundBesideTheSettings(t *testing.T) {
	ini := "\uFEFF[Geometery]\r\nradius=0.08 ; smaller\r\nKickerZValue = 0.01\r\n" +
		"[Physics]\r\nBodymass = 1\r\nWhelMass=1\r\n[Actuation]\r\nLeftVelocityScale=0\r\n"
	s, notes, err := load("a/f.xml", tree("Geometry/Yellow Team=Ours"), "a/config/Ours.ini", ini)
	m := s.Teams[soccer.Yellow].Model
	if err != nil || m.Radius != 0.08 || m.Mass != 1.82 || m.Height != 0.13 || m.LeftGain != 1 {
		t.Fatalf("got %+v, %v", m, err)
	}
	for _, want := range []string{"Ours.ini:3:16: KickerZValue has no effect", `did you mean "WheelMass"`,
		"LeftVelocityScale cannot be"} {
		if !strings.Contains(notes, want) {
			t.Errorf("the notes lack %q:\n%s", want, notes)
		}
	}
}

func TestBadFilesAreRefusedWithThePlace(t *testing.T) {
	for want, files := range map[string][]string{
		"f:1:1: want grSim's settings":                 {"f", "<world/>"},
		"f: the file is empty":                         {"f", " \n"},
		"the file ends before":                         {"f", "<VarXML><Var>"},
		`f:1:47: Robots Count, our blue.robots: got "`: {"f", tree("Geometry/Game/Robots Count=17")},
		"found no Parsain.ini":                         {"f", tree("Geometry/Blue Team=Parsain")},
		`R.ini:1:10: Radius: got "wide"`:               {"f", tree("Geometry/Blue Team=R"), "R.ini", "Radius = wide"},
		"R.ini: the robot's radius is 90":              {"f", tree("Geometry/Blue Team=R"), "R.ini", "Radius = 90"},
		`f:2:12: unknown setting "ball.rol"; did you`:  {"f", "\nball.rol = 1"},
		"f:1:11: the file has format version 3":        {"f", "version = 3\n[model X]\nwings = 2"},
	} {
		s, _, err := load(files...)
		if !source.IsBadInput(err) || !strings.Contains(err.Error(), want) || changes(s) != "" {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTheFrozenFileOpensAndEveryWayOfSavingComesBack(t *testing.T) {
	s := Default()
	const want = "game.division = B; field.goal_width = 1.2; ball.roll = 0.31; blue.robots = 3; blue.color = #102030; " +
		"blue.model = Ours 2026; blue.wheel1 = 55; noise.on = true"
	if err := s.Load("testdata/v1.conf", nil, nil); err != nil || changes(s) != want ||
		s.Teams[soccer.Blue].Model.Radius != 0.085 {
		t.Fatalf("got %s (%v)", changes(s), err)
	}
	for _, text := range []string{s.Text(Default()), s.Listing()} {
		if again, _, err := load("f", text); err != nil || again.Listing() != s.Listing() {
			t.Errorf("from\n%s\ngot %s (%v)", text, changes(again), err)
		}
	}
	var xml, ini bytes.Buffer
	s.Teams[soccer.Yellow].Robots = 3
	if s.WriteXML(&xml) != nil || WriteRobot(&ini, s.Teams[soccer.Blue].Model, "ours") != nil {
		t.Fatal("cannot write")
	}
	again, notes, err := load("f.xml", xml.String(), "Ours 2026.ini", ini.String())
	if m := again.Teams[soccer.Blue].Model; err != nil || notes != "" || again.Ball != s.Ball ||
		*again.Field() != *s.Field() || m.ForwardGain != 0.97 {
		t.Errorf("from grSim's files got %s, with %q (%v)", changes(again), notes, err)
	}
}

func TestEveryPresetApplies(t *testing.T) {
	for _, p := range Presets {
		s := Default()
		s.Division = DivisionB
		if before := changes(s); s.ApplyPreset(p.Name) != nil || changes(s) == before {
			t.Errorf("%s gives %s", p.Name, changes(s))
		}
	}
}

func TestTheCorpusAgreesWithTheDefaultsAndTheBuiltInModels(t *testing.T) {
	corpus := corpustest.Path(t, "soccer") + "/"
	quiet := func(note error) { t.Errorf("unwanted note: %v", note) }
	s := Default()
	utama := Default()
	preset := Default()
	if err := s.Load(corpus+"settings/grsim-default.xml", nil, quiet); err != nil || changes(s) != "" {
		t.Errorf("grSim's defaults give %s (%v)", changes(s), err)
	}
	if err := utama.Load(corpus+"utama/Utama-Field-20261028.xml", nil, quiet); err != nil ||
		preset.ApplyPreset("utama") != nil || changes(utama) != changes(preset) {
		t.Errorf("the file gives %s (%v), and the preset %s", changes(utama), err, changes(preset))
	}
	paths, _ := filepath.Glob(corpus + "*/*.ini")
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		m, err := readRobot(bytes.NewReader(data), path, func(error) {})
		builtIn, _ := s.findModel(strings.TrimSuffix(filepath.Base(path), ".ini"))
		got := changes(*withBlueModel(m))
		want := changes(*withBlueModel(builtIn.RobotModel))
		if err != nil || got != want {
			t.Errorf("%s gives %s (%v), and the built-in model %s", path, got, err, want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(tree("Geometry/Blue Team=R", "Physics/Ball/Ball-ground friction=0.1"), "[a]\nRadius=0.08")
	f.Add("game.tick = 1/50\n[model X]\nmass = 2", "")
	f.Fuzz(func(t *testing.T, file, ini string) {
		if s, _, err := load("f", file, "R.ini", ini); err != nil && !source.IsBadInput(err) || s.Check() != nil {
			t.Errorf("got %v, and %s", err, changes(s))
		}
	})
}
