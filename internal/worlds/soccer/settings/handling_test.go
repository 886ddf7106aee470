package settings

import (
	"strings"
	"testing"

	"github.com/myriad/myriad/soccer"
)

func TestOnlyTheRealPresetsChangeBallHandling(t *testing.T) {
	asInGrSim := soccer.Handling{NoRPMCurve: true}
	asOnAField := soccer.Handling{CatchSpeed: 4, Backspin: 1.05, KickAddsVelocity: true, FlatFront: true}
	for _, preset := range Presets {
		want := asInGrSim
		if preset.Name == "realistic" || preset.Name == "real-handling" {
			want = asOnAField
		}
		s := Default()
		check(t, s.ApplyPreset(preset.Name))
		check(t, s.Assign("blue.model=RoboIME2012"))
		stored, err := s.AsStored()
		check(t, err)
		for _, squad := range stored.Config().Teams {
			if squad.Handling != want {
				t.Errorf("%s gives %+v, want %+v", preset.Name, squad.Handling, want)
			}
		}
	}
}

func TestBadBallHandlingIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"blue.catch_speed = -1":        "catch speed is -1",
		"yellow.backspin = 1000":       "backspin is 1000",
		"blue.rpm_curve = sometimes":   "blue.rpm_curve",
		"[model Ours]\nbackspin = 1.0": "belongs to a team",
	} {
		s := Default()
		if err := s.Read(strings.NewReader(text), "ours.conf"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestTheFrozenFileOfVersion2OpensAndComesBack(t *testing.T) {
	s := Default()
	check(t, s.Load("testdata/v2.conf", nil, nil))
	blue, yellow := s.Teams[soccer.Blue], s.Teams[soccer.Yellow]
	want := soccer.Handling{NoRPMCurve: true, CatchSpeed: 3.5, Backspin: 1.05, KickAddsVelocity: true, FlatFront: true}
	if blue.Handling != want || blue.Model.GripRPM != 3000 || yellow.Handling != (soccer.Handling{}) ||
		s.Division != DivisionB || s.Vision.Lines != LinesAsInRules {
		t.Fatalf("got %s", changes(s))
	}
	for _, text := range []string{s.Text(Default()), s.Listing()} {
		if again, _, err := load("f", text); err != nil || again.Listing() != s.Listing() {
			t.Errorf("from\n%s\ngot %s (%v)", text, changes(again), err)
		}
	}
}

func TestAnOlderFileWithItsOwnGripRPMKeepsTheRPMCurve(t *testing.T) {
	for _, c := range []struct {
		files     []string
		wantCurve bool
	}{
		{files: []string{"f", "version = 1\nblue.grip_rpm = 3000"}, wantCurve: true},
		{files: []string{"f", "blue.model = Ours\n[model Ours]\ngrip_rpm = 3000"}, wantCurve: true},
		{files: []string{"f", tree("Geometry/Blue Team=R"), "R.ini", "DribblerGripRPM = 3000"}, wantCurve: true},
		{files: []string{"f", tree("Geometry/Blue Team=R"), "R.ini", "DribblerGripRPM = 1000"}},
		{files: []string{"f", "version = 1\nblue.grip_rpm = 1000"}},
		{files: []string{"f", "[Blue]\nRPM-curve = false\ngrip_rpm = 3000"}},
		{files: []string{"f", "version = 2\nblue.grip_rpm = 3000"}},
	} {
		s, _, err := load(c.files...)
		check(t, err)
		if s.Teams[soccer.Blue].Handling.NoRPMCurve == c.wantCurve || !s.Teams[soccer.Yellow].Handling.NoRPMCurve {
			t.Errorf("%q gives %s", c.files, changes(s))
		}
	}
}
