package vm

import (
	"strings"

	"github.com/myriad/myriad/internal/platform/cpulabel"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

// Link numbers the predicates and their tables, and binds the sensors and the built-in actions.
// Every predicate must have passed Check. Link may be called again after rules have been added.
func (p *Program) Link() {
	p.tableCount = neighborTable + 1
	for i, predicate := range p.Predicates {
		predicate.index = i
		predicate.linearRules = nil
		predicate.sendOptions = engine.SendOptions{Size: messageSize, Label: predicate.Name}
		predicate.prepareTables(&p.Heap)
		p.queueCount = max(p.queueCount, predicate.Queue+1)
		p.bindBuiltin(predicate)
		predicate.label = cpulabel.New("storing facts of " + predicate.Name)
		for _, trigger := range predicate.Triggers {
			trigger.setLabel()
		}

		predicate.tableIndex = p.tableCount
		switch {
		case predicate.IsAction:
			// An action is performed, and never stored.
		case predicate.IsLinear:
			p.tableCount++
		default:
			p.tableCount += 2
		}
	}
	p.findNeighborSensors()
	p.axiomsByHome = map[Word][]int{}
	for i, axiom := range p.Axioms {
		p.axiomsByHome[axiom.Home] = append(p.axiomsByHome[axiom.Home], i)
		axiom.setLabel()
	}
	for i, rule := range p.LinearRules {
		rule.setLabel()
		for _, predicate := range rule.Uses {
			predicate.linearRules = append(predicate.linearRules, i)
		}
	}
}

// prepareTables works out once what the storing of each fact needs to know.
func (p *Predicate) prepareTables(heap *Heap) {
	p.layout = layout{width: p.Width(), valueField: noField}
	p.supportLayout = layout{width: p.Width() + 1, valueField: noField}
	if p.Fold == NoFold {
		return
	}

	p.layout.valueField = p.FoldedField
	p.groupFields = nil
	for i := range p.Fields {
		if i != p.FoldedField {
			p.groupFields = append(p.groupFields, i)
		}
	}
	switch p.Fold {
	case Min:
		p.isBetter = heap.Comparison("<", p.Fields[p.FoldedField])
	case Max:
		p.isBetter = heap.Comparison(">", p.Fields[p.FoldedField])
	}
}

func (p *Program) bindBuiltin(predicate *Predicate) {
	for declaration, perform := range builtinActions {
		if strings.EqualFold(declaration, predicate.Signature()) {
			predicate.IsAction = true
			predicate.perform = perform
		}
	}
	if index := FindSensor(predicate.Name); index >= 0 {
		p.sensors[index] = predicate
		predicate.IsAction = false
	}
}

func (p *Program) findNeighborSensors() {
	p.neighborSensors = nil
	p.neighborsComeFirst = true
	for _, which := range []sensor{senseNeighbor, senseEdge} {
		if predicate := p.sensors[which]; predicate != nil {
			p.neighborSensors = append(p.neighborSensors, predicate)
			p.neighborsComeFirst = p.neighborsComeFirst && predicate.Queue == 0
		}
	}
}
