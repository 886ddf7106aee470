package viewer

// A draft is a text in the page's editor that has not been applied.
type draft struct {
	Text string `json:"text"`
	// IsEnvironment says that Text is an environment. Otherwise it is a program to run in Environment.
	IsEnvironment bool   `json:"is_environment"`
	Environment   string `json:"environment"`
}

type faultsReport struct {
	Type   string  `json:"type"`
	Serial int     `json:"serial"`
	Faults []fault `json:"faults"`
}

type fault struct {
	Line      int    `json:"line"`
	Column    int    `json:"column"`
	Length    int    `json:"length"`
	Text      string `json:"text"`
	IsWarning bool   `json:"is_warning"`
}

// checkDraft sends the page the errors and warnings in a draft.
func (t *tab) checkDraft(d draft, serial int) {
	report := faultsReport{Type: "faults", Serial: serial, Faults: []fault{}}
	if t.source.CheckDraft != nil {
		for _, found := range t.source.CheckDraft(d.Text, d.Environment, d.IsEnvironment) {
			report.Faults = append(report.Faults, fault{
				Line:      found.Pos.Line,
				Column:    found.Pos.Col,
				Length:    found.Length,
				Text:      found.Cause,
				IsWarning: found.IsWarning,
			})
		}
	}
	t.send(report)
}
