// Package chart draws plots that are fit for a paper, as PNG, SVG or PDF.
package chart

import (
	"bytes"
	"fmt"
	"image/color"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgpdf"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
)

// Figure is some panels, in rows of two.
type Figure []Panel

// Panel is one pair of axes.
type Panel struct {
	Title  string
	X, Y   Axis
	Series []Series
}

// Axis is one of a panel's. On a logarithmic one, values up to 0 are left out.
type Axis struct {
	Label string
	IsLog bool
	// Names, if set, label the values 0, 1, 2 and so on.
	Names []string
}

// Style is how a series is drawn.
type Style int

// The styles.
const (
	Line Style = iota
	Dashes
	Dots
	// Marks are joined by a line, and have error bars.
	Marks
)

// Series is a list of points. One with no name is not in the legend.
type Series struct {
	Name  string
	Style Style
	// Hue picks a colour. Series with the same belong together.
	Hue  int
	X, Y []float64
	// Error is half of each bar's length, for Marks.
	Error []float64
}

// Add appends a point.
func (s *Series) Add(x, y float64) { s.X, s.Y = append(s.X, x), append(s.Y, y) }

// hues are Okabe and Ito's, which the colour-blind can tell apart.
var hues = []color.RGBA{{0, 114, 178, 255}, {213, 94, 0, 255}, {0, 158, 115, 255}, {204, 121, 167, 255}, {230, 159, 0, 255}, {86, 180, 233, 255}, {60, 60, 60, 255}}

// glyphs tell series apart in black and white, and where the hues repeat.
var glyphs = []draw.GlyphDrawer{draw.CircleGlyph{}, draw.BoxGlyph{}, draw.PyramidGlyph{}, draw.RingGlyph{}, draw.SquareGlyph{}, draw.CrossGlyph{}}

// Formats lists the kinds of file.
var Formats = []string{"png", "svg", "pdf"}

// FormatOf returns the kind that a file's name asks for.
func FormatOf(path string) (string, error) {
	format := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	if !slices.Contains(Formats, format) {
		return "", source.Errorf("a plot's name ends in .png, .svg or .pdf, and %s does not", source.Quote(path))
	}
	return format, nil
}

// Save writes the kind of file that the name says.
func (f Figure) Save(path string) error {
	format, err := FormatOf(path)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, func(out io.Writer) error { return f.Write(out, format) })
}

// Write draws the figure in one of the Formats.
func (f Figure) Write(out io.Writer, format string) error {
	const panelWidth, panelHeight, gap = 5 * vg.Inch, 3.3 * vg.Inch, 0.15 * vg.Inch
	tiles := draw.Tiles{Cols: min(max(len(f), 1), 2), Rows: max((len(f)+1)/2, 1), PadX: 2 * gap, PadY: 2 * gap, PadTop: gap, PadBottom: gap, PadLeft: gap, PadRight: gap}
	width, height := vg.Length(tiles.Cols)*panelWidth, vg.Length(tiles.Rows)*panelHeight
	if len(f) == 1 { // a long legend gets room of its own
		width += max(0, min(f[0].legendWidth(), panelWidth)-vg.Inch)
	}
	var canvas vg.CanvasWriterTo
	switch format {
	case "png":
		canvas = vgimg.PngCanvas{Canvas: vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(150))}
	case "svg":
		canvas = vgsvg.New(width, height)
	default:
		canvas = vgpdf.New(width, height)
	}
	for i := range f {
		if err := f[i].draw(tiles.At(draw.New(canvas), i%2, i/2)); err != nil {
			return fmt.Errorf("%s: %w", f[i].Title, err)
		}
	}
	var drawn bytes.Buffer
	if _, err := canvas.WriteTo(&drawn); err != nil {
		return err
	} else if format == "svg" { // Arial has the same widths, and is where that font is not
		drawn = *bytes.NewBuffer(bytes.ReplaceAll(drawn.Bytes(), []byte("font-family:Liberation Sans;"), []byte("font-family:Liberation Sans,Arial,sans-serif;")))
	}
	_, err := drawn.WriteTo(out)
	return err
}

func sans(size vg.Length) font.Font {
	return font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}
}

const thumbnailWidth = 16

func (p *Panel) legendWidth() (width vg.Length) {
	style := plot.NewLegend().TextStyle
	style.Font = sans(9)
	for _, s := range p.Series {
		if s.Name != "" {
			width = max(width, 1.1*style.Width(s.Name)+thumbnailWidth+12)
		}
	}
	return width
}

func (p *Panel) draw(c draw.Canvas) error {
	out, grid, legend := plot.New(), plotter.NewGrid(), plot.NewLegend()
	out.Title.Text, out.Title.TextStyle.Font, out.Title.Padding = p.Title, sans(11), 6
	grid.Vertical.Color, grid.Horizontal.Color = color.Gray{228}, color.Gray{228}
	out.Add(grid)
	legend.TextStyle.Font, legend.Top, legend.Left, legend.Padding, legend.ThumbnailWidth = sans(9), true, true, 2, thumbnailWidth
	for i := range p.Series {
		s := &p.Series[i]
		parts, thumbnails, err := s.plotters(p.X.IsLog, p.Y.IsLog)
		if err != nil {
			return err
		}
		if out.Add(parts...); s.Name != "" && parts != nil {
			legend.Add(s.Name, thumbnails...)

		}
	}
	p.X.dress(&out.X)
	p.Y.dress(&out.Y)
	legendWidth := min(p.legendWidth(), c.Size().X-3*vg.Inch) // beside the plot, where it hides nothing
	drawLabelled(out, draw.Crop(c, 0, -legendWidth, 0, 0))
	legend.Draw(draw.Crop(c, c.Size().X-legendWidth+8, 0, 0, -20))
	return nil
}

// drawLabelled places the axes' labels itself. The library puts them far off centre on a logarithmic axis, and shrinks the plot to suit.
func drawLabelled(p *plot.Plot, c draw.Canvas) {
	x, y := p.X.Label, p.Y.Label
	blank := func(text string) string { return strings.Repeat(" ", min(len(text), 1)) }
	p.X.Label.Text, p.Y.Label.Text = blank(x.Text), blank(y.Text)
	p.Draw(c)
	data := p.DataCanvas(c)
	middle := vg.Point{X: (data.Min.X + data.Max.X) / 2, Y: (data.Min.Y + data.Max.Y) / 2}
	x.TextStyle.YAlign, y.TextStyle.YAlign, y.TextStyle.Rotation = draw.YBottom, draw.YTop, math.Pi/2
	c.FillText(x.TextStyle, vg.Point{X: middle.X, Y: c.Min.Y}, x.Text)
	c.FillText(y.TextStyle, vg.Point{X: c.Min.X, Y: middle.Y}, y.Text)
}

type bars struct {
	plotter.XYs
	plotter.YErrors
}

func (s *Series) plotters(isLogX, isLogY bool) (parts []plot.Plotter, thumbnails []plot.Thumbnailer, err error) {
	fits := func(x float64, isLog bool) bool { return math.Abs(x) < 1e300 && (x > 0 || !isLog) }
	var points bars
	for i, x := range s.X {
		if y := s.Y[i]; fits(x, isLogX) && fits(y, isLogY) {
			bar := struct{ Low, High float64 }{}
			if s.Error != nil && fits(s.Error[i], false) {
				if bar.High = s.Error[i]; fits(y-bar.High, isLogY) {
					bar.Low = bar.High
				}
			}
			points.XYs, points.YErrors = append(points.XYs, plotter.XY{X: x, Y: y}), append(points.YErrors, bar)
		}
	}
	line, dots, err := plotter.NewLinePoints(points.XYs)
	if err != nil || len(points.XYs) == 0 {
		return nil, nil, err
	}
	hue := hues[s.Hue%len(hues)]
	line.Color, line.Width, dots.Color, dots.Shape, dots.Radius = hue, 1.2, hue, draw.CircleGlyph{}, 2.2
	switch s.Style {
	case Dashes:
		line.Dashes, line.Width = []vg.Length{3, 2}, 0.8
	case Dots:
		dots.Radius, dots.Color = 1.1, color.NRGBA{hue.R, hue.G, hue.B, 150}
		return []plot.Plotter{dots}, []plot.Thumbnailer{dots}, nil
	case Marks:
		errors, err := plotter.NewYErrorBars(points)
		if err != nil {
			return nil, nil, err
		}
		errors.Color, errors.Width, errors.CapWidth = hue, 0.7, 4
		dots.Shape, dots.Radius = glyphs[s.Hue%len(glyphs)], 2.6
		return []plot.Plotter{line, errors, dots}, []plot.Thumbnailer{line, dots}, nil
	}
	return []plot.Plotter{line}, []plot.Thumbnailer{line}, nil
}
