package hunt

import (
	"strings"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// readWorld reads the text of a case's world.
func readWorld(text string) (*config.Config, error) {
	return config.Read(strings.NewReader(text), worldFile, config.Options{})
}

// worldText returns the text of a configuration, with other modules in place of its own.
func worldText(file *config.Config, modules *config.Modules) string {
	var text strings.Builder
	// Writing to a Builder never fails.
	_ = file.Write(&text, modules)
	return text.String()
}

// filterModules returns a new list of the modules whose indices pass a test.
func filterModules(m *config.Modules, isKept func(int) bool) *config.Modules {
	return m.Select(func(i int) (grid.Cell, bool) { return m.At[i], isKept(i) })
}

// cloneModules returns a copy whose ids are explicit, and so can be changed.
func cloneModules(m *config.Modules) *config.Modules {
	return filterModules(m, func(int) bool { return true })
}

// neighborsOf returns the indices of the modules next to module i.
func neighborsOf(lattice *grid.Lattice, m *config.Modules, i int) []int {
	var neighbors []int
	for direction := range lattice.Directions() {
		if other := m.Index.Get(lattice.Neighbor(m.At[i], direction)); other != grid.None {
			neighbors = append(neighbors, int(other))
		}
	}
	return neighbors
}

// breadthFirst returns all modules in breadth-first order from the first, and counts the connected components.
// If there is one component, every prefix of the order is connected too.
func breadthFirst(lattice *grid.Lattice, m *config.Modules, first int) (order []int, components int) {
	isSeen := make([]bool, m.Len())
	visit := func(module int) {
		if !isSeen[module] {
			isSeen[module] = true
			order = append(order, module)
		}
	}
	for offset := range m.Len() {
		root := (first + offset) % m.Len()
		if isSeen[root] {
			continue
		}
		components++
		visit(root)
		for next := len(order) - 1; next < len(order); next++ {
			for _, neighbor := range neighborsOf(lattice, m, order[next]) {
				visit(neighbor)
			}
		}
	}
	return order, components
}

func countComponents(lattice *grid.Lattice, m *config.Modules) int {
	_, components := breadthFirst(lattice, m, 0)
	return components
}
