// Package configtest helps tests compare configurations.
package configtest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
)

// Describe returns a line for each thing in c that a program or a viewer can see.
// It shares no code with the writer, so that what an export drops shows up as a difference.
func Describe(c *config.Config) []string {
	v := c.View
	m := &c.Modules
	lines := []string{
		fmt.Sprintf("%s in %v, motion delay %v, time limit %v", c.Family.Tag, c.Grid.Size, c.MotionDelay, c.TimeLimit),
		fmt.Sprintf("window %v, background %v to %v, shadows %v, grid %v",
			v.Window, orNone(v.Background), orNone(v.Gradient), orNone(v.Shadows), orNone(v.ShowGrid)),
		fmt.Sprintf("camera %v, spotlight %v", orNone(v.Camera), orNone(v.Spotlight)),
	}
	for i := range m.ByID {
		lines = append(lines, fmt.Sprintf("module %d at %v %v, orientation %d, leader %v%s",
			m.ID(i), m.At[i], m.Color[i], m.Orientation[i], m.IsLeader(i), contentOf(m.Element(i), "id", "position")))
	}
	for i, cell := range c.Obstacles.At {
		content := contentOf(c.Obstacles.Element(i))
		lines = append(lines, fmt.Sprintf("obstacle at %v %v%s", cell, c.Obstacles.Color[i], content))
	}
	for i, target := range c.Targets {
		lines = append(lines, fmt.Sprintf("target %d, relative %v", i, target.IsRelative))
		for cell, color := range target.Cells() {
			lines = append(lines, fmt.Sprintf("target %d has %v %v", i, cell, color))
		}
	}
	// An export rewrites these attributes, whose meaning the lines above hold.
	rewritten := []string{"gridSize", "family", "radioRange", "myriadFormat", "ids", "idStep", "idseed", "orientation"}
	return append(lines, fmt.Sprintf("radio range %v, elements%s", c.RadioRange, contentOf(c.Root, rewritten...)))
}

func orNone[T any](p *T) any {
	if p == nil {
		return "none"
	}
	return *p
}

// contentOf returns an element's attributes, text and children.
func contentOf(e *config.Element, ignored ...string) string {
	if e == nil {
		return ""
	}
	var out strings.Builder
	for _, a := range e.Attrs {
		if !slices.ContainsFunc(ignored, func(name string) bool { return strings.EqualFold(name, a.Name) }) {
			fmt.Fprintf(&out, " %s=%q", a.Name, a.Value)
		}
	}
	if e.Text != "" {
		fmt.Fprintf(&out, " %q", e.Text)
	}
	for _, child := range e.Children {
		fmt.Fprintf(&out, " (%s%s)", child.Name, contentOf(child, ignored...))
	}
	return out.String()
}

// CheckLines fails the test at the first line that differs.
func CheckLines(t testing.TB, got, want []string) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("line %d:\n got %s\nwant %s", i+1, got[i], want[i])
		}
	}
	if len(got) != len(want) {
		t.Fatalf("got %d lines, want %d", len(got), len(want))
	}
}

// Export returns c as it is saved.
func Export(t testing.TB, c *config.Config) string {
	t.Helper()
	var out strings.Builder
	if err := c.Write(&out, &c.Modules); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// CheckExport checks that c's export needs neither family nor seed, loses nothing, and exports as itself.
func CheckExport(t testing.TB, c *config.Config) {
	t.Helper()
	first := Export(t, c)
	again, err := config.Read(strings.NewReader(first), "export.xml", config.Options{Seed: 0xD1FF})
	if err != nil {
		t.Fatalf("the export does not load: %v\n%.2000s", err, first)
	}
	CheckLines(t, Describe(again), Describe(c))
	CheckLines(t, strings.Split(Export(t, again), "\n"), strings.Split(first, "\n"))
}
