package vm

import (
	"maps"
	"slices"

	"github.com/myriad/myriad/sim"
)

// An action changes the world on behalf of the running module.
type action func(m *Machine, args []Word)

// builtinActions holds each action under its declaration.
var builtinActions = map[string]action{
	"setColor(node, int, int, int)":       setColor,
	"setColor(node, int, int, int, int)":  setColor,
	"setColor2(node, int)":                setPaletteColor,
	"moveTo(node, int, int, int)":         moveTo,
	"rotate2D(node, node)":                rotate2D,
	"rotate2D(node, node, int)":           rotate2D,
	"rotate3D(node, node)":                rotate3D,
	"rotate3D(node, node, int, int, int)": rotate3D,
}

// ActionDeclarations returns the declarations of the built-in actions, in alphabetical order.
func ActionDeclarations() []string { return slices.Sorted(maps.Keys(builtinActions)) }

const yellow sim.Color = 0xFFFF00

// palette holds red, orange, yellow, green, cyan, blue, white, magenta and pink.
var palette = [...]sim.Color{0xFF0000, 0xFFA500, yellow, 0x00FF00, 0x00FFFF, 0x0000FF, 0xFFFFFF, 0xFF00FF, 0xFFC0CB}

// setColor clamps red, green and blue to a byte each. It ignores a fourth field, the intensity.
func setColor(m *Machine, args []Word) {
	channel := func(i int) uint8 { return uint8(min(max(int32(args[i]), 0), 255)) }
	m.host.SetColor(sim.RGB(channel(0), channel(1), channel(2)))
}

// setPaletteColor uses only the lowest byte of its argument, as VisibleSim does.
func setPaletteColor(m *Machine, args []Word) {
	m.host.SetColor(palette[int(uint8(args[0]))%len(palette)])
}
