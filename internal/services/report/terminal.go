package report

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
)

// Styles, as the parameters of an SGR escape.
const (
	bold    = "1"
	dim     = "2"
	heading = "1;36"
	accent  = "36"
)

func paint(colored bool, style, text string) string {
	if !colored || text == "" {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

// terminalWidth returns the columns of out, or 0 if it is no terminal that can redraw a line.
func terminalWidth(out io.Writer) int {
	file, is := out.(*os.File)
	if !is || os.Getenv("TERM") == "dumb" || !term.IsTerminal(int(file.Fd())) {
		return 0
	}
	if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
		return width
	}
	return 80
}

func wantsColor(out io.Writer) bool { return os.Getenv("NO_COLOR") == "" && terminalWidth(out) > 0 }

// Progress is a bar on one line of a terminal. Elsewhere, and in a short run, it shows nothing.
type Progress struct {
	out     io.Writer
	until   time.Duration
	began   time.Time
	frames  int
	visible bool

	firstCount *int
	drawn      time.Time
}

// NewProgress returns a bar for a run that ends at until, or at some unknown time.
func NewProgress(out io.Writer, until time.Duration) *Progress {
	return &Progress{out: out, until: until, began: time.Now()}
}

// NewCounter returns a bar for a job of so many things.
func NewCounter(out io.Writer, total int) *Progress { return NewProgress(out, time.Duration(total)) }

// Show redraws the bar for a run.
func (p *Progress) Show(now time.Duration, events uint64) {
	rate := float64(events) / 1e6 / time.Since(p.began).Seconds()
	p.draw(now, fmt.Sprintf("%s simulated · %s events · %.1f M/s", Roughly(now), source.Number(float64(events)), rate))
}

// Count redraws a counter, with the time that is left.
func (p *Progress) Count(done int, things string) {
	news := fmt.Sprintf("%s of %s %s", source.Number(float64(done)), source.Number(float64(p.until)), things)
	if p.firstCount == nil { // what was done before the bar began says nothing of the pace
		p.firstCount = &done
	} else if gained := done - *p.firstCount; gained > 0 {
		left := float64(time.Since(p.began)) * float64(int(p.until)-done) / float64(gained)
		news += fmt.Sprintf(" · %v left", time.Duration(left).Round(time.Second))
	}
	p.draw(time.Duration(done), news)
}

// Say redraws the bar for a part of the job whose end is not known.
func (p *Progress) Say(news string) {
	p.until = world.Forever
	p.draw(0, news)
}

func (p *Progress) draw(now time.Duration, news string) {
	const quietFor, longestBar = 400 * time.Millisecond, 24
	if time.Since(p.began) < quietFor || time.Since(p.drawn) < 50*time.Millisecond {
		return
	}
	width := terminalWidth(p.out)
	if p.drawn = time.Now(); width == 0 {
		return
	}
	text := []rune(news + " · Ctrl-C stops")
	length := min(longestBar, width/4)
	from, to := p.lit(now, length)
	colored := wantsColor(p.out)
	fmt.Fprintf(p.out, "\r%s%s%s %s\x1b[K", paint(colored, dim, strings.Repeat("─", from)), paint(colored, accent, strings.Repeat("━", to-from)),
		paint(colored, dim, strings.Repeat("─", length-to)), string(text[:max(0, min(len(text), width-length-2))]))
	p.frames, p.visible = p.frames+1, true
}

// lit returns the part of the bar that is filled. With no known end, a short stretch sweeps across.
func (p *Progress) lit(now time.Duration, length int) (from, to int) {
	if p.until != world.Forever {
		return 0, int(float64(length) * min(1, float64(now+1)/float64(p.until+1)))
	}
	stretch := length/4 + 1
	head := p.frames % (length + stretch)
	return max(0, head-stretch), min(length, head)
}

// Clear takes the bar off the screen.
func (p *Progress) Clear() {
	if p.visible {
		fmt.Fprint(p.out, "\r\x1b[K")
		p.visible = false
	}
}
