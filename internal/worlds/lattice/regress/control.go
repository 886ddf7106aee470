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
	blocks []claims // of the <block> elements, which load first
	fills  claims   // of the modules that lines, boxes and solids place
}

// claims say what a file states of a module, beyond its cell.
type claims struct {
	color, orientation bool
	// roundUp has a 1 in each part of the colour that was written with a fraction. Old
	// exports write 127.5 for the grey that is 128 today, so both neighbours match.
	roundUp sim.Color
}

func loadControl(path string, run *family.Family) (*control, error) {
	loaded, err := config.Load(path, config.Options{Fallback: run})
	if err != nil {
		return nil, err
	}
	c := &control{Config: loaded}
	world := loaded.Root.Find("world")
	list := world.Find("blockList")
	// Myriad's exports leave out only what is implied: orientation 0, and ids from 1 in order.
	isComplete := world.Attr("myriadFormat") != nil
	scheme := list.Attr("ids")
	c.hasIDs = scheme == nil && isComplete || scheme != nil && !strings.EqualFold(strings.TrimSpace(scheme.Value), "RANDOM")
	return c, c.readClaims(list.Pos, claims{orientation: isComplete}.with(list))
}

// with returns the claims of an element, given those of the list around it.
func (c claims) with(e *config.Element) claims {
	if color := cmp.Or(e.Attr("color"), e.Attr("colour")); color != nil {
		c.color, c.roundUp = true, fractions(color.Value)
	}
	c.orientation = c.orientation || e.Attr("orientation") != nil
	return c
}

func fractions(color string) sim.Color {
	var up [3]uint8
	parts := strings.Split(color, ",")
	for i := range min(len(parts), len(up)) {
		if part, err := source.ParseNumber(parts[i]); err == nil && part != math.Trunc(part) && part > 0 && part < 255 {
			up[i] = 1
		}
	}
	return sim.RGB(up[0], up[1], up[2])
}

var fillElements = []string{"blocksline", "blockline", "blockbox", "blocksbox", "csg", "mesh"}

// readClaims goes through the block list once more, since loading keeps none of its elements.
func (c *control) readClaims(list source.Pos, defaults claims) error {
	file, err := source.Open(c.Path)
	if err != nil {
		return err
	}
	defer file.Close()
	c.fills = claims{color: true, orientation: true}
	scanner := xmlscan.New(file, c.Path)
	for depth := 0; ; { // 0 before the list
		token, err := scanner.Next()
		switch {
		case err != nil || token.Kind == xmlscan.Done || token.Kind == xmlscan.End && depth == 1:
			return err
		case token.Kind == xmlscan.End && depth > 0:
			depth--
		case token.Kind == xmlscan.Start && (depth > 0 || token.Pos == list):
			if depth++; depth == 2 {
				c.note(strings.ToLower(token.Name), defaults.with(&config.Element{Attrs: token.Attrs}))
			}
		}
	}
}

func (c *control) note(element string, stated claims) {
	if element == "block" {
		c.blocks = append(c.blocks, stated)
	} else if slices.Contains(fillElements, element) {
		c.fills = claims{c.fills.color && stated.color, c.fills.orientation && stated.orientation, c.fills.roundUp | stated.roundUp}
	}
}

func (c *control) claimsOf(module int) claims {
	if module < len(c.blocks) {
		return c.blocks[module]
	}
	return c.fills
}

// orientation returns a module's orientation, if the file states one.
func (c *control) orientation(module int) (code family.Orientation, stated bool, err error) {
	if c.claimsOf(module).orientation {
		return c.Modules.Orientation[module], true, nil
	}
	// Old exports have other names for it.
	name, parse := "rotation", parseRotation
	if c.Family == family.C2D {
		name, parse = "angle", parseAngle
	}
	own := c.Modules.Element(module)
	if own.Attr(name) == nil || !c.Family.TurnsPorts() {
		return 0, false, nil
	}
	code, err = config.Get(own, name, parse, 0)
	return code, err == nil, err
}

func parseRotation(text string) (family.Orientation, error) {
	code, err := source.ParseWhole(text, 0, math.MaxUint8)
	return family.Orientation(code), err
}

// parseAngle reads how far a flat catom has turned, in degrees anticlockwise.
func parseAngle(text string) (family.Orientation, error) {
	degrees, err := source.ParseWhole(text, math.MinInt32, math.MaxInt32)
	if err == nil && degrees%60 != 0 {
		err = fmt.Errorf("got %d, want a multiple of 60", degrees)
	}
	return family.Orientation((degrees/60%6 + 6) % 6), err
}
