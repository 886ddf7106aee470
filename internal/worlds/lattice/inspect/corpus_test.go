package inspect

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/platform/corpustest"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/config/configtest"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
	"github.com/myriad/myriad/internal/worlds/lattice/programs"
)

func ensembleOf(t *testing.T, c *config.Config) *engine.Ensemble {
	t.Helper()
	w, err := (*program.Handle)(programs.Idle).Definition().New(c, engine.Settings{Threads: 1})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { w.Close() })
	return w.Ensemble()
}

func tableOf(t *testing.T, write func(io.Writer, *engine.Ensemble) error, e *engine.Ensemble) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out, e); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// expectedRow returns the columns of expected.tsv that follow the family.
func expectedRow(e *engine.Ensemble) string {
	targetCells := "-"
	if targets := e.Config.Targets; len(targets) > 0 {
		targetCells = fmt.Sprint(targets[0].Count())
	}
	hash := sha256.New()
	for _, cell := range slices.SortedFunc(slices.Values(e.Modules.At), func(a, b grid.Cell) int {
		return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y), cmp.Compare(a.Z, b.Z))
	}) {
		fmt.Fprintln(hash, cell)
	}
	return fmt.Sprintf("%d %d %s %x", e.Len(), e.Links(), targetCells, hash.Sum(nil))
}

// The corpus holds files from VisibleSim, with what VisibleSim itself makes of them.
func TestCorpus(t *testing.T) {
	corpus := corpustest.Path(t, "lattice")
	expected, err := os.ReadFile(filepath.Join(corpus, "expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(string(bytes.TrimSpace(expected)), "\n")[1:]
	linkTables, _ := filepath.Glob(filepath.Join(corpus, "*.links.tsv"))
	if len(rows) == 0 || len(linkTables) == 0 {
		t.Fatalf("%d rows and %d tables of links", len(rows), len(linkTables))
	}
	for _, row := range rows {
		columns := strings.Fields(row)
		path := filepath.Join(corpus, columns[0])
		links := strings.TrimSuffix(path, ".xml") + ".links.tsv"
		if i := slices.Index(linkTables, links); i >= 0 {
			linkTables = slices.Delete(linkTables, i, i+1)
		} else {
			links = ""
		}
		t.Run(columns[0], func(t *testing.T) { checkFile(t, path, columns[1], strings.Join(columns[2:], " "), links) })
	}
	if len(linkTables) > 0 {
		t.Errorf("no row goes with %v", linkTables)
	}
}

// checkFile compares a file with its row of expected.tsv, and with its table of links unless that path is empty.
func checkFile(t *testing.T, path, tag, want, links string) {
	f, err := family.Lookup(tag)
	if err != nil {
		t.Fatal(err)
	}
	c, err := config.Load(path, config.Options{Family: f})
	if err != nil {
		t.Fatal(err)
	}
	for _, warning := range c.Warnings {
		if !strings.Contains(warning.Error(), `format "surface"`) {
			t.Errorf("a needless warning: %v", warning)
		}
	}
	e := ensembleOf(t, c)
	if got := expectedRow(e); got != want {
		t.Errorf("modules, links, target cells and hash:\n got %s\nwant %s", got, want)
	}
	if links != "" {
		table, err := os.ReadFile(links)
		if got := tableOf(t, Links, e); err != nil || got != string(table) {
			t.Errorf("the links differ from %s (%v):\n%s", links, err, got)
		}
	}
	configtest.CheckExport(t, c)
}
