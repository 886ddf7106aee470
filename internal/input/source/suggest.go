package source

import (
	"fmt"
	"strings"
)

// Nearest returns the candidate that word is most likely a misspelling of, or "".
func Nearest(word string, candidates []string) string {
	word = strings.ToLower(word)
	// About one edit in three letters is allowed, and never more than two.
	maxDistance := min(2, (len(word)+1)/3)
	best := ""
	for _, candidate := range candidates {
		lengthGap := max(len(word)-len(candidate), len(candidate)-len(word))
		if lengthGap > maxDistance {
			continue
		}
		if distance := editDistance(word, strings.ToLower(candidate)); distance <= maxDistance {
			best = candidate
			maxDistance = distance - 1
		}
	}
	return best
}

// DidYouMean returns the end of a message about an unknown word: its near spelling, or "".
func DidYouMean(word string, candidates []string) string {
	if near := Nearest(word, candidates); near != "" {
		return fmt.Sprintf("; did you mean %q?", near)
	}
	return ""
}

// Choices is DidYouMean for short lists: when nothing is near, it names them all.
func Choices(word string, candidates []string) string {
	if hint := DidYouMean(word, candidates); hint != "" || len(candidates) == 0 {
		return hint
	}
	return "; want one of " + strings.Join(candidates, ", ")
}

// editDistance counts the insertions, deletions, substitutions and swaps of neighbours that turn a
// into b. This is the optimal string alignment distance, of whose table only three rows are kept.
func editDistance(a, b string) int {
	// A common beginning needs no edit, and the names in a large model share long ones.
	for a != "" && b != "" && a[0] == b[0] {
		a = a[1:]
		b = b[1:]
	}

	older := make([]int, len(b)+1)
	previous := make([]int, len(b)+1)
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		copy(older, previous)
		copy(previous, row)
		row[0] = i
		for j := 1; j <= len(b); j++ {
			substitution := 1
			if a[i-1] == b[j-1] {
				substitution = 0
			}
			row[j] = min(previous[j]+1, row[j-1]+1, previous[j-1]+substitution)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}
