package meld_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

// In acyclicProgram no fact can support itself, since a ray's length grows along every link.
// Retraction is exact only for such programs, as TestFactsThatSupportEachOtherStay shows.
const acyclicProgram = neighborDeclaration + `type vacant(node, int). type neighborCount(node, int).
	type at(node, int, int, int). type ray(node, int, int). type near(node, min int).
	type crowd(node, sum int). type rim(node). type behind(node, node, int).
	!at(Me, X, _, _), !vacant(Me, 4) -o !ray(Me, X, 0).
	!ray(Me, X, D), D < 4, !neighbor(Me, P, _) -o !ray(P, X, D + 1).
	!ray(Me, _, D) -o !near(Me, D).
	!neighborCount(Me, N), !neighbor(Me, P, _) -o !crowd(P, N).
	!crowd(Me, C), C < 4 -o !rim(Me).
	!neighbor(Me, P, _), !rim(P), !near(P, D) -o !behind(Me, P, D).`

// drawChanges adds and removes modules in a box of 3 by 3 by 2 cells, which starts with one module
// at the origin. It returns the scenario, and the id in each cell that is filled at the end.
func drawChanges(t *rapid.T) (scenario string, idByCell map[string]int) {
	idByCell = map[string]int{"0,0,0": 1}
	lastID := 1
	microseconds := 0
	for range rapid.IntRange(1, 40).Draw(t, "changes") {
		n := rapid.IntRange(0, 17).Draw(t, "cell")
		cell := fmt.Sprintf("%d,%d,%d", n%3, n/3%3, n/9)
		microseconds += rapid.SampledFrom([]int{0, 1, 300, 5000, 90_000}).Draw(t, "pause")
		if id, isFilled := idByCell[cell]; isFilled {
			scenario += fmt.Sprintf("%dus remove %d\n", microseconds, id)
			delete(idByCell, cell)
		} else {
			lastID++
			idByCell[cell] = lastID
			scenario += fmt.Sprintf("%dus add %s\n", microseconds, cell)
		}
	}
	return scenario, idByCell
}

// factsOfFreshRun runs acyclicProgram on modules that never change. No modules have no facts.
func factsOfFreshRun(t *rapid.T, idByCell map[string]int) string {
	if len(idByCell) == 0 {
		return ""
	}
	xml := `<world gridSize="4,4,4"><blockList ids="MANUAL">`
	byID := func(a, b string) int { return idByCell[a] - idByCell[b] }
	for _, cell := range slices.SortedFunc(maps.Keys(idByCell), byID) {
		xml += fmt.Sprintf(`<block position="%s" id="%d"/>`, cell, idByCell[cell])
	}
	return factsOf(testRun{text: acyclicProgram, xml: xml + "</blockList></world>"}.run(t))
}

func TestChangesLeaveTheFactsOfAFreshRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scenario, idByCell := drawChanges(t)
		settings := engine.Settings{Seed: rapid.Uint64().Draw(t, "seed")}
		got := factsOf(testRun{text: acyclicProgram, scenario: scenario, Settings: settings}.run(t))
		if want := factsOfFreshRun(t, idByCell); got != want {
			t.Fatalf("after\n%s got %s\nwant %s", scenario, got, want)
		}
	})
}

func TestAFactForAModuleThatHasLeftIsNotGivenToItsSuccessor(t *testing.T) {
	const text = neighborDeclaration + `type neighborCount(node, int). type crowd(node, sum int).
		!neighborCount(Me, N), !neighbor(Me, P, _) -o !crowd(P, N).`
	const scenario = "0 add 1,0,0\n1s add 0,1,0\n1s remove 2\n1s add 1,0,0"
	r := testRun{text: text, scenario: scenario}.run(t)
	checkEqual(t, factsOf(r, "crowd"), "!crowd(@1, 2) !crowd(@3, 2) !crowd(@4, 2)")
}

// Retraction counts derivations, and so cannot see a cycle. The manual states this limit.
func TestFactsThatSupportEachOtherStay(t *testing.T) {
	const text = neighborDeclaration + "type warm(node). !warm(@1). !warm(Me), !neighbor(Me, P, _) -o !warm(P)."
	r := testRun{text: text, xml: rowOfThree, scenario: "1s remove 1"}.run(t)
	checkEqual(t, factsOf(r, "warm"), "!warm(@2) !warm(@3)")
}

// Module 1 gives module 2 enough facts for its tables to be indexed, and then leaves.
func TestIndexedJoinsAndAggregatesRetract(t *testing.T) {
	const text = `type number(node, int). type left(node, int). type right(node, int).
		type both(node, int). type total(node, int, sum int).
		!number(@1, 0). !number(Me, K), K < 99 -o !number(Me, K + 1).
		!number(Me, K) -o !left(@2, K).
		!right(@2, 7). !right(@2, 70). !right(@2, 700).
		!right(Me, K), !left(Me, K) -o !both(Me, K).
		!left(Me, K) -o !total(Me, K % 2, K).`
	s := testRun{text: text, xml: rowOfThree}
	checkEqual(t, factsOf(s.run(t), "both", "total"),
		"!both(@2, 7) !both(@2, 70) !total(@2, 0, 2450) !total(@2, 1, 2500)")
	s.scenario = "10s remove 1"
	checkEqual(t, factsOf(s.run(t), "both", "total"), "")
}

// Scanning both tables for each fact would cost more than the limit on one event's work.
func TestALargeJoinEnds(t *testing.T) {
	const text = `type left(node, int). type right(node, int). type both(node, int).
		!left(Me, 0). !left(Me, K), K < 20000 -o !left(Me, K + 1), !right(Me, K).
		!left(Me, K), !right(Me, K) -o !both(Me, K).`
	if got := strings.Count(factsOf(testRun{text: text}.run(t), "both"), "!both"); got != 20_000 {
		t.Errorf("got %d facts", got)
	}
}

// Module 2 hears first that module 3 has left, and tells module 1 over a link that is new already.
func TestALinkCutAndRestoredWithinAnInstantCountsOnce(t *testing.T) {
	const text = neighborDeclaration + `type neighborCount(node, int). type crowd(node, sum int).
		!neighborCount(Me, N), !neighbor(Me, P, _) -o !crowd(P, N).`
	r := testRun{text: text, xml: rowOfThree, scenario: "1s remove 3\n1s cut 1 2\n1s restore 1 2"}.run(t)
	checkEqual(t, factsOf(r, "crowd"), "!crowd(@1, 1) !crowd(@2, 1)")
}

func TestLinksThatAreCutAndRestoredLeaveTheFactsOfAFreshRun(t *testing.T) {
	square := worldOf("BB", "0,0,0", "1,0,0", "1,1,0", "0,1,0")
	want := factsOf(testRun{text: acyclicProgram, xml: square}.run(t))
	rapid.Check(t, func(t *rapid.T) {
		var scenario string
		var isCut [4]bool
		microseconds := 0
		toggle := func(link int) {
			verb := map[bool]string{false: "cut", true: "restore"}[isCut[link]]
			scenario += fmt.Sprintf("%dus %s %d %d\n", microseconds, verb, link+1, (link+1)%4+1)
			isCut[link] = !isCut[link]
		}
		for range rapid.IntRange(1, 12).Draw(t, "changes") {
			microseconds += rapid.SampledFrom([]int{0, 0, 0, 1, 5000, 900_000}).Draw(t, "pause")
			toggle(rapid.IntRange(0, 3).Draw(t, "link"))
		}
		for link := range isCut {
			if isCut[link] {
				toggle(link)
			}
		}
		if got := factsOf(testRun{text: acyclicProgram, xml: square, scenario: scenario}.run(t)); got != want {
			t.Fatalf("after\n%s got %s\nwant %s", scenario, got, want)
		}
	})
}

// Adding up all the terms for each new one would cost more than the limit on one event's work.
func TestALargeSumEnds(t *testing.T) {
	const text = `type term(node, int). type total(node, sum int).
		!term(Me, 1). !term(Me, K), K < 30000 -o !term(Me, K + 1). !term(Me, K) -o !total(Me, K).`
	checkEqual(t, factsOf(testRun{text: text}.run(t), "total"), "!total(@1, 450015000)")
}

func TestAxiomsForOneModuleKeepTheirPlaceAmongTheOthers(t *testing.T) {
	const text = "type choice(node, first int). !choice(@2, 1). !choice(Me, 2). !choice(@3, 3)."
	checkEqual(t, factsOf(testRun{text: text, xml: rowOfThree}.run(t)), "!choice(@1, 2) !choice(@2, 1) !choice(@3, 2)")
}
