package atomicfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"
)

// Reserve creates an empty file under an automatic name, and returns its path. The last * in
// the pattern becomes the time of day, as hh_mm_ss, and a count follows if that name is taken.
// Creating the file is what claims the name, so two processes never get the same one.
func Reserve(pattern string) (string, error) {
	star := strings.LastIndex(pattern, "*")
	stem := pattern[:star] + time.Now().Format("15_04_05")
	ending := pattern[star+1:]

	path := stem + ending
	for count := 2; ; count++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			return path, file.Close()
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", failure(path, err)
		}
		path = fmt.Sprintf("%s_%d%s", stem, count, ending)
	}
}

// WriteNew writes a file under an automatic name, as Reserve picks it, and returns its path.
func WriteNew(pattern string, fill func(io.Writer) error) (string, error) {
	path, err := Reserve(pattern)
	if err != nil {
		return "", err
	}
	if err := Write(path, fill); err != nil {
		return "", errors.Join(err, os.Remove(path))
	}
	return path, nil
}
