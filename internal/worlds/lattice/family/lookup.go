package family

import (
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

var (
	// withoutPunctuation removes what people put between the words of a name.
	withoutPunctuation = strings.NewReplacer(" ", "", "-", "", "_", "", ",", "")
	// singular turns blinkyblocks into blinkyblock, and catoms3d into catom3d.
	singular = strings.NewReplacer("blocks", "block", "cubes", "cube", "toms", "tom", "nodes", "node", "robots", "robot")
)

// Tags returns the families' short names.
func Tags() []string {
	tags := make([]string, len(All))
	for i, f := range All {
		tags[i] = f.Tag
	}
	return tags
}

// Lookup finds a family by its tag or long name, in any letter case, singular or plural.
func Lookup(name string) (*Family, error) {
	wanted := strings.ToLower(withoutPunctuation.Replace(name))
	var known []string
	for _, f := range All {
		for _, spelling := range append([]string{f.Tag, f.Name}, f.aliases...) {
			lower := strings.ToLower(spelling)
			if wanted == lower || wanted == singular.Replace(lower) {
				return f, nil
			}
			known = append(known, spelling)
		}
	}

	hint := source.DidYouMean(wanted, known)
	if hint == "" {
		hint = source.Choices(name, Tags())
	}
	return nil, source.Errorf("unknown family %s%s", source.Quote(name), hint)
}
