package report

import (
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/myriad/myriad/internal/input/source"
)

// nameWidth is the width of the column of names, in characters.
const nameWidth = 24

// Page lays out tables of text for a terminal, with colour only where that is wanted.
// It escapes control characters, so a user's text cannot steer the terminal.
type Page struct {
	text    strings.Builder
	colored bool
}

// NewPage starts a page that will be written to out.
func NewPage(out io.Writer, title string) *Page {
	p := &Page{colored: wantsColor(out)}
	p.text.WriteString(styled(p.colored, bold, printableLines(title)) + "\n")
	return p
}

// printableLines escapes each line of a text that has control characters.
func printableLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = source.Printable(line)
	}
	return strings.Join(lines, "\n")
}

// Lines adds pairs of a name and a text.
func (p *Page) Lines(pairs ...[2]string) {
	p.text.WriteString("\n")
	for _, pair := range pairs {
		// A name that is too long for its column still gets a space after it.
		name := fmt.Sprintf("%-*s ", nameWidth-1, source.Printable(pair[0]))
		fmt.Fprintf(&p.text, "  %s%s\n", styled(p.colored, dim, name), printableLines(pair[1]))
	}
}

// Table adds rows of a name and some right-aligned numbers. The first row is the heading.
// A table with no other rows is left out.
func (p *Page) Table(rows [][]string) {
	if len(rows) < 2 {
		return
	}
	widths := map[int]int{}
	for _, row := range rows {
		for column, cell := range row {
			widths[column] = max(widths[column], utf8.RuneCountInString(source.Printable(cell)))
		}
	}

	// The names are indented by two spaces, and a long one moves all the numbers to the right.
	firstNumber := 2 + max(nameWidth, widths[0]+1)

	p.text.WriteString("\n")
	for i, row := range rows {
		name := source.Printable(row[0])
		style := heading
		if i > 0 {
			name = "  " + name
			style = dim
		}
		line := styled(p.colored, style, name) + strings.Repeat(" ", firstNumber-utf8.RuneCountInString(name))
		for column := 1; column < len(row); column++ {
			line += fmt.Sprintf("%*s   ", widths[column], source.Printable(row[column]))
		}
		p.text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
}

// Write prints the page.
func (p *Page) Write(out io.Writer) error {
	_, err := io.WriteString(out, p.text.String())
	return err
}
