package blockcode

import (
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/lattice/constraint"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// addConstraints sets up the constraints that the settings ask for, and the one that finds overlaps. With any
// constraint the child reports each change, so a run is spared that if its modules only teleport, and it has
// no target to measure.
func (w *World) addConstraints() {
	var binding constraint.Set
	if w.settings.KeepConnected {
		binding = append(binding, constraint.KeepConnected{})
	}
	if w.settings.NewConstraints != nil {
		binding = append(binding, w.settings.NewConstraints()...)
	}
	w.awaitsConstraints = w.settings.StrictMoves || len(binding) > 0

	w.overlaps = constraint.Overlaps{IsStrict: w.settings.StrictMoves, OnOverlap: w.showOverlap}
	if w.settings.StrictMoves || !w.config.Family.Moves.Teleports || len(w.config.Targets) > 0 {
		w.constraints = append(w.constraints, &w.overlaps)
	}
	w.constraints = append(w.constraints, binding...)
}

// watchProgress begins to measure the progress towards the target, once the program has built its modules.
func (w *World) watchProgress() error {
	cells := make([]grid.Cell, w.ensemble.Len())
	for i, p := range w.ensemble.places {
		cells[i] = p.cell
	}
	w.progress = constraint.NewProgress(w.config, cells)
	if w.progress == nil {
		return nil
	}
	w.constraints = append(w.constraints, w.progress)

	for i, p := range w.ensemble.places {
		if p.isStanding() {
			continue
		}
		if err := w.progress.Observe(w.ensemble, constraint.Removed, constraint.Move{Module: uint32(i)}); err != nil {
			return err
		}
	}
	return nil
}

// showOverlap tells the user of an overlap that has just been counted.
func (w *World) showOverlap(move constraint.Move, cell grid.Cell) {
	if w.overlaps.Count == 1 && w.settings.Warn != nil {
		w.settings.Warn(w.overlaps.Warning())
	}
	if w.isWatched {
		w.highlights.ShowOverlap(w.journal, move, cell)
	}
}

// moveCounts returns the figures that the constraints keep.
func (w *World) moveCounts() []world.Value {
	return append([]world.Value{{Name: "overlaps", Value: float64(w.overlaps.Count)}}, w.progress.Figures()...)
}
