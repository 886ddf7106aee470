package viewer

import (
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
)

// A timedTitle is the run's title from a time on.
type timedTitle struct {
	from time.Duration
	text string
}

// settingsChangeTime returns the time of the last of some changes that a new setting could have
// caused: a new decor, or a body that came or went. A scenario changes settings with no command.
func settingsChangeTime(changes *scene.Changes) (at time.Duration, isFound bool) {
	at = scene.BeforeStart
	for _, snapshot := range changes.Snapshots {
		if snapshot.Decor != nil {
			at = snapshot.At
			isFound = true
		}
	}
	for i := range changes.Places {
		at = max(at, changes.Places[i].At)
		isFound = true
	}
	return at, isFound
}

// followSettings reads a tunable world's settings again, if an update may have changed them.
func (v *Viewer) followSettings(changes *scene.Changes, hasCommand bool) {
	if !v.isTunable {
		return
	}
	at, mayHaveChanged := settingsChangeTime(changes)
	if hasCommand {
		at = changes.Time
	}
	// One pending request is enough, since it runs before the world advances again.
	if (hasCommand || mayHaveChanged) && !v.isReadingSettings {
		err := v.control.Visit(func(w world.World) { v.readSettings(w, at) })
		v.isReadingSettings = err == nil
	}
}

// readSettings notes the world's settings and title, as they are from a time on. It runs on the
// run's goroutine.
func (v *Viewer) readSettings(w world.World, from time.Duration) {
	v.isReadingSettings = false
	tunable, _ := world.As[world.Tunable](w)
	settings := tunable.Settings()

	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.shared.settings = &settingsReport{Type: "settings", Settings: settings}
	// A world that is mounted on a bus does not name the whole run.
	if titled, isTitled := world.As[world.Titled](w); isTitled && v.stage.Graph == nil {
		title := titled.Title()
		if title != v.shared.titleAt(from) {
			v.shared.titles = append(v.shared.titles, timedTitle{from: from, text: title})
		}
	}
	v.wakeTabs()
}

// titleAt returns the world's own title at a time. It is empty if the world has none.
func (s *sharedState) titleAt(at time.Duration) string {
	for _, title := range slices.Backward(s.titles) {
		if title.from <= at {
			return title.text
		}
	}
	return ""
}
