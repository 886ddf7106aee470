package chart

import (
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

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

// Series is a list of points. A series with no name is not in the legend.
type Series struct {
	Name  string
	Style Style
	// Hue is an index into the palette. Series that belong together share one.
	Hue  int
	X, Y []float64
	// Error is half the length of each error bar, for Marks.
	Error []float64
}

// Add appends a point.
func (s *Series) Add(x, y float64) {
	s.X = append(s.X, x)
	s.Y = append(s.Y, y)
}

// palette is Okabe and Ito's, whose colours the colour-blind can tell apart.
var palette = []color.RGBA{
	{0, 114, 178, 255}, {213, 94, 0, 255}, {0, 158, 115, 255}, {204, 121, 167, 255},
	{230, 159, 0, 255}, {86, 180, 233, 255}, {60, 60, 60, 255},
}

// markers tell series apart in black and white, and where the colours repeat.
var markers = []draw.GlyphDrawer{
	draw.CircleGlyph{}, draw.BoxGlyph{}, draw.PyramidGlyph{}, draw.RingGlyph{}, draw.SquareGlyph{}, draw.CrossGlyph{},
}

type pointsWithErrors struct {
	plotter.XYs
	plotter.YErrors
}

// isFinite also rules out numbers so large that the width of their range would overflow.
func isFinite(x float64) bool { return math.Abs(x) < 1e300 }

// drawablePoints returns the points that have a place on the axes.
func (s *Series) drawablePoints(xAxis, yAxis *Axis) pointsWithErrors {
	var points pointsWithErrors
	for i, x := range s.X {
		y := s.Y[i]
		if !xAxis.canShow(x) || !yAxis.canShow(y) {
			continue
		}
		var bar struct{ Low, High float64 }
		if s.Error != nil && isFinite(s.Error[i]) {
			bar.High = s.Error[i]
			if yAxis.canShow(y - s.Error[i]) {
				bar.Low = s.Error[i]
			}
		}
		points.XYs = append(points.XYs, plotter.XY{X: x, Y: y})
		points.YErrors = append(points.YErrors, bar)
	}
	return points
}

// plotters returns what draws the series, and what stands for it in the legend. Without points both are nil.
func (s *Series) plotters(xAxis, yAxis *Axis) ([]plot.Plotter, []plot.Thumbnailer, error) {
	points := s.drawablePoints(xAxis, yAxis)
	line, dots, err := plotter.NewLinePoints(points.XYs)
	if err != nil || len(points.XYs) == 0 {
		return nil, nil, err
	}
	hue := palette[s.Hue%len(palette)]
	line.Color = hue
	line.Width = 1.2

	switch s.Style {
	case Dashes:
		line.Dashes = []vg.Length{3, 2}
		line.Width = 0.8
	case Dots:
		translucent := color.NRGBA{R: hue.R, G: hue.G, B: hue.B, A: 150}
		dots.GlyphStyle = draw.GlyphStyle{Color: translucent, Radius: 1.1, Shape: draw.CircleGlyph{}}
		return []plot.Plotter{dots}, []plot.Thumbnailer{dots}, nil
	case Marks:
		bars, err := plotter.NewYErrorBars(points)
		if err != nil {
			return nil, nil, err
		}
		bars.Color = hue
		bars.Width = 0.7
		bars.CapWidth = 4
		dots.GlyphStyle = draw.GlyphStyle{Color: hue, Radius: 2.6, Shape: markers[s.Hue%len(markers)]}
		return []plot.Plotter{line, bars, dots}, []plot.Thumbnailer{line, dots}, nil
	}
	return []plot.Plotter{line}, []plot.Thumbnailer{line}, nil
}
