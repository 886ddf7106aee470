package viewer

import (
	"context"
	"slices"

	"github.com/myriad/myriad/internal/core/scene"
)

// An overlayQuery is a tab's state for the world's analysis, which runs beside the tab.
//
// Only one analysis runs at a time. If the bodies move meanwhile, its result is shown all the same,
// marked as stale, and the next one starts. So the overlay keeps up as well as it can with a run that never rests.
type overlayQuery struct {
	isWanted bool
	// cancel stops the analysis under way. It is nil if there is none.
	cancel context.CancelFunc
	// answer is the latest result. It is nil before the first.
	answer *overlayAnswer
}

// An overlayAnswer holds either an overlay, or the reason why there is none.
type overlayAnswer struct {
	placements []scene.Placement
	overlay    *scene.Overlay
	failure    string
}

type overlayReport struct {
	Type    string         `json:"type"`
	Overlay *scene.Overlay `json:"overlay"`
	Error   string         `json:"error"`
	IsStale bool           `json:"is_stale"`
}

// analysisReport is the part of the hello that announces an analysis.
type analysisReport struct {
	Name    string `json:"name"`
	IsShown bool   `json:"is_shown"`
}

func analysisReportOf(analysis *scene.Analysis) *analysisReport {
	if analysis == nil {
		return nil
	}
	return &analysisReport{Name: analysis.Name, IsShown: analysis.IsShown}
}

// current returns the overlay to draw, or nil.
func (q *overlayQuery) current() *scene.Overlay {
	if q.answer == nil {
		return nil
	}
	return q.answer.overlay
}

func (t *tab) showOverlay(isWanted bool) {
	if t.overlay.cancel != nil {
		t.overlay.cancel()
	}
	t.overlay = overlayQuery{isWanted: isWanted && t.source.Analysis != nil}
	t.resend("overlay")
}

// refreshOverlay reports the latest overlay, and starts an analysis if the picture's bodies have moved since.
func (t *tab) refreshOverlay() {
	q := &t.overlay
	if !q.isWanted || t.picture.state == nil {
		return
	}
	placements := t.picture.state.Destinations()
	report := overlayReport{Type: "overlay", IsStale: true}
	if q.answer != nil {
		report.Overlay = q.answer.overlay
		report.Error = q.answer.failure
		report.IsStale = !slices.Equal(placements, q.answer.placements)
	}
	if report.IsStale && q.cancel == nil {
		t.startAnalysis(placements)
	}
	t.report("overlay", report)
}

// startAnalysis runs an analysis on a goroutine of its own. The result of one that was cancelled is dropped.
func (t *tab) startAnalysis(placements []scene.Placement) {
	ctx, cancel := context.WithCancel(t.ctx)
	t.overlay.cancel = cancel
	go func() {
		overlay, err := t.source.Analysis.Run(ctx, placements)
		answer := &overlayAnswer{placements: placements, overlay: overlay}
		if err != nil {
			answer.failure = err.Error()
		}
		t.post(func() {
			if ctx.Err() == nil {
				t.overlay = overlayQuery{isWanted: true, answer: answer}
			}
			cancel()
		})
	}()
}

// setOverlay makes the next frame show the bodies in an overlay's colours, or with nil in their own.
func (p *picture) setOverlay(overlay *scene.Overlay) {
	if overlay != p.overlay {
		p.overlay = overlay
		p.comparesAll = true
	}
}
