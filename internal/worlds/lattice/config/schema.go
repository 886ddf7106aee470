package config

import "strings"

// A vocabulary is the set of names that Myriad reads in one place.
// canonical[i] is the spelling that VisibleSim reads for the accepted spelling spellings[i].
type vocabulary struct {
	spellings []string
	canonical []string
}

// names returns a vocabulary. Each entry is a canonical spelling, followed by any synonyms, with | between them.
func names(entries ...string) vocabulary {
	var v vocabulary
	for _, entry := range entries {
		spellings := strings.Split(entry, "|")
		for _, spelling := range spellings {
			v.spellings = append(v.spellings, spelling)
			v.canonical = append(v.canonical, spellings[0])
		}
	}
	return v
}

// lookup returns the canonical spelling of a name, or the name itself if it is unknown.
func (v vocabulary) lookup(name string) (canonical string, isKnown bool) {
	for i, spelling := range v.spellings {
		if sameName(name, spelling) {
			return v.canonical[i], true
		}
	}
	return name, false
}

func (v vocabulary) isEmpty() bool { return len(v.spellings) == 0 }

// An elementSchema names the attributes and children of an element that Myriad reads.
// All others are left for programs.
type elementSchema struct {
	attrs    vocabulary
	children vocabulary
}

const colorAttr = "color|colour"

var (
	viewpointSchema = elementSchema{
		attrs: names("target", "directionSpherical", "thetaPhiDist", "angle", "fov", "near", "far"),
	}
	lineSchema = elementSchema{attrs: names("values", "line", "plane", colorAttr, "orientation")}
	cellSchema = elementSchema{attrs: names("position", colorAttr)}
)

// schemas holds every element that Myriad reads, by its canonical name.
var schemas = map[string]elementSchema{
	"vs": {children: names("vs", "world", "visuals", "customization", "blockList", "targetList", "obstacleList")},
	"visuals": {
		attrs:    names("windowSize", "backgroundColor", "backgroundGradientColor", "enableShadows", "showGrid"),
		children: names("window", "render"),
	},
	"window": {attrs: names("size", "backgroundColor", "gradientColor")},
	"render": {attrs: names("shadows", "grid")},

	"world": {
		attrs: names("gridSize", "windowSize", "maxSimulationTime", "radioRange", "family", "myriadFormat"),
		children: names(
			"blockList|blocksList", "targetList", "obstacleList", "camera", "spotlight", "customization|customisation",
		),
	},
	"camera":        viewpointSchema,
	"spotlight":     viewpointSchema,
	"customization": {children: names("motionDelay|rotationDelay")},
	"motionDelay":   {attrs: names("multiplier")},

	"blockList": {
		attrs:    names(colorAttr, "orientation", "ids", "idStep|step", "idseed|seed"),
		children: names("block", "blocksLine|blockLine", "blockBox|blocksBox", "csg", "mesh"),
	},
	"block":      {attrs: names("position", colorAttr, "orientation", "id")},
	"blocksLine": lineSchema,
	"blockBox":   {attrs: names("boxOrigin", "boxSize", colorAttr, "orientation")},
	"csg":        {attrs: names("content", "offset", "boundingBox", "translate", colorAttr, "orientation")},
	"mesh":       {attrs: names("file", "scale", "origin", colorAttr, "orientation")},

	"obstacleList": {attrs: names(colorAttr), children: names("obstacle")},
	"obstacle":     cellSchema,
	"targetList":   {children: names("target")},
	"target":       {attrs: names("format"), children: names("cell", "targetLine", "csg")},
	"cell":         cellSchema,
	"targetLine":   lineSchema,
}

// cellContainers are the elements whose children describe cells, directly or further down.
var cellContainers = []string{"blockList", "obstacleList", "targetList", "target"}

// namesOfRealPrograms are names that real programs read, and that lie near a name that Myriad reads.
// They get no hint about their spelling.
var namesOfRealPrograms = names("blockSize", "size", "leader", "master", "rotation", "show", "targetGrid")
