package message

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// Append encodes a value, given as the texts of its elements, and appends it to data.
// A single text fills a whole fixed array, and no text at all gives the zero value.
func (t Type) Append(data []byte, texts []string) ([]byte, error) {
	count := max(t.Length, 1)
	switch {
	case t.Length == Variable:
		count = len(texts)
		data = binary.LittleEndian.AppendUint32(data, uint32(count))
	case len(texts) == 0 && t.Kind == Nested:
		return append(data, bytes.Repeat(t.Record.Fields.Zero(), count)...), nil
	case len(texts) == 0:
		return append(data, make([]byte, count*t.Size())...), nil
	case len(texts) != count && len(texts) != 1:
		return nil, fmt.Errorf("got %d values, want %d", len(texts), count)
	}

	for i := range count {
		var err error
		data, err = t.appendElement(data, texts[i%len(texts)])
		if err != nil {
			return nil, err
		}
	}
	return data, nil
}

// appendElement parses text as one element of the type, and appends it to data.
func (t Type) appendElement(data []byte, text string) ([]byte, error) {
	if t.Kind == String {
		return appendString(data, text)
	}
	if t.Kind == Nested {
		return t.Record.appendJSON(data, text)
	}
	bits, err := t.parseBits(text)
	if err != nil {
		return nil, err
	}
	// In little-endian order, a narrow element is the first bytes of the 64-bit word.
	end := len(data) + t.Size()
	return binary.LittleEndian.AppendUint64(data, bits)[:end], nil
}

func appendString(data []byte, text string) ([]byte, error) {
	if strings.ContainsRune(text, 0) {
		return nil, fmt.Errorf("got %s, want text with no NUL", source.Quote(text))
	}
	text = strings.ToValidUTF8(text, "\uFFFD")
	data = binary.LittleEndian.AppendUint32(data, uint32(len(text)))
	return append(data, text...), nil
}

// parseBits returns the bit pattern of a bool or a number.
func (k Kind) parseBits(text string) (uint64, error) {
	switch {
	case k == Bool:
		isTrue, err := source.ParseBool(text)
		if isTrue {
			return 1, err
		}
		return 0, err
	case k.IsFloat():
		return k.parseFloatBits(text)
	default:
		return k.parseIntegerBits(text)
	}
}

// parseIntegerBits returns an integer in two's complement, if it is in the kind's range.
func (k Kind) parseIntegerBits(text string) (uint64, error) {
	width := 8 * k.Size()
	if k.isSigned() {
		n, err := source.ParseWhole(text, math.MinInt64>>(64-width), math.MaxInt64>>(64-width))
		return uint64(n), err
	}

	// Only ParseUint reaches the upper half of a uint64, but it would take 010 for octal.
	looksOctal := strings.HasPrefix(text, "0") && !strings.HasPrefix(text, "0x")
	if n, err := strconv.ParseUint(text, 0, width); err == nil && !looksOctal {
		return n, nil
	}
	n, err := source.ParseWhole(text, 0, math.MaxInt64>>max(63-width, 0))
	return uint64(n), err
}

// nonFinite holds the floats that are not finite, by their names without YAML's dot.
var nonFinite = map[string]float64{"inf": math.Inf(1), "+inf": math.Inf(1), "-inf": math.Inf(-1), "nan": math.NaN()}

// float32Overflow is the smallest magnitude that rounds to an infinite float32.
const float32Overflow = 0x1p128 - 0x1p103

// parseFloatBits returns a float's IEEE 754 bits, in the kind's own width.
func (k Kind) parseFloatBits(text string) (uint64, error) {
	x, isNonFinite := nonFinite[strings.ToLower(strings.Replace(text, ".", "", 1))]
	if !isNonFinite {
		var err error
		x, err = source.ParseNumber(text)
		if err != nil {
			return 0, err
		}
	}
	if k == Float64 {
		return math.Float64bits(x), nil
	}
	if !isNonFinite && math.Abs(x) >= float32Overflow {
		return 0, fmt.Errorf("got %s, which is too large for a float32", source.Quote(text))
	}
	return uint64(math.Float32bits(float32(x))), nil
}

// Zero returns the message whose fields are all zero, false or empty.
func (l Layout) Zero() []byte {
	var data []byte
	for _, field := range l {
		// Append cannot fail when it has no text to parse.
		data, _ = field.Append(data, nil)
	}
	return data
}

// Encode returns the message with the given values, one for each field. A value must have its
// field's exact Go type, or be a slice of that type. Strings and records are not supported.
func (l Layout) Encode(values ...any) []byte {
	var data []byte
	for i, field := range l {
		if field.Length == Variable {
			count := binary.Size(values[i]) / field.Size()
			data = binary.LittleEndian.AppendUint32(data, uint32(count))
		}
		var err error
		data, err = binary.Append(data, binary.LittleEndian, values[i])
		if err != nil {
			panic(err)
		}
	}
	return data
}
