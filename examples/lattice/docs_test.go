package lattice_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	paths, _ := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	return paths
}

// A listing is a code block after a line that is a link to its file, and a colon.
var listing = regexp.MustCompile("(?ms)^\\[[^\n]*\\]\\((\\S+)\\):\n\n```\\w*\n(.*?)^```$")

func TestListingsEqualTheirFiles(t *testing.T) {
	count := 0
	for _, page := range append(glob(t, "../../docs/*.md"), glob(t, "../../docs/*/*.md")...) {
		for _, found := range listing.FindAllStringSubmatch(read(t, page), -1) {
			count++
			link := found[1]
			code := found[2]
			if code != read(t, filepath.Join(filepath.Dir(page), link)) {
				t.Errorf("%s: the listing differs from %s", page, link)
			}
		}
	}
	if count == 0 {
		t.Error("found no listing")
	}
}

func TestExamplesPassTheirRegressionCases(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds each example")
	}
	for _, suite := range glob(t, "*/myriad-test.yaml") {
		cmd := exec.CommandContext(t.Context(), "go", "run", "-C", filepath.Dir(suite), ".", "test")
		output, err := cmd.CombinedOutput()
		if err != nil || !strings.Contains(string(output), "PASS") {
			t.Errorf("%s: %v\n%s", suite, err, output)
		}
	}
}
