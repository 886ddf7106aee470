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
		varints := appendVarints(nil, words)
		buffer := make([]Word, len(varints))
		if got := buffer[:decodeVarints(buffer, varints)]; !slices.Equal(got, words) {
			t.Fatalf("got %v, want %v", got, words)
		}
	})
}
