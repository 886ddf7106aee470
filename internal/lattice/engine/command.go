package engine

import (
	"fmt"
	"slices"

	"github.com/myriad/myriad/internal/lattice/config"
	"github.com/myriad/myriad/internal/source"
	"github.com/myriad/myriad/internal/world"
)

// Apply implements world.World. It takes "tap ID".
func (e *Engine[M]) Apply(c world.Command) (world.Reply, error) {
	if c.Verb != "tap" || len(c.Args) != 1 {
		return world.Reply{}, source.Errorf("got %s, want tap ID", source.Quote(c.Verb))
	}
	id, err := config.ParseID(c.Args[0])
	if err != nil {
		return world.Reply{}, source.Errorf("tap: %v", err)
	}
	module := int(id - 1)
	if ids := e.ensemble.Modules.IDs; ids != nil {
		module = slices.Index(ids, id)
	}
	if module < 0 || module >= e.ensemble.Len() {
		return world.Reply{}, source.Errorf("tap: there is no module %d", id)
	}
	lead, face := e.workers[0], NoPort
	lead.enter(e.window, e.limit)
	at := max(e.frontier, Micros(e.ensemble.Config.Family.StartTime)+1)
	*lead.post(at, uint32(module), e.ensemble.nextRank(uint32(module), noticeEvent)) = payload[M]{detail: detailOf(face, uint32(tapNotice))}
	return world.Reply{Text: fmt.Sprintf("tapped module %d", id)}, nil
}
