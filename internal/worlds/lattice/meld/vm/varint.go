package vm

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// A packed word is a varint. Most words are small, and take one signed byte. The eight lowest values
// of that byte are prefixes instead, which say that the word follows in one to eight bytes, signed
// and little-endian. Unlike the varints of encoding/binary, these take no loop over their bytes.
const (
	wordSize      = 8
	maxVarintSize = 1 + wordSize
	// minOneByte is the least value of one byte. A prefix is this less the number of bytes that follow.
	minOneByte = math.MinInt8 + wordSize
	// varintLead is the number of bytes that must come before varints. A long one is read as the
	// whole word that ends with it.
	varintLead = wordSize - 2
)

// encodeVarints packs words at the start of a buffer, which must have maxVarintSize bytes for each.
func encodeVarints(buffer []byte, words []Word) []byte {
	size := 0
	for _, word := range words {
		n := int64(word)
		if minOneByte <= n && n <= math.MaxInt8 {
			buffer[size] = byte(n)
			size++
			continue
		}
		// The value needs the bits that differ from its sign, and one more for the sign.
		length := bits.Len64(uint64(n^n>>63))>>3 + 1
		varint := buffer[size : size+maxVarintSize]
		varint[0] = byte(minOneByte - length)
		binary.LittleEndian.PutUint64(varint[1:], word)
		size += 1 + length
	}
	return buffer[:size]
}

// decodeVarints appends the words of the varints in bytes[start:].
func decodeVarints(words []Word, bytes []byte, start int) []Word {
	for offset := start; offset < len(bytes); {
		n := int64(int8(bytes[offset]))
		offset++
		if n < minOneByte {
			length := minOneByte - n
			offset += int(length)
			n = int64(binary.LittleEndian.Uint64(bytes[offset-wordSize:offset])) >> (8 * (wordSize - length) & 63)
		}
		words = append(words, Word(n))
	}
	return words
}
