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
)

// The glyphs of a label, and the size of each in the atlas.
const (
	glyphs                  = "0123456789-x"
	glyphWidth, glyphHeight = 64, 128
)

func fontFace(pixels float64) font.Face {
	parsed, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		panic(err) // The font is part of the program.
	}
	f, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: pixels, DPI: 72})
	if err != nil {
		panic(err)
	}
	return f
}

func drawCentered(d *font.Drawer, text string, x, baseline int) {
	d.Dot = fixed.P(x, baseline).Sub(fixed.Point26_6{X: d.MeasureString(text) / 2})
	d.DrawString(text)
}

// atlas holds the glyphs side by side. It is drawn on first use.
var atlas = sync.OnceValue(func() *image.Alpha {
	sheet := image.NewAlpha(image.Rect(0, 0, glyphWidth*len(glyphs), glyphHeight))
	d := &font.Drawer{Dst: sheet, Src: image.Opaque, Face: fontFace(112)}
	for i, glyph := range glyphs {
		drawCentered(d, string(glyph), i*glyphWidth+glyphWidth/2, 104)
	}
	return sheet
})

// labelCoverage returns how much a label covers a place, which is given from the middle of a robot that is 1 wide.
func labelCoverage(label string, right, up float64) float64 {
	count := float64(len(label))
	width := min(0.3, 0.72/count)
	// x and y are in glyphs, from the label's top left corner.
	x := count/2 + right/width
	y := 0.5 - up/(2*width)
	if isOnLabel := x >= 0 && x < count && y >= 0 && y < 1; !isOnLabel {
		return 0
	}
	column := strings.IndexByte(glyphs, label[int(x)])*glyphWidth + int(x*glyphWidth)%glyphWidth
	return float64(atlas().AlphaAt(column, int(y*glyphHeight)).A) / 255
}

// Caption writes a line at the foot of a picture.
func Caption(picture *image.RGBA, text string, o *Options) {
	ink := vec{}
	if o.Background != nil {
		ink = textColorOn(rgb(o.Background[1]))
	}
	size := max(10, min(picture.Rect.Dx()/16, picture.Rect.Dy()/14))
	gray := color.Gray{Y: uint8(40 + 190*ink[0])}
	d := &font.Drawer{Dst: picture, Src: image.NewUniform(gray), Face: fontFace(float64(size))}
	drawCentered(d, text, picture.Rect.Dx()/2, picture.Rect.Dy()-size/2)
}
