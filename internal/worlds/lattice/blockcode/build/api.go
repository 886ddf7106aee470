package build

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
)

// An API is a generation of VisibleSim's interface, named by its year.
type API int

// These are the generations: VisibleSim's branches master_2021 and master.
const (
	API2021 API = 2021
	API2025 API = 2025
)

// ParseAPI reads the name of a generation.
func ParseAPI(text string) (API, error) {
	for _, api := range []API{API2021, API2025} {
		if text == fmt.Sprint(api) {
			return api, nil
		}
	}
	return 0, fmt.Errorf("want %d or %d", API2021, API2025)
}

func (api API) other() API {
	if api == API2021 {
		return API2025
	}
	return API2021
}

// These match what only one generation has.
var (
	only2021 = anyOf(
		`grid/cell3DPosition\.h`, `robots/(catoms|nodes)2D`, `\baddMessageEventFunc\s*\(`,
		`\bnew\s+InterruptionEvent\s*\(`, `<\s*InterruptionEvent\s*>`,
		`\bSCLattice::(Direction::)?(Front|Back|Left|Right)\b`,
		`\.rgba\b`, `\btabColors\b`, `\bDARKORANGE\b`, `->isMaster\b`, `\bgetBlockByNum\b`,
	)
	only2025 = anyOf(
		`math/cell3DPosition\.h`, `\bInterruptionEvent\s*<`, `\bSCLattice2\b`,
		`\bSCLattice::(Direction::)?(North|South|East|West)\b`,
		`\bon(InterruptionEvent|NeighborChanged|EndOfSimulation|UserArrowKeyPressed)\b`,
		`\bgetAll(Motions|ConnectedInterfaces)\b`, `\bSimulator::extract\w+FromString\b`,
	)
)

func anyOf(patterns ...string) *regexp.Regexp { return regexp.MustCompile(strings.Join(patterns, "|")) }

// guessAPI returns the generation that the program was written for, and the reason for thinking so.
// Many programs compile with both, and give other results with each. The checkout that they lie in then decides.
func (s *Sources) guessAPI() (API, string) {
	older := s.Find(only2021)
	newer := s.Find(only2025)
	switch {
	case older != "" && newer == "":
		return API2021, "since it uses " + older
	case newer != "" && older == "":
		return API2025, "since it uses " + newer
	}

	dir, _ := filepath.Abs(s.Dir)
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		core := filepath.Join(dir, "simulatorCore", "src")
		if exists(filepath.Join(core, "grid", "cell3DPosition.h")) {
			return API2021, "which the checkout around it has"
		}
		if exists(core) {
			return API2025, "which the checkout around it has"
		}
	}
	return API2025, "by default; --api 2021 chooses the older"
}
