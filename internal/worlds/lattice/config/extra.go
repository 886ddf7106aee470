package config

import (
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/xmlscan"
)

// maxSharedExtras limits the table of shared extras, which is of no use if every cell has a value of its own.
const maxSharedExtras = 1 << 16

// An extra is the part of a cell's element that is left for the program: unknown attributes, children and text.
// Cells whose elements have the same such attributes, and no content, share one extra.
type extra struct {
	*Element
	isLeader bool
}

// extraOf returns the extra of a cell's element, or nil if Myriad reads all of the element.
func (r *reader) extraOf(e *Element) *extra {
	known := schemas[e.Name].attrs.canonical
	isKnown := func(attr xmlscan.Attr) bool { return slices.Contains(known, attr.Name) }

	var key strings.Builder
	for _, attr := range e.Attrs {
		if !isKnown(attr) {
			key.WriteString(attr.Name + "\x00" + attr.Value + "\x00")
		}
	}
	hasContent := len(e.Children) > 0 || e.Text != ""
	if !hasContent {
		if key.Len() == 0 {
			return nil
		}
		if shared := r.sharedExtras[key.String()]; shared != nil {
			return shared
		}
	}

	remainder := *e
	remainder.Attrs = nil
	for _, attr := range e.Attrs {
		if !isKnown(attr) {
			remainder.Attrs = append(remainder.Attrs, attr)
		}
	}
	isLeader := optional(r, e, "leader", source.ParseBool, false) || optional(r, e, "master", source.ParseBool, false)
	result := &extra{Element: &remainder, isLeader: isLeader}
	if !hasContent && len(r.sharedExtras) < maxSharedExtras {
		r.sharedExtras[key.String()] = result
	}
	return result
}

// marksLeader reports whether the extra, which may be nil, makes its modules leaders.
func (e *extra) marksLeader() bool { return e != nil && e.isLeader }
