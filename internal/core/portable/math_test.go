package portable

import (
	"math"
	"testing"
)

func sine(x float64) float64 {
	sin, _ := SinCos(x)
	return sin
}

func cosine(x float64) float64 {
	_, cos := SinCos(x)
	return cos
}

func sineOfDegrees(x float64) float64 {
	sin, _ := SinCosDegrees(x)
	return sin
}

func TestFunctionsAgreeWithPackageMath(t *testing.T) {
	cases := []struct {
		name      string
		got, want func(float64) float64
		low, high float64
	}{
		{"sin", sine, math.Sin, -1000, 1000},
		{"cos", cosine, math.Cos, -1000, 1000},
		{"sin°", sineOfDegrees, func(x float64) float64 { return math.Sin(x * math.Pi / 180) }, -200, 200},
		{"atan", Atan, math.Atan, -20, 20},
		{"asin", Asin, math.Asin, -1, 1},
		{"acos", Acos, math.Acos, -1, 1},
		{"exp", Exp, math.Exp, -700, 700},
		{"log", Log, math.Log, 1e-9, 50},
		{"pow", func(x float64) float64 { return Pow(x, 1.5) }, func(x float64) float64 { return math.Pow(x, 1.5) }, 0, 9},
	}
	for _, c := range cases {
		for i := range 10001 {
			x := c.low + (c.high-c.low)*float64(i)/10000
			got, want := c.got(x), c.want(x)
			if !(math.Abs(got-want) <= 4e-15*max(1, math.Abs(want))) {
				t.Fatalf("%s(%v) = %v, want %v", c.name, x, got, want)
			}
		}
	}
}

func TestExactAndExtremeValues(t *testing.T) {
	sin, cos := SinCosDegrees(-270)
	for name, pair := range map[string][2]float64{
		"sin -270°": {sin, 1}, "cos -270°": {cos, 0}, "2^10": {Pow(2, 10), 1024}, "(-2)^-3": {Pow(-2, -3), -0.125},
		"exp 1e9": {Exp(1e9), math.Inf(1)}, "exp -1e9": {Exp(-1e9), 0},
		"log 0": {Log(0), math.Inf(-1)}, "log 1": {Log(1), 0},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s = %v, want %v", name, pair[0], pair[1])
		}
	}
	if sin, _ := SinCos(math.Inf(1)); !math.IsNaN(sin) || !math.IsNaN(Log(-1)) {
		t.Error("sin(Inf) and log(-1) should be NaN")
	}
}
