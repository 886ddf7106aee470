package cli

import (
	"cmp"
	"errors"
	"strings"

	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/export"
	"github.com/myriad/myriad/internal/render"
	"github.com/myriad/myriad/internal/scene"
	"github.com/myriad/myriad/internal/source"
	"github.com/myriad/myriad/sim"
)

// pictureFlags say what an exported picture looks like.
type pictureFlags struct {
	size                            [2]int
	camera                          []float64
	lookAt                          *scene.Vec
	angle                           float64
	background                      string
	cut                             slice
	noShadows, noTarget, noCaptions bool
}

func (f *pictureFlags) add(flags *pflag.FlagSet) {
	define(flags, &f.size, parseSize, "size", "", "", "give each picture this `SIZE` in pixels (default: the file's, else 1280x720)")
	define(flags, &f.camera, parseCamera, "camera", "", "", "look from `AZIMUTH,ELEVATION[,DISTANCE]`, as a file's camera does")
	define(flags, &f.lookAt, parsePoint, "look-at", "", "", "aim the camera at `X,Y,Z`, as a file's camera does")
	define(flags, &f.angle, parseAngle, "fov", "", "", "see so many `DEGREES` from top to bottom")
	define(flags, &f.background, parseBackground, "background", "", "", "a `COLOUR`, or transparent (default: the file's, else white)")
	define(flags, &f.cut, parseSlice, "cut", "", "", "keep only the cells on one `SIDE` of a plane, such as 'x<10'")
	flags.BoolVarP(&f.noShadows, "no-shadows", "w", false, "draw no shadows")
	flags.BoolVar(&f.noTarget, "no-target", false, "draw no ghost of the target")
	flags.BoolVar(&f.noCaptions, "no-captions", false, "write no times on a strip or a video")
}

func (f *pictureFlags) options(stage *scene.Stage, isStrip bool) render.Options {
	view, fallback := stage.View, [2]int{1280, 720}
	if isStrip {
		fallback = [2]int{640, 480}
	} else if w := view.Window; w[0] > 0 && w[1] > 0 && w[0] <= export.MostPixels/w[1] {
		fallback = w
	}
	size := cmp.Or(f.size, fallback)
	o := render.Options{
		Width: size[0], Height: size[1], Target: f.lookAt, Angle: f.angle, Cut: f.cut.of(&stage.Lattice),
		NoTarget: f.noTarget, NoShadows: f.noShadows || view.Shadows != nil && !*view.Shadows,
	}
	if f.camera != nil {
		o.Bearing, o.Distance = &render.Bearing{Azimuth: f.camera[0], Elevation: f.camera[1]}, append(f.camera, 0)[2]
	}
	switch color, notColor := source.ParseColor(f.background); {
	case notColor == nil:
		o.Background = &[2]sim.Color{color, color}
	case f.background == "":
		top := cmp.Or(view.Background, new(sim.White))
		o.Background = &[2]sim.Color{*top, *cmp.Or(view.Gradient, top)}
	}
	return o
}

func parseBackground(text string) (string, error) {
	if strings.EqualFold(text, "transparent") || strings.EqualFold(text, "none") {
		return "transparent", nil
	}
	_, err := source.ParseColor(text)
	return text, err
}

func parseSize(text string) ([2]int, error) {
	const longest = 16384
	sides, err := listOf(wholeIn[int](1, longest))(strings.NewReplacer("x", ",", "X", ",", "×", ",").Replace(text))
	if err != nil || len(sides) != 2 || sides[0]*sides[1] > export.MostPixels {
		return [2]int{}, errors.New("want a width and a height such as 1280x720, each up to 16384, and at most 134 million pixels")
	}
	return [2]int(sides), nil
}

func parseCamera(text string) ([]float64, error) {
	parts, err := listOf(source.ParseNumber)(text)
	if err != nil || len(parts) < 2 || len(parts) > 3 || len(parts) == 3 && parts[2] <= 0 {
		return nil, errors.New("want an azimuth and an elevation in degrees, and perhaps a distance, such as -30,25")
	}
	return parts, nil
}

func parsePoint(text string) (*scene.Vec, error) {
	parts, err := listOf(source.ParseNumber)(text)
	if err != nil || len(parts) != 3 {
		return nil, errors.New("want three numbers, such as 50,50,20")
	}
	return (*scene.Vec)(parts), nil
}

func parseAngle(text string) (float64, error) {
	angle, err := source.ParseNumber(text)
	if err != nil || angle < 0.1 || angle > 170 {
		return 0, errors.New("want degrees from 0.1 to 170")
	}
	return angle, nil
}

// A slice keeps the cells whose coordinate on an axis is below a bound, for a side of 1, or above it, for -1.
type slice struct {
	axis        int
	side, bound float64
}

func parseSlice(text string) (slice, error) {
	text = strings.ToLower(strings.ReplaceAll(text, " ", "")) + "  "
	s := slice{axis: strings.IndexByte("xyz", text[0]), side: map[byte]float64{'<': 1, '>': -1}[text[1]]}
	number, isInclusive := strings.CutPrefix(text[2:], "=")
	bound, err := source.ParseWhole(number, -1<<24, 1<<24)
	if s.axis < 0 || s.side == 0 || err != nil {
		return s, errors.New("want an axis, < or >, and a cell's coordinate, such as 'x<10' or 'z>=3'")
	}
	if s.bound = float64(bound); isInclusive {
		s.bound += s.side
	}
	return s, nil
}

func (s slice) of(l *scene.Lattice) scene.Cut {
	if s.side == 0 || l.Size == (scene.Vec{}) {
		return scene.Cut{}
	}
	return l.CutAt(s.axis, s.side, s.bound)
}
