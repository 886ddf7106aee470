package blockcode

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/xmlscan"
)

// These are the tokens of an XML tree on the channel.
const (
	endToken = iota
	elementToken
	textToken
)

// A document is an XML file as a program sees it. Unlike a configuration's tree, it has every
// element, with the names spelt as the file spells them.
type document struct {
	// encoded is the tree as the runtime's readXml takes it.
	encoded encoder
	// elements are in document order, which is also the order of their places in the file.
	elements []element
	// world and blockList hold the attributes of the first element of each name.
	world, blockList map[string]string
}

// An element holds what the runtime needs to know of an element that places modules.
type element struct {
	line, column int32
	// orientation is the code as written, or -1.
	orientation int16
	isMaster    bool
}

// readDocument scans an XML file. With liftsWorld, what a top-level <vs> holds takes its place, as the
// generation of 2021 expects.
func readDocument(in io.Reader, path string, liftsWorld bool) (*document, error) {
	d := &document{}
	scanner := xmlscan.New(in, path)
	depth := 0
	isInLifted := false
	for {
		token, err := scanner.Next()
		if err != nil {
			return nil, err
		}
		switch token.Kind {
		case xmlscan.Start:
			depth++
			if depth == 1 {
				isInLifted = liftsWorld && token.Name == "vs"
			}
			if depth > 1 || !isInLifted {
				d.addElement(token)
			}
		case xmlscan.End:
			depth--
			if depth > 0 || !isInLifted {
				d.encoded.int(endToken)
			}
		case xmlscan.Text:
			// TinyXML condenses white space.
			d.encoded.int(textToken)
			d.encoded.text(strings.Join(strings.Fields(token.Text), " "))
		case xmlscan.Done:
			d.encoded.int(endToken)
			return d, nil
		}
	}
}

// addElement encodes a start tag, and notes where in the file it stands.
func (d *document) addElement(token *xmlscan.Token) {
	e := element{line: int32(token.Pos.Line), column: int32(token.Pos.Col), orientation: -1}
	d.encoded.int(elementToken)
	d.encoded.text(token.Name)
	d.encoded.int(int64(e.line))
	d.encoded.count(len(token.Attrs))
	for _, attr := range token.Attrs {
		d.encoded.text(attr.Name)
		d.encoded.text(attr.Value)
		switch attr.Name {
		case "orientation":
			e.orientation = parseOrientation(attr.Value)
		case "master":
			e.isMaster = attr.Value == "true" || attr.Value == "1"
		}
	}
	d.elements = append(d.elements, e)

	if token.Name == "world" && d.world == nil {
		d.world = attrsOf(token)
	}
	if token.Name == "blockList" && d.blockList == nil {
		d.blockList = attrsOf(token)
	}
}

func parseOrientation(text string) int16 {
	code, err := strconv.ParseUint(strings.TrimSpace(text), 10, 8)
	if err != nil {
		return -1
	}
	return int16(code)
}

func attrsOf(token *xmlscan.Token) map[string]string {
	attrs := map[string]string{}
	for _, attr := range token.Attrs {
		attrs[attr.Name] = attr.Value
	}
	return attrs
}

// indexAt returns the index of the element that begins at a place in the file.
func (d *document) indexAt(pos source.Pos) int {
	index, _ := slices.BinarySearchFunc(d.elements, pos, func(e element, pos source.Pos) int {
		return cmp.Or(cmp.Compare(e.line, int32(pos.Line)), cmp.Compare(e.column, int32(pos.Col)))
	})
	return index
}
