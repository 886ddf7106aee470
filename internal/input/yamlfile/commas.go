package yamlfile

import (
	"regexp"
	"unicode/utf8"

	"github.com/myriad/myriad/internal/input/source"
)

var (
	wholeNumber = regexp.MustCompile(`^[-+]?\d+$`)
	// afterComma matches the digits that follow a comma in a number, and its unit.
	afterComma = regexp.MustCompile(`^\d+ ?[\pL%]*$`)
	// Nobody writes a number of its own as 05 or 000.
	leadingZero     = regexp.MustCompile(`^0\d`)
	numberWithComma = regexp.MustCompile(`^[-+]?\d+,\d+$`)
)

// HasCommaInNumber reports whether the node is a text without quotes such as 1,5 or 1,000.
func (n *Node) HasCommaInNumber() bool {
	return n.IsSet() && n.Kind == Scalar && !n.IsQuoted && numberWithComma.MatchString(n.Text)
}

// WarnOfSplitNumbers adds a warning for each comma in the tree that YAML takes for a separator, though it
// seems to be part of a number: [0,5, 1,5], [1,000] or {gain: 0,5}. A list such as [1,2,3] gets none.
func (r *Reader) WarnOfSplitNumbers(n *Node) {
	if !n.IsSet() {
		return
	}
	isSpacedSomewhere := false
	for i := range len(n.Items) - 1 {
		isSpacedSomewhere = isSpacedSomewhere || !n.touchesNext(i)
	}

	for i, item := range n.Items {
		r.WarnOfSplitNumbers(item)
		if i+1 == len(n.Items) || !wholeNumber.MatchString(item.Text) || item.IsQuoted {
			continue
		}
		next := n.Items[i+1].Field
		if n.Kind == Map {
			next = n.Keys[i+1]
		}
		// Three or more values without spaces are a row of a matrix.
		isPair := !n.touchesNext(i-1) && !n.touchesNext(i+1)
		isOdd := n.Kind == Map || (isSpacedSomewhere && isPair) || leadingZero.MatchString(next.Text)
		if isOdd && touches(item.Field, next) && afterComma.MatchString(next.Text) {
			r.Faults.Warn(item.Field, "the comma in %s separates two values; write one number with a decimal point and "+
				"no comma, or two with a space after it", source.Quote(item.Text+","+next.Text))
		}
	}
}

func (n *Node) touchesNext(item int) bool {
	return item >= 0 && item+1 < len(n.Items) && touches(n.Items[item].Field, n.Items[item+1].Field)
}

// touches reports whether only one character, which must be a comma, lies between two words.
func touches(a, b source.Field) bool {
	return a.Pos.Line == b.Pos.Line && b.Pos.Col == a.Pos.Col+utf8.RuneCountInString(a.Text)+1
}
