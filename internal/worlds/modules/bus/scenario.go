package bus

import (
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// applyDueEvents carries out the scenario up to the current instant. An event between two instants
// waits for the later one, which makes no difference, as nothing happens in between.
func (b *Bus) applyDueEvents() {
	for len(b.events) > 0 && b.events[0].At <= b.now {
		event := &b.events[0]
		b.events = b.events[1:]
		for _, spec := range event.Subscriptions {
			if s := b.subscriptionOf[spec]; s != nil {
				s.isCut = event.Verb == manifest.Cut
			}
		}
		for _, spec := range event.Modules {
			m := b.moduleOf[spec]
			// A recording already lacks what the module did not publish.
			m.isFrozen = event.Verb == manifest.Freeze && !m.IsRecorded
		}
		for _, setting := range event.Settings {
			b.applySetting(setting)
		}
	}
}

// applySetting changes a parameter or a link. Project.Schedule has checked the value, so this cannot fail.
func (b *Bus) applySetting(setting manifest.Setting) {
	if setting.Subscription == nil {
		m := b.moduleOf[setting.Module]
		m.parameters, _ = setting.ApplyToParameters(m.parameters)
		m.hasNewParameters = true
	} else if s := b.subscriptionOf[setting.Subscription]; s != nil {
		_ = s.quality.Set(setting.Name, setting.Value)
	}
}
