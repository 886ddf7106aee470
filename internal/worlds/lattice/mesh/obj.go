// Package mesh reads Wavefront OBJ surfaces and finds the lattice cells inside them.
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

// Limits on a file.
const (
	MaxVertices  = 5_000_000
	MaxTriangles = 10_000_000
	MaxLine      = 1 << 20 // bytes
	MaxNumber    = 1e12
)

// Mesh is a surface of triangles.
type Mesh struct {
	vertices  []portable.Vec
	triangles [][3]int32
}

// Read takes the vertices and faces of an OBJ file, and passes over everything else.
func Read(r io.Reader, file string) (*Mesh, error) {
	m, pos := &Mesh{}, source.Pos{File: file, Col: 1}
	lines := bufio.NewScanner(source.Decode(r))
	lines.Buffer(nil, MaxLine)
	var words []word
	for lines.Scan() {
		pos.Line++
		line, _, _ := strings.Cut(lines.Text(), "#")
		line, continued := strings.CutSuffix(strings.TrimRight(line, " \t"), `\`)
		if words = appendWords(words, line, pos); continued && len(words) < MaxLine {
			continue
		}
		if err := m.statement(words); err != nil {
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

func appendWords(words []word, line string, pos source.Pos) []word {
	for text := range strings.FieldsSeq(line) {
		gap := strings.Index(line, text)
		pos = pos.After(line[:gap])
		words = append(words, word{text, pos})
		line, pos = line[gap+len(text):], pos.After(text)
	}
	return words
}

func (m *Mesh) statement(words []word) error {
	if len(words) == 0 {
		return nil
	}
	switch words[0].text {
	case "v", "V":
		return m.vertex(words[0].pos, words[1:])
	case "f", "F":
		return m.face(words[0].pos, words[1:])
	}
	return nil
}

func (m *Mesh) vertex(pos source.Pos, words []word) error {
	if len(words) < 3 {
		return pos.Errorf("got %d numbers, want a vertex's x, y and z", len(words))
	}
	if len(m.vertices) == MaxVertices {
		return pos.Errorf("more vertices than the limit of %d", MaxVertices)
	}
	var v portable.Vec
	for axis, w := range words[:3] {
		var err error
		// Exporters in some locales write a decimal comma, which has no other meaning here.
		if v[axis], err = source.ParseNumber(strings.Replace(w.text, ",", ".", 1)); err != nil || math.Abs(v[axis]) > MaxNumber {
			return w.pos.Errorf("got %s, want a number within ±%g", source.Quote(w.text), MaxNumber)
		}
	}
	m.vertices = append(m.vertices, v)
	return nil
}

// face splits a polygon into a fan of triangles. A concave one works too, since
// the parts of the fan that lie outside it cancel when crossings are counted.
func (m *Mesh) face(pos source.Pos, words []word) error {
	if len(words) < 3 {
		return pos.Errorf("got %d corners, want a face with 3 or more", len(words))
	}
	var triangle [3]int32
	for i, w := range words {
		text, _, _ := strings.Cut(w.text, "/")
		index, err := strconv.Atoi(text)
		if index < 0 {
			index += len(m.vertices) + 1
		}
		if err != nil || index < 1 || index > len(m.vertices) {
			return w.pos.Errorf("got %s, want the number of one of the %d vertices above", source.Quote(w.text), len(m.vertices))
		}
		if triangle[min(i, 2)] = int32(index - 1); i >= 2 {
			m.triangles = append(m.triangles, triangle)
			triangle[1] = triangle[2]
		}
	}
	if len(m.triangles) > MaxTriangles {
		return pos.Errorf("more triangles than the limit of %d", MaxTriangles)
	}
	return nil
}
