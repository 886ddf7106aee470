package config

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// ExportPath names a new file beside the input, as VisibleSim's -e does: export_NAME_h_m_s.xml.
// A count is added if that is taken.
func ExportPath(input string, now time.Time) string {
	name := strings.TrimSuffix(filepath.Base(input), filepath.Ext(input))
	stem := filepath.Join(filepath.Dir(input), fmt.Sprintf("export_%s_%d_%d_%d", name, now.Hour(), now.Minute(), now.Second()))
	for path, count := stem+".xml", 2; ; path, count = fmt.Sprintf("%s_%d.xml", stem, count), count+1 {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
}
