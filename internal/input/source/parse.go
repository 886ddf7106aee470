package source

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// The errors of these parsers give only the cause. The caller knows the position, and adds it.

// ParseNumber reads a finite decimal number.
func ParseNumber(text string) (float64, error) {
	text = strings.TrimSpace(text)
	value, err := strconv.ParseFloat(strings.Replace(text, "−", "-", 1), 64)
	if err != nil || math.IsInf(value, 0) || math.IsNaN(value) {
		return 0, fmt.Errorf("got %s, want a number", Quote(text))
	}
	return value, nil
}

// ParseWhole reads a whole number from low to high. 3.0 and 1e3 are whole.
func ParseWhole(text string, low, high int64) (int64, error) {
	text = strings.TrimSpace(text)
	value, err := strconv.ParseInt(text, 10, 64)
	fits := true
	if err != nil {
		number, err := ParseNumber(text)
		if err != nil || number != math.Trunc(number) {
			return 0, fmt.Errorf("got %s, want a whole number", Quote(text))
		}
		value = int64(number)
		fits = math.Abs(number) <= 1<<53 // Above this, a float64 skips whole numbers.
	}
	if !fits || value < low || value > high {
		return 0, fmt.Errorf("got %s, want a whole number from %d to %d", Quote(text), low, high)
	}
	return value, nil
}

// ParseProbability reads a fraction such as 0.05, or a percentage such as 5%.
func ParseProbability(text string) (float64, error) {
	number, isPercentage := strings.CutSuffix(text, "%")
	probability, err := ParseNumber(number)
	if isPercentage {
		probability /= 100
	}
	if err != nil || probability < 0 || probability > 1 {
		return 0, fmt.Errorf("got %s, want a probability from 0 to 1, or a percentage such as 5%%", Quote(text))
	}
	return probability, nil
}

// ParseBool reads yes or no in the ways that people write them.
func ParseBool(text string) (bool, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "true", "yes", "1", "on", "ok", "show":
		return true, nil
	case "false", "no", "0", "off", "hide":
		return false, nil
	}
	return false, fmt.Errorf("got %s, want true or false", Quote(text))
}

var longUnits = strings.NewReplacer("min", "m", "mn", "m", "sec", "s")

// ParseDuration reads a time such as 250us, 1.5 s or 2m30s. A bare number is milliseconds.
func ParseDuration(text string) (time.Duration, error) {
	compact := strings.ToLower(strings.Join(strings.Fields(text), ""))
	if number, err := ParseNumber(compact); err == nil {
		compact = strconv.FormatFloat(number, 'f', -1, 64) + "ms"
	}
	d, err := time.ParseDuration(longUnits.Replace(compact))
	if err != nil || d < 0 {
		return 0, fmt.Errorf("got %s, want a time from 0 to 290 years, such as 250us, 10ms or 2s", Quote(text))
	}
	return d, nil
}

var (
	sizePattern  = regexp.MustCompile(`^(.*?)\s*([kmgt])i?b?$`)
	bytesPerUnit = map[string]float64{"k": 1 << 10, "m": 1 << 20, "g": 1 << 30, "t": 1 << 40}
)

// ParseSize reads an amount of memory such as 512M or 2 GiB, in bytes. The units are powers of 1024.
func ParseSize(text string) (int64, error) {
	match := sizePattern.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if match != nil {
		count, err := ParseNumber(match[1])
		size := count * bytesPerUnit[match[2]]
		if err == nil && size >= 1 && size < 1<<60 {
			return int64(size), nil
		}
	}
	return 0, fmt.Errorf("got %s, want a size such as 512M or 2GiB", Quote(text))
}

// ParseTuple reads from least to most numbers, with commas, semicolons or spaces between them.
// Between semicolons, a comma is a decimal comma. For the error message, want describes the form.
func ParseTuple(text string, least, most int, want string) (numbers [4]float64, count int, err error) {
	rest := strings.Trim(text, " \t\n()[]")
	separator := ","
	if strings.Contains(rest, ";") {
		separator = ";"
	} else if !strings.Contains(rest, ",") {
		rest = strings.Join(strings.Fields(rest), ",")
	}
	for ; rest != "" && count < most; count++ {
		var field string
		field, rest, _ = strings.Cut(rest, separator)
		numbers[count], err = ParseNumber(strings.Replace(field, ",", ".", 1))
		if err != nil {
			break
		}
	}
	if err != nil || rest != "" || count < least {
		return numbers, 0, fmt.Errorf("got %s, want %s", Quote(text), want)
	}
	return numbers, count, nil
}
