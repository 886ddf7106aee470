package report

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
)

const (
	// progressDelay keeps the bar away from short jobs.
	progressDelay  = 400 * time.Millisecond
	redrawInterval = 50 * time.Millisecond
	// maxBarLength is in columns.
	maxBarLength = 24
	// unknownTotal is the total of a job whose end is not known.
	unknownTotal = int64(world.Forever)
)

// Progress is a bar on one line of a terminal. Elsewhere, and in a short job, it shows nothing.
type Progress struct {
	out io.Writer
	// total is the size of the job, in nanoseconds of simulated time or in items.
	total int64
	began time.Time
	// firstCount is the number of items that were done when the bar began, or nil before Count is called.
	firstCount *int

	frames    int
	drawnAt   time.Time
	isVisible bool
}

// NewProgress returns a bar for a run that ends at until, which may be world.Forever.
func NewProgress(out io.Writer, until time.Duration) *Progress {
	return &Progress{out: out, total: int64(until), began: time.Now()}
}

// NewCounter returns a bar for a job with a number of items.
func NewCounter(out io.Writer, total int) *Progress {
	return &Progress{out: out, total: int64(total), began: time.Now()}
}

// Show redraws the bar of a run.
func (p *Progress) Show(now time.Duration, events uint64) {
	millionsPerSecond := float64(events) / 1e6 / time.Since(p.began).Seconds()
	text := fmt.Sprintf("%s simulated · %s events · %.1f M/s", Roughly(now), source.Number(float64(events)),
		millionsPerSecond)
	p.draw(int64(now), text)
}

// Count redraws a counter, with an estimate of the time that is left. The noun names the items.
func (p *Progress) Count(done int, noun string) {
	text := fmt.Sprintf("%s of %s %s", source.Number(float64(done)), source.Number(float64(p.total)), noun)
	if p.firstCount == nil {
		p.firstCount = &done
	}
	// What was done before the bar began says nothing of the pace.
	if gained := done - *p.firstCount; gained > 0 {
		left := float64(time.Since(p.began)) * float64(p.total-int64(done)) / float64(gained)
		text += fmt.Sprintf(" · %v left", time.Duration(left).Round(time.Second))
	}
	p.draw(int64(done), text)
}

// Say redraws the bar for a part of the job whose end is not known.
func (p *Progress) Say(text string) {
	p.total = unknownTotal
	p.draw(0, text)
}

// draw redraws the line, unless it is too soon. The text is cut to the terminal's width.
func (p *Progress) draw(done int64, text string) {
	if time.Since(p.began) < progressDelay || time.Since(p.drawnAt) < redrawInterval {
		return
	}
	p.drawnAt = time.Now()
	width := terminalWidth(p.out)
	if width == 0 {
		return
	}

	length := min(maxBarLength, width/4)
	from, to := p.filledRange(done, length)
	colored := wantsColor(p.out)
	bar := styled(colored, dim, strings.Repeat("─", from)) +
		styled(colored, accent, strings.Repeat("━", to-from)) +
		styled(colored, dim, strings.Repeat("─", length-to))
	caption := []rune(text + " · Ctrl-C stops")
	caption = caption[:max(0, min(len(caption), width-length-2))]
	fmt.Fprint(p.out, "\r", bar, " ", string(caption), eraseToLineEnd)
	p.frames++
	p.isVisible = true
}

// filledRange returns the columns of the bar that are filled. With no known end, a short stretch moves across.
func (p *Progress) filledRange(done int64, length int) (from, to int) {
	if p.total != unknownTotal {
		return 0, int(float64(length) * min(1, float64(done+1)/float64(p.total+1)))
	}
	stretch := length/4 + 1
	head := p.frames % (length + stretch)
	return max(0, head-stretch), min(length, head)
}

// Clear takes the bar off the screen.
func (p *Progress) Clear() {
	if p.isVisible {
		fmt.Fprint(p.out, "\r", eraseToLineEnd)
		p.isVisible = false
	}
}
