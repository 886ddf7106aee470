// Package xmlscan streams the XML that people really have.
//
// Unlike encoding/xml it gives the place of every attribute, and it accepts several
// top-level elements, a late declaration, unquoted values, a bare &, and end tags in
// another letter case. What is ambiguous, such as an unclosed element, is an error.
package xmlscan

import (
	"bytes"
	"html"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/myriad/myriad/internal/input/source"
)

// Limits on a document.
const (
	// MaxDepth is the deepest that elements may nest.
	MaxDepth = 200
	// MaxAttributes is the largest number of attributes of one element.
	MaxAttributes = 200
	// MaxText is the longest name, value or run of text, in bytes.
	MaxText = 16 << 20
)

// maxInternedNames bounds the table of names, which a generated file could otherwise fill.
const maxInternedNames = 1000

// Kind is the kind of a token.
type Kind int

// The kinds of token. An element that closes itself gives a Start and an End.
const (
	Start Kind = iota
	End
	Text
	Done
)

// Attr is an attribute. Pos is where its value begins.
type Attr struct {
	Name, Value string
	Pos         source.Pos
}

// Token is a piece of a document. It is valid until the next call of Next.
type Token struct {
	Kind  Kind
	Pos   source.Pos
	Name  string
	Attrs []Attr
	Text  string
}

// Scanner splits a document into tokens.
type Scanner struct {
	cursor
	token Token
	// open holds the elements that enclose the cursor, outermost first.
	open []Token
	// selfClosed says that the last token ended in "/>", so its End comes next.
	selfClosed bool
	scratch    []byte
	// names interns names, so that a million equal ones are one string.
	names map[string]string
}

// New returns a scanner over r, whose errors name file.
func New(r io.Reader, file string) *Scanner {
	return &Scanner{
		cursor: cursor{
			in:     source.Decode(r),
			buffer: make([]byte, 64<<10),
			pos:    source.Pos{File: file, Line: 1, Col: 1},
		},
		names: map[string]string{},
	}
}

var (
	nameBytes     = allBut(" \t\n<>/=\"'")
	textBytes     = allBut("<")
	unquotedBytes = allBut(" \t\n<>/\"'")
	quotedBytes   = map[int]*byteClass{'"': allBut(`"`), '\'': allBut("'")}
)

// Next returns the next token. Comments, declarations and blank text are skipped.
func (s *Scanner) Next() (*Token, error) {
	if s.selfClosed {
		s.selfClosed = false
		s.token.Kind = End
		return &s.token, nil
	}
	for {
		s.skipSpace()
		s.token = Token{Pos: s.pos, Attrs: s.token.Attrs[:0]}
		var err error
		switch b := s.peek(); {
		case b == end:
			err = s.finish()
		case b == 0:
			err = s.unexpected("XML")
		case b != '<':
			err = s.text()
		case s.accept("</"):
			err = s.endTag()
		case s.startsWith("<!"), s.startsWith("<?"):
			err = s.special()
			if err == nil && s.token.Kind != Text {
				continue
			}
		case s.startsWith("<<<<<<<"):
			err = s.pos.Errorf("found a merge-conflict marker; resolve the conflict first")
		default:
			err = s.startTag()
		}
		if readErr := s.readError(); readErr != nil {
			return nil, readErr
		}
		return &s.token, err
	}
}

// finish handles the end of the input.
func (s *Scanner) finish() error {
	if len(s.open) > 0 {
		inner := s.open[len(s.open)-1]
		return s.pos.Errorf("the file ends before </%s> closes the element from line %d; is it cut off?",
			inner.Name, inner.Pos.Line)
	}
	s.token.Kind = Done
	return nil
}

// unexpected returns the error for whatever comes next, in place of what is wanted.
func (s *Scanner) unexpected(want string) error {
	switch s.peek() {
	case end:
		return s.pos.Errorf("the file ends where %s should follow; is it cut off?", want)
	case 0:
		return s.pos.Errorf("found a NUL byte, want %s; this is not a text file, or it is damaged", want)
	}
	s.has(utf8.UTFMax)
	r, _ := utf8.DecodeRune(s.unread)
	return s.pos.Errorf("got %q, want %s", r, want)
}

func (s *Scanner) checkLength() error {
	if len(s.scratch) > MaxText {
		return s.token.Pos.Errorf("this text is longer than the limit of %d MiB", MaxText>>20)
	}
	return nil
}

func (s *Scanner) text() error {
	s.scratch = s.take(s.scratch[:0], textBytes)
	s.token.Kind = Text
	s.token.Text = unescape(bytes.TrimSpace(s.scratch))
	return s.checkLength()
}

// special reads a comment, a declaration, or a CDATA section, which alone gives a token.
func (s *Scanner) special() error {
	closer := ">"
	isCDATA := false
	switch {
	case s.accept("<!--"):
		closer = "-->"
	case s.accept("<![CDATA["):
		closer = "]]>"
		isCDATA = true
	case s.accept("<?"):
	default:
		// If a mistyped comment were skipped as a declaration, the elements inside it would be read.
		s.skip(len("<!"))
		if !isLetter(s.peek()) {
			return s.token.Pos.Errorf(`a comment must begin with "<!--"`)
		}
	}
	for s.scratch = s.scratch[:0]; !s.accept(closer); s.skip(1) {
		switch b := s.peek(); {
		case b == end:
			return s.token.Pos.Errorf("no %q closes this; is the file cut off?", closer)
		case b == 0:
			return s.unexpected(strconv.Quote(closer))
		case b == '<' && closer == ">":
			// The declarations inside a DOCTYPE are skipped one by one.
			return nil
		case isCDATA && len(s.scratch) <= MaxText:
			s.scratch = append(s.scratch, byte(b))
		}
	}
	if isCDATA {
		s.token.Kind = Text
		s.token.Text = string(s.scratch)
	}
	return s.checkLength()
}

func isLetter(b int) bool { return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' }

// name reads the name of an element or attribute. For the error message, want says which.
func (s *Scanner) name(want string) (string, error) {
	if b := s.peek(); b != '_' && b != ':' && b < utf8.RuneSelf && !isLetter(b) {
		return "", s.unexpected(want)
	}
	s.scratch = s.take(s.scratch[:0], nameBytes)
	name, known := s.names[string(s.scratch)]
	if !known {
		name = string(s.scratch)
		if len(s.names) < maxInternedNames {
			s.names[name] = name
		}
	}
	return name, s.checkLength()
}

// endTag reads what follows "</", and closes the innermost element.
func (s *Scanner) endTag() (err error) {
	s.skipSpace()
	s.token.Name, err = s.name("an element's name")
	if err != nil {
		return err
	}
	s.skipSpace()
	if !s.accept(">") {
		return s.unexpected(`">"`)
	}
	if len(s.open) == 0 {
		return s.token.Pos.Errorf("</%s> closes nothing", s.token.Name)
	}
	inner := s.open[len(s.open)-1]
	if !strings.EqualFold(inner.Name, s.token.Name) {
		return s.token.Pos.Errorf("got </%s>, want </%s> for the element from line %d (or end that one with \"/>\")",
			s.token.Name, inner.Name, inner.Pos.Line)
	}
	s.token.Kind = End
	s.open = s.open[:len(s.open)-1]
	return nil
}

// startTag reads from "<" to ">", with all attributes.
func (s *Scanner) startTag() (err error) {
	s.skip(1)
	s.skipSpace()
	s.token.Name, err = s.name("an element's name")
	if err != nil {
		return err
	}
	for {
		s.skipSpace()
		switch s.peek() {
		case '/':
			s.skip(1)
			s.skipSpace()
			if !s.accept(">") {
				return s.unexpected(`">"`)
			}
			s.selfClosed = true
			return nil
		case '>':
			s.skip(1)
			if len(s.open) == MaxDepth {
				return s.token.Pos.Errorf("elements nest deeper than the limit of %d; does <%s> lack its \"/>\"?",
					MaxDepth, s.token.Name)
			}
			s.open = append(s.open, Token{Name: s.token.Name, Pos: s.token.Pos})
			return nil
		}
		if err := s.attribute(); err != nil {
			return err
		}
	}
}

// attribute reads one attribute, and adds it to the token. A repeat with the same value is ignored.
func (s *Scanner) attribute() (err error) {
	var attr Attr
	start := s.pos
	attr.Name, err = s.name(`an attribute, ">" or "/>"`)
	if err != nil {
		return s.suspectMissingQuote(err)
	}
	s.skipSpace()
	if !s.accept("=") {
		return s.suspectMissingQuote(s.unexpected(`"=" after ` + source.Quote(attr.Name)))
	}
	s.skipSpace()
	attr.Pos, err = s.value()
	if err != nil {
		return err
	}
	attr.Value = unescape(s.scratch)
	for _, earlier := range s.token.Attrs {
		if earlier.Name != attr.Name {
			continue
		}
		if earlier.Value == attr.Value {
			return nil
		}
		return start.Errorf("%s is given twice, as %s and as %s; keep one",
			attr.Name, source.Quote(earlier.Value), source.Quote(attr.Value))
	}
	if len(s.token.Attrs) == MaxAttributes {
		return start.Errorf("an element has at most %d attributes", MaxAttributes)
	}
	s.token.Attrs = append(s.token.Attrs, attr)
	return nil
}

// suspectMissingQuote replaces err if the previous value seems to have swallowed the next attribute's
// name. A missing closing quote is then the likelier cause.
func (s *Scanner) suspectMissingQuote(err error) error {
	if n := len(s.token.Attrs); n > 0 && s.peek() != end {
		if last := s.token.Attrs[n-1]; strings.HasSuffix(last.Value, "=") {
			return last.Pos.Errorf("the value of %s lacks its closing quote", last.Name)
		}
	}
	return err
}

// value reads an attribute's value into scratch, and returns where it began.
func (s *Scanner) value() (source.Pos, error) {
	quote := s.peek()
	class := quotedBytes[quote]
	if class == nil {
		start := s.pos
		return start, s.unquotedValue()
	}
	s.skip(1)
	start := s.pos
	s.scratch = s.take(s.scratch[:0], class)
	if err := s.checkLength(); err != nil {
		return start, err
	}
	if s.peek() == 0 {
		return start, s.unexpected("the rest of the value")
	}
	if s.peek() != quote {
		return start, start.Errorf("no quote closes this value; is the file cut off?")
	}
	s.skip(1)
	return start, nil
}

// unquotedValue reads a value up to a space or the end of the tag. It may hold slashes, as a path does.
func (s *Scanner) unquotedValue() error {
	for _, curly := range []string{"“", "”", "‘", "’"} {
		if s.startsWith(curly) {
			return s.pos.Errorf(`got the typographic quote %s, want a plain "`, curly)
		}
	}
	s.scratch = s.take(s.scratch[:0], unquotedBytes)
	for s.peek() == '/' && !s.startsWith("/>") && len(s.scratch) <= MaxText {
		s.skip(1)
		s.scratch = s.take(append(s.scratch, '/'), unquotedBytes)
	}
	if len(s.scratch) == 0 {
		return s.unexpected("a value in quotes")
	}
	return s.checkLength()
}

var entity = regexp.MustCompile(`&#?\w+;`)

// unescape replaces character references. A bare & and an unknown reference stay as they are.
func unescape(text []byte) string {
	if bytes.IndexByte(text, '&') < 0 {
		return string(text)
	}
	return entity.ReplaceAllStringFunc(string(text), func(reference string) string {
		// HTML also knows some names without their semicolon, and would turn &notes; into ¬es;.
		if plain := html.UnescapeString(reference); plain == ";" || !strings.HasSuffix(plain, ";") {
			return plain
		}
		return reference
	})
}
