package screen

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/worlds/drone/rules"
)

// Each Braille character is a grid of dots, so a cell of the terminal can show eight points.
const (
	brailleBlank   = '⠀'
	dotsPerCellRow = 2
	dotsPerCellCol = 4
)

// brailleBits holds the bit that Unicode gives each dot, by x and then y.
var brailleBits = [dotsPerCellRow][dotsPerCellCol]rune{{0x01, 0x02, 0x04, 0x40}, {0x08, 0x10, 0x20, 0x80}}

var (
	trailStyle = plainStyle.Foreground(lipgloss.Blue)
	haloStyle  = plainStyle.Foreground(lipgloss.Red).Faint(true)
)

// A canvas stretches the map over a rectangle of the terminal's cells.
type canvas struct {
	width, height int
	// cells holds the rows one after another. A cell with no character is blank.
	cells []cell
}

type cell struct {
	character rune
	style     *lipgloss.Style
}

// dotAt returns the dot that shows a position on the map.
func (c *canvas) dotAt(position rules.Vec) (x, y int) {
	scale := func(coordinate float64, dots int) int {
		return min(int(coordinate/rules.MapSize*float64(dots)), dots-1)
	}
	return scale(position[0], dotsPerCellRow*c.width), scale(position[1], dotsPerCellCol*c.height)
}

// plot adds one dot. All dots must be plotted before any text is written.
func (c *canvas) plot(position rules.Vec, style *lipgloss.Style) {
	if min(position[0], position[1]) < 0 {
		return
	}
	x, y := c.dotAt(position)
	target := &c.cells[y/dotsPerCellCol*c.width+x/dotsPerCellRow]
	target.character |= brailleBlank | brailleBits[x%dotsPerCellRow][y%dotsPerCellCol]
	target.style = style
}

// write centres a text on a position, and moves it inwards if it would cross an edge.
func (c *canvas) write(position rules.Vec, text string, style *lipgloss.Style) {
	characters := []rune(text)
	x, y := c.dotAt(rules.Vec{position[0], max(position[1], 0)})
	row := y / dotsPerCellCol
	column := x/dotsPerCellRow - (len(characters)-1)/2
	column = min(max(column, 0), c.width-len(characters))
	for i, character := range characters {
		c.cells[row*c.width+column+i] = cell{character: character, style: style}
	}
}

// String returns the canvas as lines of styled text.
func (c *canvas) String() string {
	var text strings.Builder
	for i, current := range c.cells {
		if i > 0 && i%c.width == 0 {
			text.WriteByte('\n')
		}
		if current.character == 0 {
			text.WriteByte(' ')
		} else {
			text.WriteString(current.style.Render(string(current.character)))
		}
	}
	return text.String()
}

// drawMap draws the game in a rectangle of cells. Later items cover earlier ones.
func (g *game) drawMap(width, height int) string {
	c := &canvas{width: width, height: height, cells: make([]cell, width*height)}
	for _, obstacle := range g.view.Obstacles {
		c.plotHalo(obstacle)
	}
	for i := 1; i < len(g.trail); i++ {
		c.plotTrail(g.trail[i-1], g.trail[i])
	}

	for _, obstacle := range g.view.Obstacles {
		c.write(obstacle, "●", &dangerStyle)
	}
	if g.popup.ticksLeft > 0 {
		oneRowUp := rules.Vec{0, -rules.MapSize / float64(height)}
		c.write(g.popup.position.Add(oneRowUp), fmt.Sprint("+", g.popup.points), &scoreStyle)
	}
	for i, target := range g.view.Targets {
		c.write(target, fmt.Sprint(g.view.Values[i]), &goodStyle)
	}
	if hasStarted := g.view.Level > 0; hasStarted {
		c.write(g.view.Drone.Position(), "◄◆►", &accentStyle)
	}
	return c.String()
}

// plotHalo draws a ring around an obstacle, about where its repulsion becomes strong.
func (c *canvas) plotHalo(center rules.Vec) {
	const radius, dots = 3, 24
	for i := range dots {
		sin, cos := portable.SinCosDegrees(float64(i) * 360 / dots)
		c.plot(center.AddScaled(radius, rules.Vec{cos, sin}), &haloStyle)
	}
}

// plotTrail draws the drone's move of one tick.
func (c *canvas) plotTrail(from, to rules.Vec) {
	const dots = 8
	for i := range dots {
		c.plot(from.AddScaled(float64(i)/dots, to.Sub(from)), &trailStyle)
	}
}
