package build

import (
	"path"
	"strings"
	"sync"
)

// coreHeader is the header of ours that stands for each of VisibleSim's outside robots/.
const coreHeader = "myriad/visiblesim.h"

// corePaths lists VisibleSim's headers outside robots/, in both generations, and those of OpenGL.
const corePaths = `
	base/blockCode.h base/buildingBlock.h base/glBlock.h base/simulator.h base/world.h
	clock/clock.h clock/clockNoise.h clock/qclock.h comm/network.h comm/rate.h csg/csg.h csg/csgParser.h
	deps/TinyXML/tinyxml.h events/cppScheduler.h events/events.h events/scheduler.h events/uniqueEventsId.h
	grid/cell3DPosition.h grid/lattice.h grid/target.h
	gui/camera.h gui/interface.h gui/objLoader.h gui/openglViewer.h gui/shaders.h
	math/cell3DPosition.h math/matrix44.h math/vector3D.h motion/teleportationEvents.h motion/translationEvents.h
	replay/replayExporter.h replay/replayTags.h stats/configStat.h stats/statsCollector.h stats/statsIndividual.h
	utils/color.h utils/commandLine.h utils/configExporter.h utils/exceptions.h utils/global.h utils/random.h
	utils/tDefs.h utils/trace.h utils/utils.h
	GL/gl.h GL/glu.h GL/glut.h GL/glew.h GL/freeglut.h GLUT/glut.h OpenGL/gl.h OpenGL/glu.h`

// familyHeaders lists, for each folder under robots/, the headers that it has beyond those of every family.
// A star stands for the folder's name.
var familyHeaders = map[string]string{
	"blinkyBlocks": "*Events.h",
	"catoms2D":     "*MotionEngine.h *RotationEvents.h",
	"catoms3D":     "*MotionEngine.h *MotionRules.h *RotationEvents.h",
	"datoms":       "*MotionEngine.h *MotionRules.h deformationEvents.h",
	"hexanodes":    "*MotionEngine.h *MotionEvents.h",
	"nodes2D":      "*MotionEngine.h *MotionEvents.h",
	"slidingCubes": "*MotionRules.h",
	"smartBlocks":  "",
}

// headersOfEveryFamily is in the form of familyHeaders.
const headersOfEveryFamily = "*Block.h *BlockCode.h *GlBlock.h *Simulator.h *World.h "

// standIns maps each include path of VisibleSim to the header of ours that stands for it.
var standIns = sync.OnceValue(func() map[string]string {
	all := map[string]string{}
	for name := range strings.FieldsSeq(corePaths) {
		all[name] = coreHeader
	}
	for folder, own := range familyHeaders {
		for pattern := range strings.FieldsSeq(headersOfEveryFamily + own) {
			name := path.Join("robots", folder, strings.Replace(pattern, "*", folder, 1))
			all[name] = "myriad/robots/" + folder + ".h"
		}
	}
	return all
})

// findStandIn returns our header for an include path in any letter case, or "". The path may lead
// through simulatorCore/src. With mayLackFolder it may be a file's name alone, as before 2020.
func findStandIn(include string, mayLackFolder bool) string {
	if _, inCore, isInCore := strings.Cut(include, "simulatorCore/src/"); isInCore {
		include = inCore
	}
	for name, ours := range standIns() {
		if strings.EqualFold(name, include) || mayLackFolder && strings.EqualFold(path.Base(name), include) {
			return ours
		}
	}
	return ""
}

// familyOf returns the folder under robots/ that one of our headers stands for, or "".
func familyOf(header string) string {
	name, isOfFamily := strings.CutPrefix(header, "myriad/robots/")
	folder := strings.TrimSuffix(name, ".h")
	if _, isKnown := familyHeaders[folder]; !isOfFamily || !isKnown {
		return ""
	}
	return folder
}

// Headers returns the text of each header that a program may include, by its include path.
// A build needs none of them on the disk. They are for an editor.
func Headers() map[string]string {
	headers := map[string]string{}
	for name, text := range runtimeFiles() {
		if includePath, isHeader := strings.CutPrefix(name, "include/"); isHeader {
			headers[includePath] = text
		}
	}
	for name, ours := range standIns() {
		headers[name] = "#include <" + ours + ">\n"
	}
	return headers
}
