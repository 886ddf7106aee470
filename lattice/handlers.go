package lattice

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

// Each optional handler has an interface of its own, so that a state can be tested for it.
type (
	onTimer[M any]         interface{ OnTimer(*Module[M], M) }
	onTap[M any]           interface{ OnTap(*Module[M], Port) }
	onNeighborAdded[M any] interface {
		OnNeighborAdded(*Module[M], Port, uint64)
	}
	onNeighborRemoved[M any] interface {
		OnNeighborRemoved(*Module[M], Port, uint64)
	}
	onMoveStarted[M any]  interface{ OnMoveStarted(*Module[M]) }
	onMoveEnded[M any]    interface{ OnMoveEnded(*Module[M], error) }
	onPivotStarted[M any] interface{ OnPivotStarted(*Module[M], Port) }
	onPivotEnded[M any]   interface{ OnPivotEnded(*Module[M], Port) }
	onAddEnded[M any]     interface {
		OnAddEnded(*Module[M], uint64, error)
	}
)

// everyHandler lists the optional handlers.
type everyHandler[M any] interface {
	onTimer[M]
	onTap[M]
	onNeighborAdded[M]
	onNeighborRemoved[M]
	onMoveStarted[M]
	onMoveEnded[M]
	onPivotStarted[M]
	onPivotEnded[M]
	onAddEnded[M]
}

// optionalHandlers binds those optional handlers that the state type S has. The others stay nil,
// which lets the engine skip their events.
func optionalHandlers[S, M any](m *Module[M], states *[]S) (h engine.Handlers[M]) {
	var probe any = (*S)(nil)
	running := func() any { return &(*states)[m.w.Index()] }
	if _, has := probe.(onTimer[M]); has {
		h.Timer = func(msg M) { running().(onTimer[M]).OnTimer(m, msg) }
	}
	if _, has := probe.(onTap[M]); has {
		h.Tap = func(face engine.Port) { running().(onTap[M]).OnTap(m, Port(face)) }
	}
	if _, has := probe.(onNeighborAdded[M]); has {
		h.NeighborAdded = func(port engine.Port, id uint64) {
			running().(onNeighborAdded[M]).OnNeighborAdded(m, Port(port), id)
		}
	}
	if _, has := probe.(onNeighborRemoved[M]); has {
		h.NeighborRemoved = func(port engine.Port, id uint64) {
			running().(onNeighborRemoved[M]).OnNeighborRemoved(m, Port(port), id)
		}
	}
	if _, has := probe.(onMoveStarted[M]); has {
		h.MoveStarted = func() { running().(onMoveStarted[M]).OnMoveStarted(m) }
	}
	if _, has := probe.(onMoveEnded[M]); has {
		h.MoveEnded = func(r engine.Refusal) { running().(onMoveEnded[M]).OnMoveEnded(m, errorOf(r)) }
	}
	if _, has := probe.(onPivotStarted[M]); has {
		h.PivotStarted = func(port engine.Port) { running().(onPivotStarted[M]).OnPivotStarted(m, Port(port)) }
	}
	if _, has := probe.(onPivotEnded[M]); has {
		h.PivotEnded = func(port engine.Port) { running().(onPivotEnded[M]).OnPivotEnded(m, Port(port)) }
	}
	if _, has := probe.(onAddEnded[M]); has {
		h.AddEnded = func(id uint64) { running().(onAddEnded[M]).OnAddEnded(m, id, additionError(id)) }
	}
	return h
}

var handlerName = regexp.MustCompile(`^On\p{Lu}`)

// checkHandlers refuses the methods that were surely meant as handlers, and would be ignored.
func checkHandlers[S, M any]() error {
	handlers := reflect.TypeFor[everyHandler[M]]()
	var names []string
	for handler := range handlers.Methods() {
		names = append(names, handler.Name)
	}
	for method, bound := range reflect.ValueOf(new(S)).Methods() {
		got := bound.Type()
		if handler, known := handlers.MethodByName(method.Name); known {
			if got != handler.Type {
				return fmt.Errorf("method %s is %v, want %v", method.Name, got, handler.Type)
			}
			continue
		}

		takesModule := got.NumIn() > 0 && got.In(0) == reflect.TypeFor[*Module[M]]()
		_, lacksPrefix := handlers.MethodByName("On" + method.Name)
		if method.Name == "AddEnded" { // programs from before OnAddEnded may have a method of this name
			continue
		}
		if takesModule && (lacksPrefix || handlerName.MatchString(method.Name)) {
			hint := source.Choices("On"+strings.TrimPrefix(method.Name, "On"), names)
			return fmt.Errorf("method %s is not a handler, and would never be called%s", method.Name, hint)
		}
	}
	return nil
}
