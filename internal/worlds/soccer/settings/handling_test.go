package settings

import (
	"strings"
	"testing"

	"github.com/myriad/myriad/soccer"
)

func TestOnlyTheRealPresetsChangeBallHandling(t *testing.T) {
	asInGrSim := soccer.Handling{OnOffDribbler: true}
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
