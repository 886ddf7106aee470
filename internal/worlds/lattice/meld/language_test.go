package meld_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/worlds/lattice/engine"
)

func TestExpressions(t *testing.T) {
	const functions = `const limit = 2 + 3. const a-b = 7. type int level.
		fun twice(level N) : int = N * 2.
		fun factorial(int N) : int = if N < 2 then 1 else N * factorial(N - 1) end.`
	for _, c := range []struct{ resultType, expression, want string }{
		{"int", "2 + 3 * 4 - 1", "13"},
		{"int", "20 - 5 - 3", "12"},
		{"int", "7 / 2", "3"},
		{"int", "-7 / 2", "-3"},
		{"int", "7 % 4 * 2", "6"},
		{"int", "let N = 5 in N-1 end", "4"},
		{"int", "a-b", "7"},
		{"int", "twice(limit)", "10"},
		{"int", "factorial(10)", "3628800"},
		{"int", "2147483647 + 1", "-2147483648"},
		{"int", "if 1 < 2 then 10 else 20 end", "10"},
		{"int", "@world + node2int(@host)", "2"},
		{"int", "intpower(3, 5)", "243"},
		{"int", "float2int(-2.75)", "-2"},
		{"int", `abs(str2int("-12"))`, "12"},
		{"int", "llength([4, 5, 6]) + lnth([4, 5, 6], 1) + llast([9])", "17"},
		{"float", "1.5 * 2 + float(1) / 4", "3.25"},
		{"float", "sqrt(fabs(-6.25))", "2.5"},
		{"bool", "~1 = 2 && (false || 3 >= 3)", "true"},
		{"bool", "2 in [1, 3]", "false"},
		{"bool", `"ab" < "b"`, "true"},
		{"bool", "false && 1 / 0 = 1", "false"},
		{"string", `concatenate("n", int2str(12)) ++ "!"`, `"n12!"`},
		{"node", "@3", "@3"},
		{"list int", "[1 | [2]] ++ lreverse([4, 3])", "[1, 2, 3, 4]"},
		{"list int", "lsort(lappend([3, -1], 2))", "[-1, 2, 3]"},
		{"list int", "nil", "[]"},
		{"list float", "[1, 2.5]", "[1, 2.5]"},
		{"array list int", "[[], [1]]", "[[], [1]]"},
		{":(int, string)", `:(1, "x")`, `:(1, "x")`},
	} {
		t.Run(c.expression, func(t *testing.T) {
			text := fmt.Sprintf("%s type out(node, %s). !out(Me, %s).", functions, c.resultType, c.expression)
			r := testRun{text: text}.run(t)
			checkEqual(t, factsOf(r), "!out(@1, "+c.want+")")
		})
	}
}

const rulePrelude = neighborDeclaration + `type linear coin(node, int).
		type linear purse(node, int). type linear go(node).
		type warm(node). type tag(node, int). type linear queue(node, list int). type linear pair(node, :(int, int)).
		type least(node, min int). type most(node, max int). type mass(node, sum int). type early(node, first int).
		fun digits(int Sofar, int Next) : int = Sofar + Next * Next.
	`
const coins = "go(Me). coin(Me, 5). coin(Me, 2). coin(Me, 5).\n"

// Each case gives the facts of the shown predicates that a program must end with.
var ruleCases = []struct{ name, xml, text, shown, want string }{
	{
		"consuming", oneModule,
		coins + "purse(Me, 0). coin(Me, V), purse(Me, T) -o purse(Me, T + V).",
		"coin purse", "purse(@1, 12)",
	},
	{
		"the other spelling", oneModule,
		coins + "purse(Me, V) :- coin(Me, V), V < 3.",
		"coin purse", "coin(@1, 5) coin(@1, 5) purse(@1, 2)",
	},
	{"empty heads", oneModule, coins + "coin(Me, 5) -o 1. go(Me) -o .", "coin go", "coin(@1, 2)"},
	{
		"one predicate twice", oneModule,
		coins + "coin(Me, V), coin(Me, V) -o purse(Me, V).",
		"coin purse", "coin(@1, 2) purse(@1, 5)",
	},
	{
		"a failing test starves nothing", oneModule,
		coins + "coin(Me, V), V > 9 -o 1. go(Me) -o purse(Me, 1).",
		"purse", "purse(@1, 1)",
	},
	{
		"order is priority", oneModule,
		"go(Me). go(Me) -o purse(Me, 1). go(Me) -o purse(Me, 2).",
		"purse", "purse(@1, 1)",
	},
	{
		"reading", oneModule,
		coins + "go(Me), $coin(Me, 2) -o purse(Me, 2).",
		"coin purse", "coin(@1, 2) coin(@1, 5) coin(@1, 5) purse(@1, 2)",
	},
	{"assigning", oneModule, "go(Me). go(Me), B = A + 1, A = 4, B = 5 -o purse(Me, B).", "purse", "purse(@1, 5)"},
	{"once for a match", oneModule, "!warm(Me). !warm(Me) -o coin(Me, 1).", "coin", "coin(@1, 1)"},
	{
		"comprehension", oneModule,
		coins + "go(Me) -o {V | coin(Me, V), V > 2 | purse(Me, V), coin(Me, V + 1)}.",
		"coin purse", "coin(@1, 2) coin(@1, 6) coin(@1, 6) purse(@1, 5) purse(@1, 5)",
	},
	{
		"sum", oneModule,
		coins + "go(Me) -o [sum => V | coin(Me, V) | purse(Me, V)].",
		"coin purse", "purse(@1, 12)",
	},
	{
		"two folds", oneModule,
		coins + "go(Me) -o [min => V, count => C | coin(Me, V) | purse(Me, 10 * V + C)].",
		"purse", "purse(@1, 23)",
	},
	{
		"no matches", oneModule,
		"go(Me). go(Me) -o [count => C | V | coin(Me, V) | purse(Me, C)].",
		"purse", "purse(@1, 0)",
	},
	{
		"collect", oneModule,
		coins + "go(Me) -o [collect => V | coin(Me, V) | !tag(Me, V) | queue(Me, lsort(V))].",
		"tag queue", "!tag(@1, 2) !tag(@1, 5) queue(@1, [2, 5, 5])",
	},
	{
		"custom", oneModule,
		coins + "go(Me) -o [custom digits 100 => V | coin(Me, V) | purse(Me, V)].",
		"purse", "purse(@1, 154)",
	},
	{
		"selector", oneModule,
		coins + "queue(Me, []). [:min V | coin(Me, V), queue(Me, L)] -o queue(Me, [V | L]).",
		"queue", "queue(@1, [5, 5, 2])",
	},
	{
		"choice", oneModule,
		coins + "coin(Me, V) -o (if V > 2 then purse(Me, V) otherwise !tag(Me, V) end).",
		"purse tag", "purse(@1, 5) purse(@1, 5) !tag(@1, 2)",
	},
	{
		"list patterns", oneModule,
		"queue(Me, [1, 2]). queue(Me, [H | T]) -o coin(Me, H), queue(Me, T). queue(Me, []) -o 1.",
		"coin queue", "coin(@1, 1) coin(@1, 2)",
	},
	{
		"tuple patterns", oneModule,
		"pair(Me, :(3, 4)). pair(Me, :(A, B)) -o purse(Me, A * B).",
		"purse", "purse(@1, 12)",
	},
	{
		"delays", oneModule,
		"queue(Me, []). coin(Me, 1)@+2s. coin(Me, 2)@+250ms. coin(Me, V), queue(Me, L) -o queue(Me, lappend(L, V)).",
		"queue", "queue(@1, [2, 1])",
	},
	{
		"aggregated arguments", oneModule,
		"!tag(Me, 4). !tag(Me, 9)@+1ms. !tag(Me, 1)@+2ms. " +
			"!tag(Me, V) -o !least(Me, V), !most(Me, V), !mass(Me, V), !early(Me, V).",
		"least most mass early", "!least(@1, 1) !most(@1, 9) !mass(@1, 14) !early(@1, 4)",
	},
	{
		"a better value retracts", oneModule,
		"!least(Me, 4). !least(Me, 1)@+1ms. !least(Me, V) -o !tag(Me, V).",
		"tag", "!tag(@1, 1)",
	},
	{
		"a body on two modules", rowOfThree,
		"!warm(@1). !neighbor(Me, P, F), !warm(P) -o !tag(Me, F).",
		"tag", "!tag(@2, 4)",
	},
	{
		"a body on three", rowOfThree,
		"!warm(@1). !neighbor(A, B, _), !neighbor(B, C, _), !warm(C), A <> C -o !tag(A, node2int(B)).",
		"tag", "!tag(@3, 2)",
	},
	{
		"consuming on two", rowOfThree,
		"go(@2). coin(@3, 7). go(Me), !neighbor(Me, P, _), coin(P, V) -o purse(Me, V).",
		"go coin purse", "purse(@2, 7)",
	},
	{
		"looseness", oneModule,
		"priority @order asc.\n/* two\nlines */ //\nindex coin/2.\n!warm(_).",
		"warm", "!warm(@1)",
	},
	{
		"any case and no mark", oneModule,
		"wARM(Me). warm(Me) -o ?coin(Me, 1), set-priority(Me, 1.0).",
		"coin", "coin(@1, 1)",
	},
}

func TestRules(t *testing.T) {
	for _, c := range ruleCases {
		t.Run(c.name, func(t *testing.T) {
			for seed := range uint64(5) {
				r := testRun{text: rulePrelude + c.text, xml: c.xml, Settings: engine.Settings{Seed: seed}}.run(t)
				checkEqual(t, factsOf(r, strings.Fields(c.shown)...), c.want)
			}
		})
	}
}

func TestRandomSelectorPicksEach(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(30) {
		text := "type linear a(node, int). type linear go(node). go(Me). " +
			"a(Me, 1). a(Me, 2). a(Me, 3). [:random | go(Me), a(Me, _)] -o 1."
		seen[factsOf(testRun{text: text, Settings: engine.Settings{Seed: seed}}.run(t))] = true
	}
	if len(seen) != 3 {
		t.Errorf("got the endings %v, want three", seen)
	}
}

func TestIncludesAndSettings(t *testing.T) {
	s := testRun{
		text: "include #parts/a.meld\ninclude #parts/../parts/b.meld\ninclude #include/blinkyBlock.meld\n" +
			"type out(node, int, int, string).\n!out(Me, size, top, @arg1).",
		includes: map[string]string{
			"parts/a.meld": "include #b.meld\nconst size = half * 2.",
			"parts/b.meld": "include #a.meld\nconst half = 4.",
		},
	}
	s.Params = []string{"arg1=two words"}
	checkEqual(t, factsOf(s.run(t)), `!out(@1, 8, 5, "two words")`)
	s.Params = append(s.Params, "half=50")
	checkEqual(t, factsOf(s.run(t)), `!out(@1, 100, 5, "two words")`)
	s.Params = []string{"hlaf=1"}
	_, err := s.tryRun(t.Context())
	checkError(t, err, true, `no constant "hlaf"; did you mean "half"?`)
}

func TestFaultsNameTheirPlace(t *testing.T) {
	const prelude = "type route neighbor(node, node, int). type hops(node, int). " +
		"type linear coin(node, int). const limit = 3.\n"
	for text, message := range map[string]string{
		"!hosp(Me, 0).":                            `2:2: unknown predicate "hosp"; did you mean "hops"?`,
		"!hops(Me).":                               "2:2: got 1 arguments, want hops(node, int)",
		"!hops(Me, Me).":                           "2:11: got node, want int for argument 2 of hops; node2int",
		"!hops(Me, Dist) -o !hops(Me, Dits).":      `2:30: the variable Dits is unbound; did you mean "Dist"?`,
		"!hops(Me, limt).":                         `2:11: unknown constant "limt"; did you mean "limit"?`,
		"!hops(A, D), !hops(B, D) -o coin(A, D).":  "2:15: the body is not local",
		"!coin(Me, 1).":                            "2:2: coin is linear, so it takes no !",
		"!vacant(Me, F) -o coin(Me, F).":           `2:2: unknown predicate "vacant"; declare it with: type vacant(`,
		"type at(node, int).":                      "2:6: at is the system's, which has it as at(node, int, int, int)",
		"type a(node, integer).":                   `2:14: unknown type "integer"`,
		"!hops(Me, 0)\n!hops(Me, 1).":              `3:1: got "!", want a comma`,
		"!hops(Me, 0) # one":                       `2:14: "#" has no meaning in Meld`,
		"/* open":                                  "2:1: this comment has no */",
		"include #gone.meld":                       "2:1: cannot include gone.meld",
		"type parent(catom, catom).":               "2:1: this is the older dialect",
		"!hops(Me, D), D != 1 -o 1.":               "2:17: got !=, want <>",
		"const a = b. const b = a. !hops(Me, a).":  "is made of itself",
		"!hops(Me, _) -o !hops(Me, randint(3)).":   "2:27: a persistent rule must derive the same",
		"coin(Me, _) -o exists N. (coin(N, 1)).":   "2:16: exists creates a node",
		"!hops(Me, " + strings.Repeat("(", 99_999): "nested deeper than the limit",
	} {
		t.Run(message, func(t *testing.T) {
			_, err := testRun{text: prelude + text}.tryRun(t.Context())
			checkError(t, err, true, "p.meld:", message)
		})
	}
}

func TestFailuresNameTheirRule(t *testing.T) {
	for rule, message := range map[string]string{
		"a(Me, N) -o a(Me, N + 1).":   "derives for ever while no time passes",
		"a(Me, N) -o a(Me, 1 / N).":   "divides by zero",
		"a(Me, N) -o a(Me, down(N)).": "down calls itself too deeply",
	} {
		const prelude = "type linear a(node, int). a(Me, 0). fun down(int N) : int = down(N - 1).\n"
		_, err := testRun{text: prelude + rule}.tryRun(t.Context())
		checkError(t, err, false, "module 1 ", message, "p.meld:2:1: "+rule)
	}
}
