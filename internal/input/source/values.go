package source

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// The parsers here return the cause alone; the caller knows the place.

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
		value, fits = int64(number), math.Abs(number) <= 1<<53
	}
	if !fits || value < low || value > high {
		return 0, fmt.Errorf("got %s, want a whole number from %d to %d", Quote(text), low, high)
	}
	return value, nil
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

var sizeWords = regexp.MustCompile(`^(.*?)\s*([kmgt])i?b?$`)

// ParseSize reads an amount of memory such as 512M or 2 GiB, in bytes. The units are powers of 1024.
func ParseSize(text string) (int64, error) {
	if words := sizeWords.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text))); words != nil {
		count, err := ParseNumber(words[1])
		if size := math.Ldexp(count, 10*strings.Index(" kmgt", words[2])); err == nil && size >= 1 && size < 1<<60 {
			return int64(size), nil
		}
	}
	return 0, fmt.Errorf("got %s, want a size such as 512M or 2GiB", Quote(text))
}

// ParseTuple reads from least to most numbers, with commas, semicolons or spaces between them.
func ParseTuple(text string, least, most int, want string) (numbers [4]float64, count int, err error) {
	rest, separator := strings.Trim(text, " \t\n()[]"), ","
	if strings.Contains(rest, ";") {
		separator = ";"
	} else if !strings.Contains(rest, ",") {
		rest = strings.Join(strings.Fields(rest), ",")
	}
	for ; rest != "" && count < most; count++ {
		var field string
		field, rest, _ = strings.Cut(rest, separator)
		if numbers[count], err = ParseNumber(strings.Replace(field, ",", ".", 1)); err != nil {
			break
		}
	}
	if err != nil || rest != "" || count < least {
		return numbers, 0, fmt.Errorf("got %s, want %s", Quote(text), want)
	}
	return numbers, count, nil
}
