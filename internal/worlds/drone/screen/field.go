package screen

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/worlds/drone/rules"
)

var (
	wake = plain.Foreground(lipgloss.Blue)
	halo = plain.Foreground(lipgloss.Red).Faint(true)
)

// A canvas stretches the map over a terminal's cells. Braille gives each of those eight dots.
type canvas struct {
	width, height int
	letters       []rune
	styles        []*lipgloss.Style
}

const noDots = '⠀'

func (c *canvas) dotOf(p rules.Vec) (x, y int) {
	return min(int(p[0]/rules.Side*float64(2*c.width)), 2*c.width-1), min(int(p[1]/rules.Side*float64(4*c.height)), 4*c.height-1)
}

func (c *canvas) dot(p rules.Vec, style *lipgloss.Style) {
	if x, y := c.dotOf(p); min(p[0], p[1]) >= 0 {
		i := y/4*c.width + x/2
		c.letters[i], c.styles[i] = c.letters[i]|noDots|[2][4]rune{{1, 2, 4, 0x40}, {8, 0x10, 0x20, 0x80}}[x%2][y%4], style
	}
}

// write centres a text on a place. It comes after all dots.
func (c *canvas) write(p rules.Vec, text string, style *lipgloss.Style) {
	letters := []rune(text)
	x, y := c.dotOf(rules.Vec{p[0], max(p[1], 0)})
	first := y/4*c.width + min(max(x/2-(len(letters)-1)/2, 0), c.width-len(letters))
	for i, letter := range letters {
		c.letters[first+i], c.styles[first+i] = letter, style
	}
}

func (c *canvas) String() string {
	var text strings.Builder
	for i, letter := range c.letters {
		if i > 0 && i%c.width == 0 {
			text.WriteByte('\n')
		}
		if letter == 0 {
			text.WriteByte(' ')
		} else {
			text.WriteString(c.styles[i].Render(string(letter)))
		}
	}
	return text.String()
}

func (m *model) drawField(width, height int) string {
	const haloRadius, haloDots, wakeDots = 3, 24, 8
	c, v := &canvas{width, height, make([]rune, width*height), make([]*lipgloss.Style, width*height)}, &m.view
	for _, o := range v.Obstacles {
		for i := range haloDots {
			sin, cos := portable.SinCosDegrees(float64(i) * 360 / haloDots)
			c.dot(o.Plus(haloRadius, rules.Vec{cos, sin}), &halo)
		}
	}
	for i := 1; i < len(m.trail); i++ {
		for n := range wakeDots {
			c.dot(m.trail[i-1].Plus(float64(n)/wakeDots, m.trail[i].Plus(-1, m.trail[i-1])), &wake)
		}
	}
	for _, o := range v.Obstacles {
		c.write(o, "●", &danger)
	}
	if m.gain.ticks > 0 {
		c.write(m.gain.at.Plus(-rules.Side/float64(height), rules.Vec{0, 1}), fmt.Sprint("+", m.gain.points), &gold)
	}
	for i, t := range v.Targets {
		c.write(t, fmt.Sprint(v.Values[i]), &good)
	}
	if v.Level > 0 {
		c.write(v.Drone.At(), "◄◆►", &accent)
	}
	return c.String()
}
