package manifest

import (
	"strings"
	"testing"
)

const point = nextFile + "Types: {Point: [[x, float], [n, int8, 7]]}"

func TestATypeIsSharedAndKeepsItsInitialValues(t *testing.T) {
	p, err := load(t, first+"Publishers: {a: point, b: {Var: {p: 'Point[2]', q: {r: 'Point[]'}}}}"+point)
	if err != nil {
		t.Fatal(err)
	}
	const signature = "out a x:float64 n:int8\nout b p:{x:float64,n:int8}[2] q:{r:{x:float64,n:int8}[]}\nparameters\n"
	if got := p.Modules[0].Signature(); got != signature || len(p.Modules) != 1 {
		t.Errorf("got %q", got)
	}
	values, err := p.Topics[1].Split(p.Topics[1].Data, nil)
	var got []string
	for _, value := range values {
		got = append(got, value.Name+"="+value.Brief())
	}
	if err != nil || strings.Join(got, " ") != "p[0].x=0 p[0].n=7 p[1].x=0 p[1].n=7 q.r=[]" {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestFaultsOfTypesAreNamed(t *testing.T) {
	for texts, want := range map[string]string{
		first + "Publishers: {w: Piont}" + point:           `did you mean "Point"`,
		first + "Publishers: {w: [p, 'Piont[]']}" + point:  `did you mean "Point"`,
		first + "Publishers: {w: [p, 'Point[0]']}" + point: `want [] or a length`,
		first + "Publishers: {w: [p, Point, 1]}" + point:   `takes its initial values from its type`,
		"Types: {point: {y: float}}" + point:               `"Point" is declared already`,
		"Types: {A: {b: B}, B: {a: 'A[]'}}":                `"A" holds itself`,
		"Types: {Double: {x: float}}":                      `not a built-in type's name`,
		"Types: {A: {a b: float}}":                         `want a name of letters`,
		"Types: {A: []}":                                   `at least one variable`,
		"Types: {A: {x: 'int[999]'}, B: {a: 'A[999]'}}":    `more values than the limit`,
	} {
		if _, err := load(t, texts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q\n got %v\nwant %s", texts, err, want)
		}
	}
}
