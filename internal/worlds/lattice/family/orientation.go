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
	direction, port [][]uint8 // by code, then by port or direction
	firstRandom     int       // a file asks for a random orientation with this code or a higher one
}

// newOrientations takes, for each code, the direction of each port as a hexadecimal digit.
func newOrientations(firstRandom int, table string) orientations {
	o := orientations{firstRandom: firstRandom}
	for row := range strings.FieldsSeq(table) {
		directions, ports := make([]uint8, len(row)), make([]uint8, len(row))
		for port, digit := range row {
			direction := strings.IndexRune("0123456789AB", digit)
			directions[port], ports[direction] = uint8(direction), uint8(port)
		}
		o.direction, o.port = append(o.direction, directions), append(o.port, ports)
	}
	return o
}

var (
	quarterTurns = newOrientations(255, "012345 301245 230145 123045")

	// Each code is a sixth of a turn anticlockwise.
	sixthTurns = newOrientations(256, "012345 123450 234501 345012 450123 501234")

	// Port (code mod 12) faces +x; codes from 12 add a half turn about x.
	sphereTurns = newOrientations(24, `
		0123456789AB 10A98B764325 590A12B36478 8A90572436B1 B3120A597864 2457908AB136
		67452301AB89 768BA9102543 3B687495021A A8B631425097 9574683B1A02 4231B6A89750
		0798BA613254 70523416B89A A20579486B13 3520A19B8647 487905A2136B 9BA120354786
		61BA98075432 163452709AB8 84631B2A0975 534687B9A021 2A1B63847509 B987465321A0`)
)

// TurnsPorts reports whether a module's orientation changes where its ports face.
func (o *orientations) TurnsPorts() bool { return o.direction != nil }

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
	return int(o.port[code][direction])
}

// Turned returns the orientation of a module after a turn that takes each lattice direction to a new one.
func (o *orientations) Turned(code Orientation, image []uint8) Orientation {
	for candidate, directions := range o.direction {
		if slices.EqualFunc(o.direction[code], directions, func(before, after uint8) bool { return image[before] == after }) {
			return Orientation(candidate)
		}
	}
	return code
}

// CheckOrientation says what is wrong with a code from a file, if anything.
func (f *Family) CheckOrientation(code uint8) error {
	if f.TurnsPorts() && int(code) >= len(f.direction) && int(code) < f.firstRandom {
		return fmt.Errorf("got %d, want 0 to %d for %s, or %d for a random one; if the file is for another family, name that with -k",
			code, len(f.direction)-1, f.Name, f.firstRandom)
	}
	return nil
}

// Orient turns a checked code into an orientation, drawing one if the code asks for that.
func (o *orientations) Orient(code uint8, random *sim.Rand) Orientation {
	if o.TurnsPorts() && int(code) >= o.firstRandom {
		return Orientation(random.IntN(len(o.direction)))
	}
	return Orientation(code)
}
