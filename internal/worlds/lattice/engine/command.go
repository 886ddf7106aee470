package engine

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/motion"
	"github.com/myriad/myriad/sim"
)

// usages gives what each verb takes.
var usages = map[string]string{
	"tap": "tap ID [PORT]", "add": "add X,Y,Z [COLOR]", "remove": "remove ID", "crash": "crash ID",
	"cut": "cut ID ID", "restore": "restore ID ID", "roll": "roll ID cw|ccw",
}

// An order is a command whose words have been checked.
type order struct {
	verb  string
	args  []source.Field
	ids   []uint64
	port  Port
	cell  grid.Cell
	color sim.Color
	turn  motion.Turn
}

func (o *order) String() string {
	return world.Command{Verb: source.Field{Text: o.verb}, Args: o.args}.String()
}

var turns = map[string]motion.Turn{
	"cw": motion.Clockwise, "clockwise": motion.Clockwise,
	"ccw": motion.Anticlockwise, "anticlockwise": motion.Anticlockwise, "counterclockwise": motion.Anticlockwise, "counter-clockwise": motion.Anticlockwise,
}

func (e *Ensemble) parse(c world.Command) (o order, err error) {
	o = order{verb: strings.ToLower(c.Verb.Text), args: c.Args, port: NoPort, color: sim.DarkGrey}
	usage, known := usages[o.verb]
	if !known {
		return o, c.Verb.Pos.Errorf("unknown command %s%s", source.Quote(c.Verb.Text), source.Choices(o.verb, slices.Sorted(maps.Keys(usages))))
	}
	count, ids := len(c.Args), strings.Count(usage, "ID")
	switch {
	case o.verb == "add" && slices.Contains([]int{3, 4, 6}, count):
		return o, e.parsePlacement(&o)
	case o.verb == "tap" && count == 2:
		port, err := source.ParseWhole(c.Args[1].Text, 0, int64(e.ports-1))
		if o.port = Port(port); err != nil {
			return o, c.Args[1].Pos.Errorf("port: %v", err)
		}
	case o.verb == "roll" && count == 2:
		if o.turn, known = turns[strings.ToLower(c.Args[1].Text)]; !known {
			return o, c.Args[1].Pos.Errorf("got %s, want cw or ccw", source.Quote(c.Args[1].Text))
		}
	case o.verb == "add" || o.verb == "roll" || count != ids:
		return o, c.Verb.Pos.Errorf("want %s", usage)
	}
	for _, arg := range c.Args[:ids] {
		id, err := config.ParseID(arg.Text)
		if o.ids = append(o.ids, id); err != nil {
			return o, arg.Pos.Errorf("id: %v", err)
		}
	}
	return o, nil
}

func (e *Ensemble) parsePlacement(o *order) (err error) {
	join := func(fields []source.Field) string {
		texts := make([]string, len(fields))
		for i, f := range fields {
			texts[i] = f.Text
		}
		return strings.Join(texts, ",")
	}
	if o.cell, err = config.ParseCell(join(o.args[:3]), e.Config.Grid); err != nil {
		return o.args[0].Pos.Errorf("%v", err)
	}
	if !e.Config.Grid.Contains(o.cell) {
		return o.args[0].Pos.Errorf("cell %v is outside the grid", o.cell)
	}
	if len(o.args) > 3 {
		if o.color, err = source.ParseColor(join(o.args[3:])); err != nil {
			return o.args[3].Pos.Errorf("%v", err)
		}
	}
	return nil
}

// plan checks a scenario's words, and schedules its commands.
func (e *Engine[M]) plan(scenario []world.TimedCommand) error {
	for i, c := range scenario {
		o, err := e.ensemble.parse(c.Command)
		if err != nil {
			return err
		}
		e.scenario = append(e.scenario, o)
		*e.changes.push(Micros(c.At)) = change{step: commandStep, order: uint64(i)}
	}
	return nil
}

// Apply implements world.World. A command that is refused changes nothing.
func (e *Engine[M]) Apply(c world.Command) (world.Reply, error) {
	o, err := e.ensemble.parse(c)
	if err = cmp.Or(e.failure, err); err != nil {
		return world.Reply{}, err
	}
	e.beginChanges(e.frontier)
	id, err := e.obey(&o)
	return world.Reply{At: e.instant.Duration(), ID: id}, err
}

// obey carries out an order, and returns the id of the module that it acted on.
func (e *Engine[M]) obey(o *order) (uint64, error) {
	s := e.ensemble
	var modules [2]uint32
	for i, id := range o.ids {
		module, found := s.Find(id)
		if modules[i] = uint32(module); !found {
			return 0, o.args[i].Pos.Errorf("%s: there is no module %d at %v", o.verb, id, e.instant.Duration())
		}
	}
	if o.verb == "add" {
		return e.add(o)
	}
	switch e.traceCommand(o, modules[0]); o.verb {
	case "roll":
		move, obstacle := e.findRoll(modules[0], o.turn)
		if obstacle != "" {
			return 0, o.args[0].Pos.Errorf("roll: module %d cannot roll at %v: %s", o.ids[0], e.instant.Duration(), obstacle)
		}
		e.workers[0].now = e.instant
		e.workers[0].Ask(move.To, move.Pivot)
		e.collect()
	case "tap":
		e.tell(modules[0], tapped, detailOf(o.port, 0))
	case "remove":
		e.remove(modules[0])
	case "crash":
		s.crash(modules[0])
		e.notePlace(modules[0])
	default:
		if !e.sever(modules[0], modules[1], o.verb == "cut") {
			want := map[string]string{"cut": "linked", "restore": "cut apart"}[o.verb]
			return 0, o.args[0].Pos.Errorf("%s: modules %d and %d are not %s at %v", o.verb, o.ids[0], o.ids[1], want, e.instant.Duration())
		}
	}
	return o.ids[0], nil
}

// findRoll returns a module's first legal move that turns one way, or else why it has none.
// It leaves the module as the lead's running one.
func (e *Engine[M]) findRoll(module uint32, turn motion.Turn) (roll Move, obstacle string) {
	s, lead := e.ensemble, e.workers[0]
	switch rules := lead.model().Rules(s.Modules.At[module]); {
	case !slices.ContainsFunc(rules, func(r motion.Rule) bool { return r.Turn == turn }):
		return roll, "only Catoms2D, Hexanodes and Nodes2D go round in a plane"
	case s.IsCrashed(int(module)):
		return roll, "it has crashed"
	case s.asked[module] || s.isHeld(module):
		return roll, "it is moving, or another is moving on it"
	}
	lead.module, obstacle = module, "there is no room, or nothing to roll on"
	lead.EachMove(func(m Move) {
		if m.Turn == turn && obstacle != "" {
			roll, obstacle = m, ""
		}
	})
	return roll, obstacle
}
