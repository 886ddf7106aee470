// Package inspect lists what a configuration holds once it is loaded, as tab-separated tables.
package inspect

import (
	"bufio"
	"fmt"
	"io"

	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

// Modules writes a row for each module, in id order.
func Modules(out io.Writer, e *engine.Ensemble) error {
	w := bufio.NewWriter(out)
	m := &e.Modules
	fmt.Fprintln(w, "id\tx\ty\tz\tcolor")
	for i := range m.ByID {
		fmt.Fprintf(w, "%d\t%d\t%d\t%d\t%v\n", m.ID(i), m.At[i].X, m.At[i].Y, m.At[i].Z, m.Color[i])
	}
	return w.Flush()
}

// Links writes a row for each linked port, so each link appears twice.
func Links(out io.Writer, e *engine.Ensemble) error {
	w := bufio.NewWriter(out)
	m := &e.Modules
	fmt.Fprintln(w, "id\tx\ty\tz\tconnector\tneighbour")
	for i := range m.ByID {
		e.EachNeighbor(i, func(port engine.Port, neighbor uint64) bool {
			fmt.Fprintf(w, "%d\t%d\t%d\t%d\t%d\t%d\n", m.ID(i), m.At[i].X, m.At[i].Y, m.At[i].Z, port, neighbor)
			return true
		})
	}
	return w.Flush()
}
