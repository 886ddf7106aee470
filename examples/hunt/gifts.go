package main

import (
	"fmt"
	"time"

	"github.com/myriad/myriad/lattice"
)

var giftsProgram = lattice.Define(&gifts{}, lattice.Options{
	Summary: "gives each neighbour a coin, and sends it again until it is thanked",
	Shared:  &params{},
	Finish:  checkGifts,
})

type gifts struct {
	// coins counts the coins received, less those given.
	coins int
	// unthanked has a bit for each port whose neighbour has not yet thanked this module for its coin.
	unthanked uint16
	// received has a bit for each port from which a coin has come.
	received uint16
}

// A giftMessage is a coin, or the thanks for one.
type giftMessage struct{ isThanks bool }

// resendAfter is longer than any delay on a link.
const resendAfter = time.Second

func (g *gifts) Start(m *lattice.Module[giftMessage]) {
	for port := range m.Neighbors() {
		g.coins--
		g.unthanked |= 1 << port
	}
	g.OnTimer(m, giftMessage{})
}

// OnTimer sends a coin to every neighbour that has not thanked for one yet.
func (g *gifts) OnTimer(m *lattice.Module[giftMessage], _ giftMessage) {
	for port := range m.Neighbors() {
		if hasPort(g.unthanked, port) {
			m.Send(port, giftMessage{})
		}
	}
	if g.unthanked != 0 {
		m.SetTimer(resendAfter, giftMessage{})
	}
}

// Receive takes a coin and thanks for it, or notes the thanks.
func (g *gifts) Receive(m *lattice.Module[giftMessage], from lattice.Port, msg giftMessage) {
	if msg.isThanks {
		g.unthanked &^= 1 << from
		return
	}
	// The bug: when the thanks are lost, the same coin comes again, and is counted twice.
	if !hasPort(g.received, from) || !m.Shared().(*params).IsFixed {
		g.coins++
		g.received |= 1 << from
	}
	m.SetNumber(g.coins)
	m.Send(from, giftMessage{isThanks: true})
}

// checkGifts requires that coins are conserved.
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
