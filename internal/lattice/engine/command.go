package engine

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/lattice/config"
	"github.com/myriad/myriad/internal/lattice/grid"
	"github.com/myriad/myriad/internal/source"
	"github.com/myriad/myriad/internal/world"
	"github.com/myriad/myriad/sim"
)

// usages gives what each verb takes.
var usages = map[string]string{
	"tap": "tap ID [PORT]", "add": "add X,Y,Z [COLOR]", "remove": "remove ID", "crash": "crash ID",
	"cut": "cut ID ID", "restore": "restore ID ID",
}

// An order is a command whose words have been checked.
type order struct {
	verb  string
	args  []source.Field
	ids   []uint64
	port  Port
	cell  grid.Cell
	color sim.Color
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
	case o.verb == "add" || count != ids:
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
		if o.color, err = config.ParseColor(join(o.args[3:])); err != nil {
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
	return world.Reply{ID: id}, err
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
	switch o.verb {
	case "add":
		return e.add(o)
	case "tap":
		e.tell(modules[0], tapped, detailOf(o.port, 0))
	case "remove":
		e.remove(modules[0])
	case "crash":
		s.crash(modules[0])
	default:
		if !e.sever(modules[0], modules[1], o.verb == "cut") {
			want := map[string]string{"cut": "linked", "restore": "cut apart"}[o.verb]
			return 0, o.args[0].Pos.Errorf("%s: modules %d and %d are not %s at %v", o.verb, o.ids[0], o.ids[1], want, e.instant.Duration())
		}
	}
	return o.ids[0], nil
}
