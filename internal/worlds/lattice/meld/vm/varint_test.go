package vm

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestWordsSurvivePacking(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var words []Word
		for _, n := range rapid.SliceOf(rapid.Int64()).Draw(t, "numbers") {
			words = append(words, Word(n))
		}
		varints := encodeVarints(make([]byte, maxVarintSize*len(words)), words)
		packed := slices.Clip(append(make([]byte, varintLead), varints...))
		if got := decodeVarints(nil, packed, varintLead); !slices.Equal(got, words) {
			t.Fatalf("got %v, want %v", got, words)
		}
	})
}
