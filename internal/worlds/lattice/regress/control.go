package regress

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/xmlscan"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/sim"
)

// A control is an expected world. Loading fills in defaults, which a run need not match,
// so the control also knows what its file really states.
type control struct {
	*config.Config
	hasIDs bool
	// blocks has an entry for each <block> element. Their modules come first in load order.
	blocks []statedFields
	// others covers all remaining modules. It holds what every line, box, solid and mesh states.
	others statedFields
}

// statedFields says what a file states of a module, beyond its cell.
type statedFields struct {
	hasColor       bool
	hasOrientation bool
	// colorTolerance has a 1 in each channel that was written with a fraction. VisibleSim's old
	// exports write 127.5 for the grey that is 128 today, so both 127 and 128 match.
	colorTolerance sim.Color
}

// loadControl reads a control file. If it names no family, it has that of the run.
func loadControl(path string, runFamily *family.Family) (*control, error) {
	loaded, err := config.Load(path, config.Options{Fallback: runFamily})
	if err != nil {
		return nil, err
	}
	world := loaded.Root.Find("world")
	list := world.Find("blockList")

	// A world that Myriad saved leaves out only what is implied: orientation 0, and ids from 1 in order.
	isComplete := world.Attr("myriadFormat") != nil
	c := &control{Config: loaded, hasIDs: isComplete}
	if scheme := list.Attr("ids"); scheme != nil {
		c.hasIDs = !strings.EqualFold(strings.TrimSpace(scheme.Value), "RANDOM")
	}
	listFields := statedFields{hasOrientation: isComplete}.with(list)
	return c, c.readStatedFields(list.Pos, listFields)
}

// with returns what is stated for an element, given what the list around it states.
func (s statedFields) with(e *config.Element) statedFields {
	if color := cmp.Or(e.Attr("color"), e.Attr("colour")); color != nil {
		s.hasColor = true
		s.colorTolerance = fractionalChannels(color.Value)
	}
	if e.Attr("orientation") != nil {
		s.hasOrientation = true
	}
	return s
}

// fractionalChannels returns a colour with a 1 in each channel that the text gives with a fraction.
func fractionalChannels(color string) sim.Color {
	var channels [3]uint8
	texts := strings.Split(color, ",")
	for i := range min(len(texts), len(channels)) {
		value, err := source.ParseNumber(texts[i])
		if err == nil && value != math.Trunc(value) && value > 0 && value < 255 {
			channels[i] = 1
		}
	}
	return sim.RGB(channels[0], channels[1], channels[2])
}

// multiModuleElements names, in lower case, the children of a block list that place several modules.
var multiModuleElements = []string{"blocksline", "blockline", "blockbox", "blocksbox", "csg", "mesh"}

// readStatedFields scans the block list at listPos once more, since loading keeps none of its children.
func (c *control) readStatedFields(listPos source.Pos, listFields statedFields) error {
	// The depth counts the open elements from the block list inwards.
	const (
		beforeList = 0
		inList     = 1
	)
	file, err := source.Open(c.Path)
	if err != nil {
		return err
	}
	defer file.Close()

	c.others = statedFields{hasColor: true, hasOrientation: true}
	scanner := xmlscan.New(file, c.Path)
	depth := beforeList
	for {
		token, err := scanner.Next()
		if err != nil || token.Kind == xmlscan.Done {
			return err
		}
		if depth == beforeList && token.Pos != listPos {
			continue
		}
		if token.Kind == xmlscan.Start {
			if depth == inList {
				c.addChild(strings.ToLower(token.Name), listFields.with(&config.Element{Attrs: token.Attrs}))
			}
			depth++
		}
		if token.Kind == xmlscan.End {
			if depth == inList {
				return nil
			}
			depth--
		}
	}
}

// addChild notes what one child of the block list states.
func (c *control) addChild(name string, stated statedFields) {
	switch {
	case name == "block":
		c.blocks = append(c.blocks, stated)
	case slices.Contains(multiModuleElements, name):
		c.others.hasColor = c.others.hasColor && stated.hasColor
		c.others.hasOrientation = c.others.hasOrientation && stated.hasOrientation
		c.others.colorTolerance |= stated.colorTolerance
	}
}

func (c *control) statedOf(module int) statedFields {
	if module < len(c.blocks) {
		return c.blocks[module]
	}
	return c.others
}

// orientation returns a module's orientation, if the file states one.
func (c *control) orientation(module int) (code family.Orientation, isStated bool, err error) {
	if c.statedOf(module).hasOrientation {
		return c.Modules.Orientation[module], true, nil
	}

	// VisibleSim's old exports have other names for the orientation.
	name := "rotation"
	parse := parseRotation
	if c.Family == family.C2D {
		name = "angle"
		parse = parseAngle
	}
	element := c.Modules.Element(module)
	if element.Attr(name) == nil || !c.Family.TurnsPorts() {
		return 0, false, nil
	}
	code, err = config.Get(element, name, parse, 0)
	return code, err == nil, err
}

func parseRotation(text string) (family.Orientation, error) {
	code, err := source.ParseWhole(text, 0, math.MaxUint8)
	return family.Orientation(code), err
}

// parseAngle reads how far a Catoms2D module has turned, in degrees anticlockwise.
// Its orientation counts sixths of a turn.
func parseAngle(text string) (family.Orientation, error) {
	degrees, err := source.ParseWhole(text, math.MinInt32, math.MaxInt32)
	if err == nil && degrees%60 != 0 {
		err = fmt.Errorf("got %d, want a multiple of 60", degrees)
	}
	withinOneTurn := (degrees%360 + 360) % 360
	return family.Orientation(withinOneTurn / 60), err
}
