package viewer

// A draft is a text in the page's editor.
type draft struct {
	Serial        int    `json:"serial"`
	Text          string `json:"text"`
	Environment   string `json:"environment"`
	IsEnvironment bool   `json:"is_environment"`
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

func (t *tab) check(d *draft) {
	report := faultsReport{"faults", d.Serial, []fault{}}
	if t.source.CheckDraft != nil {
		for _, f := range t.source.CheckDraft(d.Text, d.Environment, d.IsEnvironment) {
			report.Faults = append(report.Faults, fault{f.Pos.Line, f.Pos.Col, f.Length, f.Cause, f.IsWarning})
		}
	}
	t.send(report)
}
