// Package sim holds the small values that all of Myriad's worlds share: colours and
// repeatable random streams.
package sim

import "fmt"

// Color is a colour written as 0xRRGGBB.
type Color uint32

// The named colours, in the order of the palette. Names and order are VisibleSim's.
const (
	Red        Color = 0xFF0000
	Orange     Color = 0xFFA500
	Yellow     Color = 0xFFFF00
	Green      Color = 0x00FF00
	Cyan       Color = 0x00FFFF
	Blue       Color = 0x0000FF
	White      Color = 0xFFFFFF
	Magenta    Color = 0xFF00FF
	Pink       Color = 0xFFC0CB
	Gold       Color = 0xFFD700
	Brown      Color = 0x994C00
	Grey       Color = 0x808080
	LightGrey  Color = 0xC0C0C0
	DarkGrey   Color = 0x404040
	DarkGreen  Color = 0x009900
	LightGreen Color = 0xC0FF40
	DarkBlue   Color = 0x000099
	LightBlue  Color = 0xADD8E6
	Purple     Color = 0x800080
	Black      Color = 0x000000
)

var palette = [...]Color{
	Red, Orange, Yellow, Green, Cyan, Blue, White, Magenta, Pink, Gold,
	Brown, Grey, LightGrey, DarkGrey, DarkGreen, LightGreen, DarkBlue, LightBlue, Purple, Black,
}

// Palette returns the named colour number n, modulo the 20 of them.
func Palette(n int) Color {
	n %= len(palette)
	if n < 0 {
		n += len(palette)
	}
	return palette[n]
}

// RGB returns the colour with the given red, green and blue.
func RGB(r, g, b uint8) Color { return Color(r)<<16 | Color(g)<<8 | Color(b) }

// String returns the colour as #RRGGBB.
func (c Color) String() string { return fmt.Sprintf("#%06X", uint32(c)&0xFFFFFF) }
