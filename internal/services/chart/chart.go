// Package chart draws plots that are fit for a paper, as PNG, SVG or PDF.
//
// A Figure is plain data: panels, each with two axes and some series. The package gives gonum/plot
// one house style, with round ticks, a legend beside the plot, and colours for the colour-blind.
package chart

import (
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgpdf"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
)

const (
	panelWidth   = 5 * vg.Inch
	panelHeight  = 3.3 * vg.Inch
	panelPadding = 0.15 * vg.Inch
	panelsPerRow = 2
	dotsPerInch  = 150
)

// Figure is a list of panels, which are laid out in rows of two.
type Figure []Panel

// Formats lists the file formats, by their extensions.
var Formats = []string{"png", "svg", "pdf"}

// FormatOf returns the format that a file's extension asks for.
func FormatOf(path string) (string, error) {
	format := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	if !slices.Contains(Formats, format) {
		return "", source.Errorf("a plot's name ends in .png, .svg or .pdf, and %s does not", source.Quote(path))
	}
	return format, nil
}

// Save writes the figure to a file, in the format of its extension.
func (f Figure) Save(path string) error {
	format, err := FormatOf(path)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, func(out io.Writer) error { return f.Write(out, format) })
}

// Write draws the figure in one of the Formats.
func (f Figure) Write(out io.Writer, format string) error {
	tiles := draw.Tiles{
		Cols:      min(max(len(f), 1), panelsPerRow),
		Rows:      max((len(f)+panelsPerRow-1)/panelsPerRow, 1),
		PadX:      2 * panelPadding,
		PadY:      2 * panelPadding,
		PadTop:    panelPadding,
		PadBottom: panelPadding,
		PadLeft:   panelPadding,
		PadRight:  panelPadding,
	}
	width := vg.Length(tiles.Cols) * panelWidth
	height := vg.Length(tiles.Rows) * panelHeight
	if len(f) == 1 {
		// A legend that is wider than an inch makes the figure wider, and not the plot narrower.
		width += max(0, min(f[0].legendWidth(), panelWidth)-vg.Inch)
	}

	canvas := newCanvas(format, width, height)
	for i := range f {
		if err := f[i].draw(tiles.At(draw.New(canvas), i%panelsPerRow, i/panelsPerRow)); err != nil {
			return fmt.Errorf("%s: %w", f[i].Title, err)
		}
	}

	var encoded bytes.Buffer
	if _, err := canvas.WriteTo(&encoded); err != nil {
		return err
	}
	data := encoded.Bytes()
	if format == "svg" {
		// An SVG file does not embed its font. Arial has the same widths, and is on most other machines.
		const family = "font-family:Liberation Sans"
		data = bytes.ReplaceAll(data, []byte(family+";"), []byte(family+",Arial,sans-serif;"))
	}
	_, err := out.Write(data)
	return err
}

func newCanvas(format string, width, height vg.Length) vg.CanvasWriterTo {
	switch format {
	case "png":
		return vgimg.PngCanvas{Canvas: vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(dotsPerInch))}
	case "svg":
		return vgsvg.New(width, height)
	}
	return vgpdf.New(width, height)
}
