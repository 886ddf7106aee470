package config

// A rule names the attributes and children of an element that Myriad reads.
// All others are left for programs.
type rule struct{ attrs, children words }

func newRule(attrs, children vocabulary) rule { return rule{attrs.compile(), children.compile()} }

const colorAttr = "color|colour"

var (
	viewpointRule = newRule(vocabulary{"target", "directionSpherical", "thetaPhiDist", "angle", "fov", "near", "far"}, nil)
	lineRule      = newRule(vocabulary{"values", "line", "plane", colorAttr, "orientation"}, nil)
	cellRule      = newRule(vocabulary{"position", colorAttr}, nil)

	rules = map[string]rule{
		"vs": newRule(nil, vocabulary{"vs", "world", "visuals", "customization", "blockList", "targetList", "obstacleList"}),
		"visuals": newRule(vocabulary{"windowSize", "backgroundColor", "backgroundGradientColor", "enableShadows", "showGrid"},
			vocabulary{"window", "render"}),
		"window": newRule(vocabulary{"size", "backgroundColor", "gradientColor"}, nil),
		"render": newRule(vocabulary{"shadows", "grid"}, nil),
		"world": newRule(vocabulary{"gridSize", "windowSize", "maxSimulationTime", "radioRange", "family", "myriadFormat"},
			vocabulary{"blockList|blocksList", "targetList", "obstacleList", "camera", "spotlight", "customization|customisation"}),
		"camera": viewpointRule, "spotlight": viewpointRule,
		"customization": newRule(nil, vocabulary{"motionDelay|rotationDelay"}),
		"motionDelay":   newRule(vocabulary{"multiplier"}, nil),

		"blockList": newRule(vocabulary{colorAttr, "orientation", "ids", "idStep|step", "idseed|seed"},
			vocabulary{"block", "blocksLine|blockLine", "blockBox|blocksBox", "csg", "mesh"}),
		"block":      newRule(vocabulary{"position", colorAttr, "orientation", "id"}, nil),
		"blocksLine": lineRule,
		"blockBox":   newRule(vocabulary{"boxOrigin", "boxSize", colorAttr, "orientation"}, nil),
		"csg":        newRule(vocabulary{"content", "offset", "boundingBox", "translate", colorAttr, "orientation"}, nil),
		"mesh":       newRule(vocabulary{"file", "scale", "origin", colorAttr, "orientation"}, nil),

		"obstacleList": newRule(vocabulary{colorAttr}, vocabulary{"obstacle"}),
		"obstacle":     cellRule,
		"targetList":   newRule(nil, vocabulary{"target"}),
		"target":       newRule(vocabulary{"format"}, vocabulary{"cell", "targetLine", "csg"}),
		"cell":         cellRule,
		"targetLine":   lineRule,
	}

	// homes names the parent of each element that describes cells. Anywhere else it would be lost unnoticed.
	homes = map[string]string{
		"block": "blockList", "blocksLine": "blockList", "blockBox": "blockList", "mesh": "blockList", "csg": "blockList> or <target",
		"obstacle": "obstacleList", "target": "targetList", "cell": "target", "targetLine": "target",
		"blockList": "world", "obstacleList": "world", "targetList": "world",
	}

	// lookalikes are in use in real files, and lie near a name that Myriad reads.
	lookalikes = vocabulary{"blockSize", "size", "leader", "master", "rotation", "show", "targetGrid"}.compile()
)
