package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// ExportPath names a new file beside the input, as VisibleSim's -e does: export_NAME_h_m_s.xml.
// A count is added if that name is taken. It claims the name by creating an empty file, which the
// caller then replaces, so two processes never get the same name.
func ExportPath(input string, now time.Time) string {
	inputName := strings.TrimSuffix(filepath.Base(input), filepath.Ext(input))
	name := fmt.Sprintf("export_%s_%d_%d_%d", inputName, now.Hour(), now.Minute(), now.Second())
	stem := filepath.Join(filepath.Dir(input), name)
	path := stem + ".xml"
	for count := 2; ; count++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			_ = file.Close()
		}
		// Any other error comes again when the caller writes the file, and is reported then.
		if !errors.Is(err, fs.ErrExist) {
			return path
		}
		path = fmt.Sprintf("%s_%d.xml", stem, count)
	}
}
