package engine

import (
	"fmt"
	"slices"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
)

// Queued is the Answer of the reply to a command that takes effect only as the run goes on.
// A roll is such a command: the module has asked to move, and the request may yet be refused.
const Queued = "queued"

// scheduleScenario checks the syntax of a scenario's commands, and schedules them.
func (e *Engine) scheduleScenario(commands []world.TimedCommand) error {
	for i, timed := range commands {
		c, err := e.ensemble.parseCommand(timed.Command)
		if err != nil {
			return err
		}
		e.scenario = append(e.scenario, c)
		*e.changes.push(Micros(timed.At)) = change{step: commandStep, order: uint64(i)}
	}
	return nil
}

// Apply implements world.World. A command that is refused changes nothing.
func (e *Engine) Apply(words world.Command) (world.Reply, error) {
	if e.failure != nil {
		return world.Reply{}, e.failure
	}
	c, err := e.ensemble.parseCommand(words)
	if err != nil {
		return world.Reply{}, err
	}

	e.beginChanges(e.frontier)
	reply := world.Reply{At: e.instant.Duration()}
	reply.ID, err = e.execute(&c)
	if err != nil {
		return reply, err
	}
	e.warnOfOverlap()
	e.forgetFinalCheck()
	if e.settings.Model > 1 {
		e.lead.latest = max(e.lead.latest, e.instant)
	}
	if c.verb == "roll" {
		reply.Answer = Queued
	}
	return reply, nil
}

// execute carries out a command, and returns the id of the module that it acted on.
func (e *Engine) execute(c *command) (uint64, error) {
	if c.verb != "tap" {
		e.enableChanges()
	}
	if c.verb == "add" {
		return e.addModule(c)
	}
	var modules [2]uint32
	for i, id := range c.ids {
		module, found := e.ensemble.Find(id)
		if !found {
			return 0, c.args[i].Pos.Errorf("%s: there is no module %d at %v", c.verb, id, e.instant.Duration())
		}
		modules[i] = uint32(module)
	}

	e.traceCommand(c, modules[0])
	if err := e.executeOn(c, modules[0], modules[1]); err != nil {
		return 0, c.args[0].Pos.Errorf("%s: %v", c.verb, err)
	}
	return c.ids[0], nil
}

// executeOn carries out a command on one existing module, or on a pair.
func (e *Engine) executeOn(c *command, module, other uint32) error {
	now := e.instant.Duration()
	switch c.verb {
	case "tap":
		e.notify(module, tapped, detailOf(c.port, 0))
	case "remove":
		e.removeModule(module)
	case "crash":
		e.crash(module)
		e.journalPlace(module)
	case "cut":
		if !e.cutLink(module, other) {
			return fmt.Errorf("modules %d and %d are not linked at %v", c.ids[0], c.ids[1], now)
		}
	case "restore":
		if !e.restoreLink(module, other) {
			return fmt.Errorf("modules %d and %d are not cut apart at %v", c.ids[0], c.ids[1], now)
		}
	case "roll":
		move, obstacle := e.findRoll(module, c.turn)
		if obstacle != "" {
			return fmt.Errorf("module %d cannot roll at %v: %s", c.ids[0], now, obstacle)
		}
		// The lead asks as the module's own program would.
		e.lead.module = module
		e.lead.now = e.instant
		e.lead.RequestMove(move.To, move.Pivot)
		e.mergeOutboxes()
	}
	return nil
}

// findRoll returns a module's first legal move that turns one way, or else the reason why it has none.
func (e *Engine) findRoll(module uint32, turn motion.Turn) (roll Move, obstacle string) {
	rules := e.lead.motionModel().Rules(e.ensemble.Modules.At[module])
	switch {
	case !slices.ContainsFunc(rules, func(r motion.Rule) bool { return r.Turn == turn }):
		return roll, "only Catoms2D, Hexanodes and Nodes2D go round in a plane"
	case e.ensemble.IsCrashed(int(module)):
		return roll, "it has crashed"
	case e.ensemble.isBusy(module):
		return roll, "it is moving, or another is moving on it"
	}

	e.lead.module = module
	e.lead.survey.Forget()
	for _, move := range e.lead.Moves() {
		if move.Turn == turn {
			return move, ""
		}
	}
	return roll, "there is no room, or nothing to roll on"
}
