package vm

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// A packed word is a prefix varint, which unlike those of encoding/binary takes no loop over its
// bytes. The word is zigzag-coded, so that small negative numbers are short too, and stored in
// little-endian order above three bits that count the further bytes. A word too large for seven
// bytes is stored whole, after the byte wholeWordPrefix.
const (
	prefixBits      = 3
	wholeWordPrefix = 1<<prefixBits - 1
	maxVarintSize   = 1 + wordSize
	// wordSize is also the spare capacity that must follow varints, since they are read a word at a time.
	wordSize = 8
)

// appendVarints appends words in their packed form.
func appendVarints(varints []byte, words []Word) []byte {
	size := len(varints)
	varints = slices.Grow(varints, len(words)*maxVarintSize+wordSize)
	for _, word := range words {
		zigzag := word<<1 ^ Word(int64(word)>>63)
		furtherBytes := (bits.Len64(zigzag|1) + prefixBits - 1) >> 3
		if furtherBytes < wholeWordPrefix {
			binary.LittleEndian.PutUint64(varints[size:size+wordSize], zigzag<<prefixBits|Word(furtherBytes))
			size += 1 + furtherBytes
		} else {
			varints = binary.LittleEndian.AppendUint64(append(varints[:size], wholeWordPrefix), word)
			size += maxVarintSize
		}
	}
	return varints[:size]
}

// valueMasks holds, for each prefix, the bits of a varint's value once the prefix is shifted out.
var valueMasks = [...]Word{1<<5 - 1, 1<<13 - 1, 1<<21 - 1, 1<<29 - 1, 1<<37 - 1, 1<<45 - 1, 1<<53 - 1}

// decodeVarints stores the words of some varints, and returns their number. There must be room for one a byte.
func decodeVarints(words []Word, varints []byte) (count int) {
	for offset := 0; offset < len(varints); count++ {
		chunk := binary.LittleEndian.Uint64(varints[offset : offset+wordSize])
		prefix := int(chunk & wholeWordPrefix)
		if prefix < wholeWordPrefix {
			zigzag := chunk >> prefixBits & valueMasks[prefix]
			words[count] = zigzag>>1 ^ -(zigzag & 1)
			offset += 1 + prefix
		} else {
			words[count] = binary.LittleEndian.Uint64(varints[offset+1:])
			offset += maxVarintSize
		}
	}
	return count
}
