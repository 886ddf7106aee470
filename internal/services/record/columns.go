package record

import (
	"fmt"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/record/pb"
)

// column returns one value of each row, or nil if all are zero.
func column[Row any, T comparable](rows []Row, value func(*Row) T) (values []T) {
	var zero T
	for i := range rows {
		if v := value(&rows[i]); v != zero {
			if values == nil {
				values = make([]T, len(rows))
			}
			values[i] = v
		}
	}
	return values
}

// deltas is column, for numbers that change little from row to row.
func deltas[Row any](rows []Row, value func(*Row) int64) *pb.Deltas {
	d := &pb.Deltas{Deltas: column(rows, value), Unit: 1}
	if d.Deltas == nil {
		return nil
	}
	const microsecond = 1000 // the lattice's clock ticks no finer, so its times shrink by ten bits
	unit := int64(microsecond)
	for _, v := range d.Deltas {
		if v%microsecond != 0 {
			unit = 1
			break
		}
	}
	previous := int64(0)
	for i, v := range d.Deltas {
		if unit == microsecond {
			v /= microsecond
		}
		d.Deltas[i], previous = v-previous, v
	}
	d.Unit = unit
	return d
}

func cells[Row any](rows []Row, cell func(*Row) *scene.Cell) *pb.Cells {
	along := func(axis int) *pb.Deltas { return deltas(rows, func(r *Row) int64 { return int64(cell(r)[axis]) }) }
	if c := (&pb.Cells{X: along(0), Y: along(1), Z: along(2)}); c.X != nil || c.Y != nil || c.Z != nil {
		return c
	}
	return nil
}

// A table is rows being filled from columns. It keeps its first fault.
type table[Row any] struct {
	rows []Row
	err  error
}

func newTable[Row any](rows uint32) *table[Row] {
	if rows > maxRows {
		return &table[Row]{err: fmt.Errorf("a table of %d rows passes the limit of %d", rows, maxRows)}
	}
	return &table[Row]{rows: make([]Row, rows)}
}

func (t *table[Row]) failf(format string, args ...any) {
	if t.err == nil {
		t.err = fmt.Errorf(format, args...)
	}
}

func fill[Row, T any](t *table[Row], values []T, set func(*Row, T)) {
	if len(values) > 0 && len(values) != len(t.rows) {
		t.failf("a table of %d rows has a column of %d", len(t.rows), len(values))
		return
	}
	for i, v := range values {
		set(&t.rows[i], v)
	}
}

func (t *table[Row]) fillDeltas(d *pb.Deltas, set func(*Row, int64)) {
	sum := int64(0)
	fill(t, d.GetDeltas(), func(r *Row, delta int64) {
		sum += delta
		set(r, sum*d.Unit)
	})
}

// maxCoordinate lies well outside any grid, and leaves room to add offsets.
const maxCoordinate = 1 << 24

func (t *table[Row]) fillCells(c *pb.Cells, cell func(*Row) *scene.Cell) {
	for axis, d := range []*pb.Deltas{c.GetX(), c.GetY(), c.GetZ()} {
		t.fillDeltas(d, func(r *Row, v int64) {
			if cell(r)[axis] = int32(v); v < -maxCoordinate || v > maxCoordinate {
				t.failf("a cell lies at %d, outside any grid", v)
			}
		})
	}
}
