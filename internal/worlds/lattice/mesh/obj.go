// Package mesh reads Wavefront OBJ surfaces, and finds the lattice cells inside them.
//
// Only vertices and faces are read. Faces are split into triangles, and the inside is found by casting
// a ray through each row of cells. A row that passes through a hole is left empty, and counted.
package mesh

import (
	"bufio"
	"errors"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/input/source"
)

// These are the limits on a file.
const (
	MaxVertices  = 5_000_000
	MaxTriangles = 10_000_000
	// MaxLine limits the bytes of a line, and the words of a statement that goes on over several lines.
	MaxLine = 1 << 20
	// MaxNumber limits the magnitude of a coordinate.
	MaxNumber = 1e12
)

// A triangle holds three indices into a mesh's vertices.
type triangle [3]int32

// Mesh is a surface of triangles.
type Mesh struct {
	vertices  []portable.Vec
	triangles []triangle
}

// Read reads the vertices and faces of an OBJ file, and skips everything else. Errors name the file.
func Read(r io.Reader, file string) (*Mesh, error) {
	m := &Mesh{}
	pos := source.Pos{File: file, Col: 1}
	lines := bufio.NewScanner(source.Decode(r))
	lines.Buffer(nil, MaxLine)

	// words holds the current statement, which a backslash continues on the next line.
	var words []word
	for lines.Scan() {
		pos.Line++
		line, _, _ := strings.Cut(lines.Text(), "#")
		line, isContinued := strings.CutSuffix(strings.TrimRight(line, " \t"), `\`)
		words = appendWords(words, line, pos)
		if isContinued && len(words) < MaxLine {
			continue
		}
		if err := m.readStatement(words); err != nil {
			return nil, err
		}
		words = words[:0]
	}

	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		pos.Line++
		return nil, pos.Errorf("the line is longer than the limit of %d bytes", MaxLine)
	case err != nil:
		return nil, source.Unreadable(file, err)
	case len(words) > 0:
		return nil, pos.Errorf(`the file ends after a "\"; is it cut off?`)
	case len(m.triangles) == 0:
		return nil, source.Pos{File: file}.Errorf(`found no faces; want an OBJ file with "v" and "f" lines`)
	}
	return m, nil
}

type word struct {
	text string
	pos  source.Pos
}

// appendWords splits a line that begins at pos at its white space.
func appendWords(words []word, line string, pos source.Pos) []word {
	rest := line
	for text := range strings.FieldsSeq(line) {
		space, after, _ := strings.Cut(rest, text)
		pos = pos.After(space)
		words = append(words, word{text: text, pos: pos})
		pos = pos.After(text)
		rest = after
	}
	return words
}

func (m *Mesh) readStatement(words []word) error {
	if len(words) == 0 {
		return nil
	}
	switch keyword := words[0]; keyword.text {
	case "v", "V":
		return m.readVertex(keyword.pos, words[1:])
	case "f", "F":
		return m.readFace(keyword.pos, words[1:])
	}
	return nil
}

// readVertex reads x, y and z. It skips any further numbers, such as a colour.
func (m *Mesh) readVertex(pos source.Pos, words []word) error {
	if len(words) < 3 {
		return pos.Errorf("got %d numbers, want a vertex's x, y and z", len(words))
	}
	if len(m.vertices) == MaxVertices {
		return pos.Errorf("more vertices than the limit of %d", MaxVertices)
	}
	var vertex portable.Vec
	for axis, w := range words[:3] {
		// Exporters in some locales write a decimal comma, which has no other meaning here.
		number, err := source.ParseNumber(strings.Replace(w.text, ",", ".", 1))
		if err != nil || math.Abs(number) > MaxNumber {
			return w.pos.Errorf("got %s, want a number within ±%g", source.Quote(w.text), MaxNumber)
		}
		vertex[axis] = number
	}
	m.vertices = append(m.vertices, vertex)
	return nil
}

// readFace splits a polygon into a fan of triangles around its first corner. A concave polygon works
// too, since the parts of the fan that lie outside it cancel when crossings are counted.
func (m *Mesh) readFace(pos source.Pos, words []word) error {
	if len(words) < 3 {
		return pos.Errorf("got %d corners, want a face with 3 or more", len(words))
	}
	var first, previous int32
	for i, w := range words {
		corner, err := m.vertexIndex(w)
		if err != nil {
			return err
		}
		if i == 0 {
			first = corner
		}
		if i >= 2 {
			m.triangles = append(m.triangles, triangle{first, previous, corner})
		}
		previous = corner
	}
	if len(m.triangles) > MaxTriangles {
		return pos.Errorf("more triangles than the limit of %d", MaxTriangles)
	}
	return nil
}

// vertexIndex reads a face's corner, which is VERTEX or VERTEX/TEXTURE/NORMAL.
// The file numbers vertices from 1, or backwards from -1 for the latest.
func (m *Mesh) vertexIndex(corner word) (int32, error) {
	text, _, _ := strings.Cut(corner.text, "/")
	number, err := strconv.Atoi(text)
	if number < 0 {
		number += len(m.vertices) + 1
	}
	if err != nil || number < 1 || number > len(m.vertices) {
		const format = "got %s, want the number of one of the %d vertices above"
		return 0, corner.pos.Errorf(format, source.Quote(corner.text), len(m.vertices))
	}
	return int32(number - 1), nil
}
