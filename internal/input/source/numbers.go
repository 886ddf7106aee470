package source

import (
	"fmt"
	"math"
	"strconv"
)

// Number writes a whole number with thousands apart, and any other to six digits.
func Number(x float64) string {
	switch {
	case math.IsNaN(x):
		return "none"
	case x != math.Trunc(x) || math.Abs(x) > 1<<53:
		return strconv.FormatFloat(x, 'g', 6, 64)
	case x < 0:
		return "-" + Number(-x)
	case x >= 1000:
		return fmt.Sprintf("%s,%03d", Number(math.Floor(x/1000)), int64(x)%1000)
	}
	return strconv.Itoa(int(x))
}

// Digits is Number, rounded to so many significant digits.
func Digits(x float64, count int) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'e', count-1, 64), 64) // it reads all that it writes
	return Number(rounded)
}

// Plural writes a count of things, such as "5,535 modules".
func Plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return Number(float64(count)) + " " + noun
}
