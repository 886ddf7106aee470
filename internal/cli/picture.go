package cli

import (
	"errors"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/export"
)

// addLookFlags defines the flags that say how a picture looks.
func addLookFlags(flags *pflag.FlagSet, f *export.Look) {
	flagvalue.Define(flags, &f.Size, parseSize, "size", "", "",
		"give each picture this `SIZE` in pixels (default: the file's, else 1280x720)")
	flagvalue.Define(flags, &f.Camera, parseCamera, "camera", "", "",
		"look from `AZIMUTH,ELEVATION[,DISTANCE]`, as a file's camera does")
	flagvalue.Define(flags, &f.LookAt, parsePoint, "look-at", "", "",
		"aim the camera at `X,Y,Z`, as a file's camera does")
	flagvalue.Define(flags, &f.Angle, parseAngle, "fov", "", "", "see so many `DEGREES` from top to bottom")
	flagvalue.Define(flags, &f.Background, parseBackground, "background", "", "",
		"a `COLOUR`, or transparent (default: the file's, else white)")
	flagvalue.Define(flags, &f.Cut, export.ParseSlice, "cut", "", "",
		"keep only the cells on one `SIDE` of a plane, such as 'x<10'")
	flags.BoolVarP(&f.NoShadows, "no-shadows", "w", false, "draw no shadows")
	flags.BoolVar(&f.NoTarget, "no-target", false, "draw no ghost of the target")
	flags.BoolVar(&f.NoCaptions, "no-captions", false, "write no times on a strip or a video")
}

// parseBackground checks a colour, or reads a word for none.
func parseBackground(text string) (string, error) {
	if strings.EqualFold(text, "transparent") || strings.EqualFold(text, "none") {
		return "transparent", nil
	}
	_, err := source.ParseColor(text)
	return text, err
}

// parseSize reads a width and a height in pixels, such as 1280x720.
func parseSize(text string) ([2]int, error) {
	const maxSide = 16384
	list := strings.NewReplacer("x", ",", "X", ",", "×", ",").Replace(text)
	sides, err := flagvalue.ListOf(flagvalue.WholeIn[int](1, maxSide))(list)
	if err != nil || len(sides) != 2 || sides[0]*sides[1] > export.MaxPixels {
		return [2]int{}, errors.New("want a width and a height such as 1280x720, " +
			"each up to 16384, and at most 134 million pixels")
	}
	return [2]int(sides), nil
}

// parseCamera reads an azimuth and an elevation, and perhaps a distance.
func parseCamera(text string) ([]float64, error) {
	parts, err := flagvalue.ListOf(source.ParseNumber)(text)
	if err != nil || len(parts) < 2 || len(parts) > 3 || len(parts) == 3 && parts[2] <= 0 {
		return nil, errors.New("want an azimuth and an elevation in degrees, and perhaps a distance, such as -30,25")
	}
	return parts, nil
}

func parsePoint(text string) (*scene.Vec, error) {
	parts, err := flagvalue.ListOf(source.ParseNumber)(text)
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

// parseInstant reads a time in a recording, or the word "start" or "end".
func parseInstant(text string) (time.Duration, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "start":
		return scene.BeforeStart, nil
	case "end":
		return world.Forever, nil
	}
	return source.ParseDuration(text)
}
