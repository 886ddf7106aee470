package source

import (
	"fmt"
	"math"
	"strconv"
)

// Number formats a whole number with commas between its thousands, and any other number to six
// significant digits. NaN is "none".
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

// Digits formats a number as Number does, after rounding it to count significant digits.
func Digits(x float64, count int) string {
	// ParseFloat accepts all that FormatFloat writes.
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'e', count-1, 64), 64)
	return Number(rounded)
}

// Plural formats a count of things, such as "5,535 modules".
func Plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return Number(float64(count)) + " " + noun
}
