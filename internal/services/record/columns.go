package record

import (
	"fmt"
	"slices"
	"unsafe"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/record/pb"
)

// A list of rows is stored as one column for each field. A column whose values are all zero is
// left out. A column of numbers that change little from row to row, such as times, ids and
// coordinates, holds the differences, which make short varints.

// column returns one field of each row, or nil if all are zero.
func column[Row any, T comparable](rows []Row, field func(*Row) T) []T {
	var values []T
	var zero T
	for i := range rows {
		value := field(&rows[i])
		if value == zero {
			continue
		}
		if values == nil {
			values = make([]T, len(rows))
		}
		values[i] = value
	}
	return values
}

// deltaColumn returns the differences of one field from row to row, or nil if all values are zero.
func deltaColumn[Row any](rows []Row, field func(*Row) int64) *pb.Deltas {
	values := column(rows, field)
	if values == nil {
		return nil
	}
	// Times are often whole microseconds, and then take ten bits less in that unit.
	const microsecond = 1000
	unit := int64(1)
	if !slices.ContainsFunc(values, func(value int64) bool { return value%microsecond != 0 }) {
		unit = microsecond
	}
	previous := int64(0)
	for i, value := range values {
		if unit == microsecond {
			value /= microsecond // Division by a constant is much faster than by a variable.
		}
		values[i] = value - previous
		previous = value
	}
	return &pb.Deltas{Deltas: values, Unit: unit}
}

// cellColumns returns a delta column for each coordinate of a cell, or nil if all are zero.
func cellColumns[Row any](rows []Row, field func(*Row) *scene.Cell) *pb.Cells {
	coordinate := func(axis int) *pb.Deltas {
		return deltaColumn(rows, func(row *Row) int64 { return int64(field(row)[axis]) })
	}
	cells := &pb.Cells{X: coordinate(0), Y: coordinate(1), Z: coordinate(2)}
	if cells.X == nil && cells.Y == nil && cells.Z == nil {
		return nil
	}
	return cells
}

// A table is a list of rows that is being filled from columns. It keeps its first error.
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

// sizeInBytes returns the memory that the rows take, apart from what they point to.
func (t *table[Row]) sizeInBytes() int { return len(t.rows) * int(unsafe.Sizeof(t.rows[0])) }

// fill is the inverse of column.
func fill[Row, T any](t *table[Row], values []T, set func(*Row, T)) {
	if len(values) > 0 && len(values) != len(t.rows) {
		t.failf("a table of %d rows has a column of %d", len(t.rows), len(values))
		return
	}
	for i, value := range values {
		set(&t.rows[i], value)
	}
}

// fillDeltas is the inverse of deltaColumn.
func (t *table[Row]) fillDeltas(d *pb.Deltas, set func(*Row, int64)) {
	sum := int64(0)
	fill(t, d.GetDeltas(), func(row *Row, delta int64) {
		sum += delta
		set(row, sum*d.Unit)
	})
}

// maxCoordinate lies well outside any grid, and leaves room to add offsets without overflow.
const maxCoordinate = 1 << 24

// fillCells is the inverse of cellColumns.
func (t *table[Row]) fillCells(c *pb.Cells, field func(*Row) *scene.Cell) {
	for axis, deltas := range []*pb.Deltas{c.GetX(), c.GetY(), c.GetZ()} {
		t.fillDeltas(deltas, func(row *Row, value int64) {
			field(row)[axis] = int32(value)
			if value < -maxCoordinate || value > maxCoordinate {
				t.failf("a cell lies at %d, outside any grid", value)
			}
		})
	}
}
