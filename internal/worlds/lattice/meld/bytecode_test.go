package meld_test

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
)

// code joins single bytes and slices of bytes. The opcodes are listed in bytecode/opcodes.go.
func code(parts ...any) (out []byte) {
	for _, part := range parts {
		if b, isByte := part.(int); isByte {
			out = append(out, byte(b))
		} else {
			out = append(out, part.([]byte)...)
		}
	}
	return out
}

func u16(n int) []byte     { return binary.LittleEndian.AppendUint16(nil, uint16(n)) }
func u32(n int) []byte     { return binary.LittleEndian.AppendUint32(nil, uint32(n)) }
func f64(x float64) []byte { return binary.LittleEndian.AppendUint64(nil, math.Float64bits(x)) }

const persistentLoop, linearLoop = 0x02, 0x05

// loop assembles a loop over a predicate. The filters begin with their count.
func loop(opcode, predicate, register int, filters []byte, body ...any) []byte {
	inside := code(code(body...), 0x01)
	head := 20 + len(filters)
	return code(opcode, make([]byte, 8), predicate, register, 0, u32(head), u32(head+len(inside)), filters, inside)
}

var unfiltered = []byte{0}

func onlyIf(register int, body ...any) []byte {
	return code(0x60, register, u32(6+len(code(body...))), code(body...))
}

func scope(body ...any) []byte { return code(0x0E, u32(6+len(code(body...))), code(body...), 0x0F) }

type predicate struct {
	name               string
	flags, fold, queue int
	fields, procedure  []byte
}

// assemble returns the image of a program: its header, and then each descriptor with its procedure.
func assemble(predicates []predicate, rules ...[]byte) []byte {
	header := code(len(predicates), len(rules))
	var rest []byte
	start := 2 + 2*len(predicates) + 2*len(rules)
	add := func(descriptor, instructions []byte) {
		at := start + len(rest)
		header = code(header, u16(at))
		rest = code(rest, u16(at+2+len(descriptor)), descriptor, instructions, 0x00)
	}
	for _, p := range predicates {
		add(code(p.flags, p.fold, p.queue, len(p.fields), p.fields), p.procedure)
	}
	for _, r := range rules {
		add(code(0, 1, 0), r)
	}
	return code(header, rest)
}

// asC returns an image as the text of a .bb file.
func asC(image []byte, predicates []predicate) string {
	var text strings.Builder
	text.WriteString("const unsigned char meld_prog[] = {/* counts */\n")
	for _, b := range image {
		fmt.Fprintf(&text, "%#x, ", b)
	}
	text.WriteString("};\nchar *tuple_names[] = {")
	for _, p := range predicates {
		fmt.Fprintf(&text, "%q, ", p.name)
	}
	return text.String() + "};\nchar *rule_names[] = {\"a -o {b}\", };\n"
}

func byteCode(predicates []predicate, rules ...[]byte) testRun {
	return testRun{path: "p.bb", text: asC(assemble(predicates, rules...), predicates)}
}

var initial = predicate{name: "_init", flags: 0x04, queue: 1}

// atStart returns the rule that consumes _init, and runs body.
func atStart(body ...any) []byte {
	return code(0x10, u32(0), loop(linearLoop, 0, 0, unfiltered, 0x11, code(body...), 0x80, 0, 0xF0))
}

// gradient gives module 1 hops(0), and each neighbour one more, up to 5.
var gradient = []predicate{
	initial,
	{name: "neighbor", flags: 0x22, fields: []byte{2, 0}},
	{name: "hops", flags: 0x03, fold: 0x30, queue: 1, fields: []byte{0}, procedure: code(
		0x40, 3, 1, 0x21, 0, 0, 0, 1, 0x79, 1, // Set the colour to the hops.
		0x22, 0, 0, 2, 0x1F, u32(5), 3, 0x3E, 2, 3, 4, // Test whether the hops are under 5.
		onlyIf(4, loop(persistentLoop, 1, 5, unfiltered,
			0x1F, u32(1), 3, 0x3D, 2, 3, 6, 0x40, 2, 7, 0x26, 6, 0, 7, 0x22, 0, 5, 8, 0x08, 7, 8)),
	)},
	{name: "setcolor2", flags: 0x12, queue: 1, fields: []byte{0}},
}

var gradientStart = atStart(
	0x37, 1, 0x69, 0x1C, 2, 0, 1, 1, // Register 2 becomes node2int(@host).
	0x1F, u32(1), 3, 0x3B, 2, 3, 4, // Test whether that is 1.
	onlyIf(4, 0x40, 2, 5, 0x78, 5), // If so, derive hops(0).
)

func TestByteCodeDerivesAsSourceDoes(t *testing.T) {
	image := byteCode(gradient, gradientStart)
	text := testRun{text: neighborDeclaration + `type hops(node, min int). !hops(@1, 0).
		!hops(Me, D) -o !setColor2(Me, D).
		!hops(Me, D), D < 5, !neighbor(Me, P, _) -o !hops(P, D + 1).`}
	for _, s := range []testRun{image, text} {
		s.xml = worldOf("BB", "0,0,0", "1,0,0", "2,0,0", "2,1,0", "1,1,0", "0,1,0")
		s.scenario = "1s remove 2"
		r := s.run(t)
		checkEqual(t, factsOf(r, "hops"), "!hops(@1, 0) !hops(@3, 4) !hops(@4, 3) !hops(@5, 2) !hops(@6, 1)")
		checkEqual(t, colorsOf(r), "FF0000 00FFFF 00FF00 FFFF00 FFA500")
	}
}

func TestByteCodeOfLinearRules(t *testing.T) {
	const coinPredicate, pursePredicate = 1, 2
	predicates := []predicate{
		initial,
		{name: "coin", flags: 0x04, queue: 1, fields: []byte{0}},
		{name: "purse", flags: 0x04, queue: 1, fields: []byte{0, 1}},
	}
	newCoin := func(value int) []byte { return code(0x40, coinPredicate, 1, 0x1E, u32(value), 0, 1) }
	start := atStart(
		newCoin(4), 0x77, 1, // Derive coin(4).
		newCoin(4), 0x77, 1,
		newCoin(7), 0x15, 1, 1, u32(250), // Derive coin(7) after 250 ms.
		0x40, pursePredicate, 2, 0x2D, f64(0.5), 1, 2, 0x77, 2, // Derive purse(0, 0.5).
	)
	pocketCoins := func(filters []byte) []byte {
		return loop(linearLoop, coinPredicate, 0, filters, loop(linearLoop, pursePredicate, 1, unfiltered,
			0x22, 0, 0, 2, 0x22, 0, 1, 3, 0x3D, 2, 3, 4, 0x26, 4, 0, 1, // Add the coin to the purse's int.
			0x22, 1, 1, 2, 0x2E, f64(3), 3, 0x48, 2, 3, 4, 0x26, 4, 1, 1, // Triple the purse's float.
			0x80, 0, 0x7B, 1, 0xF0, // Consume the coin, and update the purse.
		))
	}
	r := byteCode(predicates, start, pocketCoins(unfiltered)).run(t)
	checkEqual(t, fmt.Sprint(factsOf(r), " at ", r.Now()), "purse(@1, 15, 13.5) at 250ms")
	onlyFours := code(1, 0, 1, u32(4))
	r = byteCode(predicates, start, pocketCoins(onlyFours)).run(t)
	checkEqual(t, factsOf(r), "coin(@1, 7) purse(@1, 8, 4.5)")

	replaceCoins := loop(linearLoop, pursePredicate, 0, unfiltered,
		scope(loop(linearLoop, coinPredicate, 1, unfiltered, 0x80, 1, 0xF0)), // Consume the present coins.
		0x1F, u32(1), 2, 0x07, 2, 3, // Register 3 becomes false.
		0x81, 3, u32(10+10+5), u32(10+10+5+10), newCoin(1), 0x82, u32(10), newCoin(2), // So the else branch runs.
		0x77, 1, 0x80, 0, 0xF0, // Derive that coin, and consume the purse.
	)
	checkEqual(t, factsOf(byteCode(predicates, start, replaceCoins).run(t)), "coin(@1, 2) coin(@1, 7)")
}

// Scanning right for each fact of left would cost more than the limit on one event's work.
func TestALargeJoinInByteCodeEnds(t *testing.T) {
	const left, right, both = 1, 2, 3
	derive := func(predicate, register int) []byte { return code(0x40, predicate, 9, 0x26, register, 0, 9, 0x78, 9) }
	sameKey := code(1, 0, 2, 0, 0)
	predicates := []predicate{
		initial,
		{name: "left", queue: 2, fields: []byte{0}, procedure: code(
			0x22, 0, 0, 2, 0x1F, u32(30_000), 3, 0x3E, 2, 3, 4, // Test whether the key is under 30,000.
			onlyIf(4, 0x1F, u32(1), 3, 0x3D, 2, 3, 5, derive(left, 5), derive(right, 5)),
			loop(persistentLoop, right, 1, sameKey, derive(both, 2)),
		)},
		{name: "right", queue: 1, fields: []byte{0}},
		{name: "both", queue: 1, fields: []byte{0}},
	}
	r := byteCode(predicates, atStart(0x40, left, 1, 0x78, 1)).run(t)
	if got := strings.Count(factsOf(r, "both"), "!both"); got != 30_000 {
		t.Errorf("got %d facts", got)
	}
}

func TestDamagedByteCodeIsRefused(t *testing.T) {
	whole := byteCode(gradient, gradientStart).text
	for message, text := range map[string]string{
		"0xee is no instruction":          byteCode(gradient, atStart(0xEE)).text,
		"there is no register 32":         byteCode(gradient, atStart(0x37, 32)).text,
		"there is no predicate 9":         byteCode(gradient, atStart(0x40, 9, 1)).text,
		"register 4 holds no fact":        byteCode(gradient, atStart(0x78, 4)).text,
		"register 4 holds no number":      byteCode(gradient, atStart(0x50, 4, 5)).text,
		"hops has no field 1":             byteCode(gradient, atStart(0x40, 2, 1, 0x28, 1, 1)).text,
		"hops is not linear":              byteCode(gradient, atStart(0x40, 2, 1, 0x80, 1)).text,
		"leads out of its loop":           byteCode(gradient, atStart(0x37, 1, 0x60, 1, u32(0))).text,
		"into the middle":                 byteCode(gradient, atStart(0x37, 1, 0x60, 1, u32(7), 0x37, 1)).text,
		"that is not open":                byteCode(gradient, code(0x01)).text,
		"has 4 predicates, and names for": asC(assemble(gradient, gradientStart), gradient[:3]),
		`got "0x100", want a byte`:        strings.Replace(whole, "0x4,", "0x100,", 1),
		"it lacks its bytes":              whole[:len(whole)/2],
		"no Meld byte code":               "void myMain(void) { setColor(RED); }",
	} {
		_, err := testRun{path: "p.bb", text: text}.tryRun(t.Context())
		checkError(t, err, true, "p.bb", message)
	}
	image := assemble(gradient, gradientStart)
	for length := 1; length < len(image); length++ {
		_, err := testRun{path: "p.bb", text: asC(slices.Clone(image[:length]), gradient)}.tryRun(t.Context())
		checkError(t, err, true, "damaged")
	}
}
