package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// runIn runs a tool that must succeed and print the given text.
func runIn(t *testing.T, dir, want, tool string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), tool, args...)
	cmd.Dir = dir
	// With -trimpath the build cache serves a project in any folder. Without a proxy nothing is sent anywhere.
	cmd.Env = append(cmd.Environ(), "GOFLAGS=-trimpath -buildvcs=false", "GOPROXY=off", "GOWORK=off")
	out, err := cmd.CombinedOutput()
	if err != nil || !strings.Contains(string(out), want) {
		t.Fatalf("%s %q: got %v, want %q in:\n%s", tool, args, err, want, out)
	}
	return string(out)
}

func TestNewProjectWorksAtOnce(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds two projects, and needs git")
	}
	home := t.TempDir()
	binary := filepath.Join(home, "myriad")
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	runIn(t, "../..", "", "go", "build", "-o", binary, "./cmd/myriad")
	runIn(t, home, "go run .", binary, "new", "My First Robot")
	project := filepath.Join(home, "My First Robot")

	runIn(t, project, "my-first-robot on 5 SlidingCubes modules", "go", "run", ".", "-R", "-x", "--no-open")
	runIn(t, project, `"farthest":4`, "go", "run", ".", "-t", "--json", "--band", "2", "-g")
	saved, err := os.ReadFile(filepath.Join(project, ".confCheck.xml"))
	if err != nil || strings.Count(string(saved), "#FF0000") != 2 {
		t.Errorf("with --band 2: got %v, want two red modules in:\n%s", err, saved)
	}
	runIn(t, project, "--- PASS", "go", "test", "-v")
	runIn(t, project, "row  PASS", "go", "run", ".", "test")
	if unformatted := runIn(t, project, "", "go", "fmt"); unformatted != "" {
		t.Errorf("go fmt changed %s", unformatted)
	}

	runIn(t, project, "", "git", "init", "--quiet")
	runIn(t, project, "", "git", "add", ".")
	runIn(t, project, "", "git", "-c", "user.name=Test", "-c", "user.email=test@example.com",
		"-c", "commit.gpgSign=false", "commit", "-m", "Start")
	runIn(t, home, "", "git", "clone", "--quiet", project, "clone")
	runIn(t, filepath.Join(home, "clone"), "row  PASS", "go", "run", ".", "test")

	// A user's binary holds the copy without tests, which must be enough for a further project.
	runIn(t, project, "Created", "go", "run", ".", "new", "../sync")
	runIn(t, filepath.Join(home, "sync"), "row  PASS", "go", "run", ".", "test")
}
