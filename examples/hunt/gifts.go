package main

import (
	"fmt"
	"time"

	"github.com/myriad/myriad/lattice"
)

var giftsProgram = lattice.Define(&gifts{}, lattice.Options{
	Summary: "gives each neighbour a coin, and sends it again until it is thanked", Shared: &params{}, Finish: checkGifts,
})

type gifts struct {
	coins          int
	unthanked, had uint16 // a bit for each port
}

type giftNote struct{ isThanks bool }

// patience is longer than any delay on a link.
const patience = time.Second

func (g *gifts) Start(m *lattice.Module[giftNote]) {
	for port := range m.Neighbors() {
		g.coins, g.unthanked = g.coins-1, g.unthanked|1<<port
	}
	g.OnTimer(m, giftNote{})
}

func (g *gifts) OnTimer(m *lattice.Module[giftNote], _ giftNote) {
	for port := range m.Neighbors() {
		if g.unthanked>>port&1 == 1 {
			m.Send(port, giftNote{})
		}
	}
	if g.unthanked != 0 {
		m.SetTimer(patience, giftNote{})
	}
}

func (g *gifts) Receive(m *lattice.Module[giftNote], from lattice.Port, note giftNote) {
	if note.isThanks {
		g.unthanked &^= 1 << from
		return
	}
	// The bug: when the thanks are lost, the same coin comes again.
	if g.had>>from&1 == 0 || !m.Shared().(*params).IsFixed {
		g.coins, g.had = g.coins+1, g.had|1<<from
	}
	m.SetNumber(g.coins)
	m.Send(from, giftNote{isThanks: true})
}

func checkGifts(e *lattice.Ensemble) error {
	sum := 0
	for v := range e.Modules() {
		sum += v.State().(*gifts).coins
	}
	if sum != 0 {
		return fmt.Errorf("the ensemble is richer by %d", sum)
	}
	return nil
}
