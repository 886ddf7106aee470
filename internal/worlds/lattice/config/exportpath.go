package config

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// ExportPath names a new file beside the input, as VisibleSim's -e does: export_NAME_h_m_s.xml.
// A count is added if that name is taken.
func ExportPath(input string, now time.Time) string {
	inputName := strings.TrimSuffix(filepath.Base(input), filepath.Ext(input))
	name := fmt.Sprintf("export_%s_%d_%d_%d", inputName, now.Hour(), now.Minute(), now.Second())
	stem := filepath.Join(filepath.Dir(input), name)
	path := stem + ".xml"
	for count := 2; ; count++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprintf("%s_%d.xml", stem, count)
	}
}
