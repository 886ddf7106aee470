package family

import (
	"fmt"
	"slices"
	"strings"

	"github.com/myriad/myriad/sim"
)

// Orientation is a module's orientation code, as files write it.
type Orientation uint8

// orientations says which lattice direction each port faces. The zero value is for
// families whose ports stay tied to the world's axes, whatever the code.
type orientations struct {
	direction [][]uint8          // indexed by code, then by port
	port      *[1 << 8][16]uint8 // indexed by code, then by direction; its size spares all checks of bounds
	// firstRandom is the lowest code with which a file asks for a random orientation.
	firstRandom int
}

// newOrientations reads a table that has one word for each code. A word gives the direction
// of each port in turn, as a hexadecimal digit.
func newOrientations(firstRandom int, table string) orientations {
	o := orientations{firstRandom: firstRandom, port: new([1 << 8][16]uint8)}
	for word := range strings.FieldsSeq(table) {
		directions := make([]uint8, len(word))
		for port, digit := range word {
			direction := strings.IndexRune("0123456789AB", digit)
			directions[port] = uint8(direction)
			o.port[len(o.direction)][direction] = uint8(port)
		}
		o.direction = append(o.direction, directions)
	}
	return o
}

// TurnsPorts reports whether a module's orientation changes where its ports face.
func (o *orientations) TurnsPorts() bool { return o.direction != nil }

// OrientationCount returns how many codes a module can have. Where ports do not turn, any byte is a code.
func (o *orientations) OrientationCount() int {
	if o.direction == nil {
		return 1 << 8
	}
	return len(o.direction)
}

// Direction returns the lattice direction that a port faces.
func (o *orientations) Direction(code Orientation, port int) int {
	if o.direction == nil {
		return port
	}
	return int(o.direction[code][port])
}

// PortFacing returns the port that faces a lattice direction.
func (o *orientations) PortFacing(code Orientation, direction int) int {
	if o.port == nil {
		return direction
	}
	return int(o.port[code][direction&15])
}

// Turned returns a module's orientation after a rotation that takes each direction d to rotation[d].
func (o *orientations) Turned(code Orientation, rotation []uint8) Orientation {
	isRotatedTo := func(before, after uint8) bool { return rotation[before] == after }
	for candidate, directions := range o.direction {
		if slices.EqualFunc(o.direction[code], directions, isRotatedTo) {
			return Orientation(candidate)
		}
	}
	return code
}

// CheckOrientation returns an error if a code from a file means nothing in this family.
func (f *Family) CheckOrientation(code uint8) error {
	if !f.TurnsPorts() || int(code) < len(f.direction) || int(code) >= f.firstRandom {
		return nil
	}
	const advice = "if the file is for another family, name that with -k"
	return fmt.Errorf("got %d, want 0 to %d for %s, or %d for a random one; %s",
		code, len(f.direction)-1, f.Name, f.firstRandom, advice)
}

// Orient turns a checked code into an orientation. It draws one if the code asks for that.
func (o *orientations) Orient(code uint8, random *sim.Rand) Orientation {
	if o.TurnsPorts() && int(code) >= o.firstRandom {
		return Orientation(random.IntN(len(o.direction)))
	}
	return Orientation(code)
}
