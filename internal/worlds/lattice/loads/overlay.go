package loads

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// loadColors are the colours at equal steps from no load to just under 1.
var loadColors = []sim.Color{0x5B9BD5, 0x8FD0B8, 0xF5E05A, 0xF59233, 0xE5322D}

const (
	brokenColor     sim.Color = 0x7A0A1E
	unbalancedColor sim.Color = 0x9B6BDF
	bondMarkColor   sim.Color = 0xFFFFFF
	standsMarkColor sim.Color = 0x4BE08A
	tipsMarkColor   sim.Color = 0xFF4D6A
)

// These are the radii of marks, in pixels.
const (
	lineRadius   = 1
	bondRadius   = 3.5
	footRadius   = 3.5
	centerRadius = 6
)

// maxMarkedParts is the number of parts whose balance is drawn.
const maxMarkedParts = 100

// NewAnalysis returns the view of a family's modules by their loads.
func NewAnalysis(f *family.Family, material Material) *scene.Analysis {
	run := func(ctx context.Context, placements []scene.Placement) (*scene.Overlay, error) {
		var cells []grid.Cell
		for _, placement := range placements {
			if !placement.IsGone {
				cells = append(cells, cellOf(placement))
			}
		}
		result, err := Analyze(ctx, f.Lattice, cells, material)
		if err != nil {
			return nil, err
		}
		return &scene.Overlay{
			Colors:  result.bodyColors(placements),
			Marks:   result.marks(f),
			Lines:   result.summary(),
			IsAlarm: result.Collapse() != nil,
			Legend:  legend(),
		}, nil
	}
	return &scene.Analysis{Name: "Loads", Run: run}
}

func cellOf(placement scene.Placement) grid.Cell {
	return grid.Cell{X: placement.Cell[0], Y: placement.Cell[1], Z: placement.Cell[2]}
}

// bodyColors gives each body the colour of its most loaded bond.
func (r *Result) bodyColors(placements []scene.Placement) []sim.Color {
	greatestLoads := make([]float64, len(r.Cells))
	for _, bond := range r.Bonds {
		greatestLoads[bond.A] = max(greatestLoads[bond.A], bond.Load)
		greatestLoads[bond.B] = max(greatestLoads[bond.B], bond.Load)
	}

	var colorAt grid.Index
	for _, part := range r.Parts {
		for _, module := range part.Modules {
			color := unbalancedColor
			if part.Verdict == Stands {
				color = colorOf(greatestLoads[module])
			}
			colorAt.Set(r.Cells[module], int32(color))
		}
	}

	colors := make([]sim.Color, len(placements))
	for body, placement := range placements {
		if !placement.IsGone {
			colors[body] = sim.Color(colorAt.Get(cellOf(placement)))
		}
	}
	return colors
}

// colorOf interpolates between the two nearest of loadColors.
func colorOf(load float64) (color sim.Color) {
	if load >= 1 {
		return brokenColor
	}
	step, fraction := math.Modf(float64(load * float64(len(loadColors)-1)))
	below := loadColors[int(step)]
	above := loadColors[int(step)+1]
	for _, shift := range []int{0, 8, 16} {
		from := float64(below >> shift & 0xFF)
		to := float64(above >> shift & 0xFF)
		color |= sim.Color(math.Round(from+float64(fraction*(to-from)))) << shift
	}
	return color
}

func legend() []scene.Swatch {
	return []scene.Swatch{
		{Color: colorOf(0), Text: "0"},
		{Color: colorOf(0.5), Text: "0.5"},
		{Color: colorOf(0.95), Text: "0.95"},
		{Color: brokenColor, Text: "breaks"},
		{Color: unbalancedColor, Text: "tips or falls"},
	}
}

// summary returns the verdict, and then the worst bond and the margin where there are any.
func (r *Result) summary() []string {
	lines := []string{r.Outcome()}
	if worst := r.WorstBond(); worst != nil {
		lines = append(lines, fmt.Sprintf("worst bond %.2f, from %v to %v", worst.Load, r.Cells[worst.A], r.Cells[worst.B]))
	}
	if margin := r.Margin(); !math.IsNaN(margin) {
		lines = append(lines, "margin against tipping "+Millimeters(margin))
	}
	return lines
}

// marks returns the balance of the parts with the least margins, and then the worst bond.
func (r *Result) marks(f *family.Family) (marks []scene.Mark) {
	parts := slices.Clone(r.Parts)
	slices.SortStableFunc(parts, func(a, b Part) int { return cmp.Compare(a.Margin, b.Margin) })
	for _, part := range parts[:min(len(parts), maxMarkedParts)] {
		marks = append(marks, part.balanceMarks()...)
	}
	if worst := r.WorstBond(); worst != nil {
		from := f.Lattice.Position(r.Cells[worst.A])
		to := f.Lattice.Position(r.Cells[worst.B])
		marks = append(marks, scene.Mark{From: from, To: to, Radius: bondRadius, Color: bondMarkColor})
	}

	toCameraUnits := func(position portable.Vec) portable.Vec { return position.Add(f.Middle).Times(f.CellSize) }
	for i := range marks {
		marks[i].From = toCameraUnits(marks[i].From)
		marks[i].To = toCameraUnits(marks[i].To)
	}
	return marks
}

// balanceMarks returns the support polygon, and a plumb line from the centre of mass, in lattice units.
func (p *Part) balanceMarks() (marks []scene.Mark) {
	if p.Verdict == Falls {
		return nil
	}
	color := standsMarkColor
	if p.Verdict == Tips {
		color = tipsMarkColor
	}
	for i, corner := range p.SupportPolygon {
		next := p.SupportPolygon[(i+1)%len(p.SupportPolygon)]
		marks = append(marks, scene.Mark{From: corner, To: next, Radius: lineRadius, Color: color})
	}

	center := p.CenterOfMass
	foot := portable.Vec{center[0], center[1], p.SupportPolygon[0][2]}
	return append(marks,
		scene.Mark{From: center, To: foot, Radius: lineRadius, Color: color},
		scene.Mark{From: foot, To: foot, Radius: footRadius, Color: color},
		scene.Mark{From: center, To: center, Radius: centerRadius, Color: color},
	)
}
