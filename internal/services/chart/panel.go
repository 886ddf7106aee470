package chart

import (
	"image/color"
	"math"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Sizes, in points.
const (
	titleFontSize  = 11
	labelFontSize  = 10
	smallFontSize  = 9
	thumbnailWidth = 16
	minPlotWidth   = 3 * vg.Inch
)

// Panel is one pair of axes, with the series that are drawn on them.
type Panel struct {
	Title  string
	X, Y   Axis
	Series []Series
}

func sansSerif(size vg.Length) font.Font {
	return font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}
}

func newLegend() plot.Legend {
	legend := plot.NewLegend()
	legend.TextStyle.Font = sansSerif(smallFontSize)
	legend.Top = true
	legend.Left = true
	legend.Padding = 2
	legend.ThumbnailWidth = thumbnailWidth
	return legend
}

// legendWidth returns the room that the legend needs, with some slack for another font.
func (p *Panel) legendWidth() vg.Length {
	style := newLegend().TextStyle
	var width vg.Length
	for _, series := range p.Series {
		if series.Name != "" {
			width = max(width, 1.1*style.Width(series.Name)+thumbnailWidth+12)
		}
	}
	return width
}

// draw draws the plot, and its legend on the right, where that hides no data.
func (p *Panel) draw(canvas draw.Canvas) error {
	out := plot.New()
	out.Title.Text = p.Title
	out.Title.TextStyle.Font = sansSerif(titleFontSize)
	out.Title.Padding = 6

	grid := plotter.NewGrid()
	grid.Vertical.Color = color.Gray{Y: 228}
	grid.Horizontal.Color = grid.Vertical.Color
	out.Add(grid)

	legend := newLegend()
	for i := range p.Series {
		series := &p.Series[i]
		plotters, thumbnails, err := series.plotters(&p.X, &p.Y)
		if err != nil {
			return err
		}
		out.Add(plotters...)
		if series.Name != "" && plotters != nil {
			legend.Add(series.Name, thumbnails...)
		}
	}
	p.X.configure(&out.X)
	p.Y.configure(&out.Y)

	legendWidth := min(p.legendWidth(), canvas.Size().X-minPlotWidth)
	drawWithCenteredLabels(out, draw.Crop(canvas, 0, -legendWidth, 0, 0))
	legend.Draw(draw.Crop(canvas, canvas.Size().X-legendWidth+8, 0, 0, -20))
	return nil
}

// drawWithCenteredLabels draws a plot, and places the labels of its axes itself. On a logarithmic
// axis the library puts a label far off centre, and shrinks the plot to suit.
func drawWithCenteredLabels(p *plot.Plot, canvas draw.Canvas) {
	xLabel := p.X.Label
	yLabel := p.Y.Label
	// A space keeps a label's room free.
	blank := func(text string) string { return strings.Repeat(" ", min(len(text), 1)) }
	p.X.Label.Text = blank(xLabel.Text)
	p.Y.Label.Text = blank(yLabel.Text)
	p.Draw(canvas)

	data := p.DataCanvas(canvas)
	xLabel.TextStyle.YAlign = draw.YBottom
	canvas.FillText(xLabel.TextStyle, vg.Point{X: (data.Min.X + data.Max.X) / 2, Y: canvas.Min.Y}, xLabel.Text)
	yLabel.TextStyle.YAlign = draw.YTop
	yLabel.TextStyle.Rotation = math.Pi / 2
	canvas.FillText(yLabel.TextStyle, vg.Point{X: canvas.Min.X, Y: (data.Min.Y + data.Max.Y) / 2}, yLabel.Text)
}
