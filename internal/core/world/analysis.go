package world

import "github.com/myriad/myriad/internal/core/scene"

// An Analyzer is a Setup that offers an analysis of its bodies, for the viewer and for pictures.
// The set-up is complete, but need not have been loaded.
type Analyzer interface {
	// Analysis returns nil if this set-up has none.
	Analysis() *scene.Analysis
}

// AnalysisOf returns a set-up's analysis, or nil if it has none.
func AnalysisOf(setup Setup) *scene.Analysis {
	if analyzer, isAnalyzer := setup.(Analyzer); isAnalyzer {
		return analyzer.Analysis()
	}
	return nil
}
