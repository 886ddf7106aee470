package render

import (
	"image"
	"image/color"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/myriad/myriad/sim"
)

// The glyphs of a label, and the size of each in the atlas.
const (
	glyphs                  = "0123456789-x"
	glyphWidth, glyphHeight = 64, 128
)

func face(pixels float64) font.Face {
	parsed, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		panic(err) // the font is part of the program
	}
	f, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: pixels, DPI: 72})
	if err != nil {
		panic(err)
	}
	return f
}

func writeCentered(d *font.Drawer, text string, x, baseline int) {
	d.Dot = fixed.P(x, baseline).Sub(fixed.Point26_6{X: d.MeasureString(text) / 2})
	d.DrawString(text)
}

var atlas = sync.OnceValue(func() *image.Alpha {
	sheet := image.NewAlpha(image.Rect(0, 0, glyphWidth*len(glyphs), glyphHeight))
	d := &font.Drawer{Dst: sheet, Src: image.Opaque, Face: face(112)}
	for i, glyph := range glyphs {
		writeCentered(d, string(glyph), i*glyphWidth+glyphWidth/2, 104)
	}
	return sheet
})

// coverage returns the ink of a label at a place on a robot that is 1 wide.
func coverage(label string, right, up float64) float64 {
	count := float64(len(label))
	width := min(0.3, 0.72/count)
	x, y := count/2+right/width, 0.5-up/(2*width)
	if !(x >= 0 && x < count && y >= 0 && y < 1) {
		return 0
	}
	column := strings.IndexByte(glyphs, label[int(x)])*glyphWidth + int(x*glyphWidth)%glyphWidth
	return float64(atlas().AlphaAt(column, int(y*glyphHeight)).A) / 255
}

// Caption writes a line at the foot of a picture.
func Caption(picture *image.RGBA, text string, o *Options) {
	ink := vec{}
	if o.Background != nil {
		ink = inkOn(channels(o.Background[1]))
	}
	size := max(10, min(picture.Rect.Dx()/16, picture.Rect.Dy()/14))
	d := &font.Drawer{Dst: picture, Src: image.NewUniform(color.Gray{Y: uint8(40 + 190*ink[0])}), Face: face(float64(size))}
	writeCentered(d, text, picture.Rect.Dx()/2, picture.Rect.Dy()-size/2)
}

// RGBA returns a colour as package image has it.
func RGBA(c sim.Color) color.RGBA {
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 255}
}
