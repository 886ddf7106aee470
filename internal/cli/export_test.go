package cli

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/platform/corpustest"
)

// frozen and the other recordings beside it are of the format version in their names, which every
// later release must open whole. Never make them again.
const frozen = "testdata/recording-v1.mcap"

func succeed(t *testing.T, args ...string) string {
	t.Helper()
	var out bytes.Buffer
	if code := (&App{Stdout: &out, Stderr: &out}).Run(t.Context(), args); code != exitDone {
		t.Fatalf("%v: exit code %d\n%s", args, code, &out)
	}
	return out.String()
}

func contentOf(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestTheFrozenRecordingsStillOpenAndVerify(t *testing.T) {
	for _, name := range []string{
		"recording-v1", "soccer-v1", "swarm-v1", "drone-v1",
		"recording-v2", "soccer-v2", "swarm-v2", "drone-v2", "modules-v2", "hardware-v2",
	} {
		stem := filepath.Join("testdata", name)
		table := filepath.Join(t.TempDir(), "all.csv")
		succeed(t, "export", stem+".mcap", "--csv", table)
		if !bytes.Equal(contentOf(t, table), contentOf(t, stem+".csv")) {
			t.Errorf("%s gives\n%s", stem, contentOf(t, table))
		}
		verify := []string{"replay", stem + ".mcap", "--verify"}
		if name == "modules-v2" {
			// Such a recording does not hold its manifests, and their folder has moved since it was made.
			verify = []string{"modules", "replay", stem + ".mcap", stem}
		}
		if got := succeed(t, verify...); !strings.Contains(got, "2 digests") {
			t.Errorf("%s gives %s", stem, got)
		}
	}
}

func TestTheFrozenTrajectoryStillOpens(t *testing.T) {
	got := succeed(t, "soccer", "compare", "testdata/shot-v1.json", "--measured-csv", "testdata/shot-v1.csv", "--json")
	if !strings.Contains(got, `"xy_max_error_m":0,`) {
		t.Errorf("got %s", got)
	}
}

func TestThePublishedTrajectoryAgrees(t *testing.T) {
	published := corpustest.Path(t, "soccer/er_force_2016_ball.json")
	succeed(t, "soccer", "compare", "--preset", "er-force-2016", "--reference-json", published, "--require-agreement")
}

func TestPicturesHaveTheChosenSizeAndBackground(t *testing.T) {
	path := filepath.Join(t.TempDir(), "p.png")
	for flags, want := range map[string]struct {
		size   image.Point
		corner color.NRGBA
	}{
		"--size 90x60": {image.Pt(90, 60), color.NRGBA{255, 255, 255, 255}},
		"--size 90x60 --at start,1s,end --background #102030":   {image.Pt(270, 60), color.NRGBA{16, 32, 48, 255}},
		"--size 90x60 --frames 5 --columns 2 --background none": {image.Pt(180, 180), color.NRGBA{}},
		"--size 60x90 --camera -10,80 --fov 50 --cut x<=3 -w --background red": {
			image.Pt(60, 90), color.NRGBA{255, 0, 0, 255},
		},
	} {
		succeed(t, append([]string{"export", frozen, "--png", path}, strings.Fields(flags)...)...)
		picture, err := png.Decode(bytes.NewReader(contentOf(t, path)))
		if err != nil {
			t.Fatal(err)
		}
		colors := map[color.Color]bool{}
		for i := range want.size.X * want.size.Y {
			colors[picture.At(i%want.size.X, i/want.size.X)] = true
		}
		corner := color.NRGBAModel.Convert(picture.At(0, 0))
		if picture.Bounds().Size() != want.size || corner != want.corner || len(colors) < 100 {
			t.Errorf("%s: got %v with %d colours and %v in the corner", flags, picture.Bounds().Size(), len(colors),
				corner)
		}
	}
}

func TestAnExportNeverReplacesItsRecordingOrAnotherOutput(t *testing.T) {
	recording := contentOf(t, frozen)
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("run.mcap", recording, 0o666), os.Link("run.mcap", "link.png")); err != nil {
		t.Fatal(err)
	}
	for flags, want := range map[string]string{
		"--csv run.mcap":             "--csv would overwrite run.mcap",
		"--series ./run.mcap":        "--series would overwrite run.mcap",
		"--png link.png":             "--png would overwrite run.mcap",
		"--video link.png":           "--video would overwrite run.mcap",
		"--messages run.mcap":        "--messages would overwrite run.mcap",
		"--csv a.csv --series a.csv": "--csv and --series both name a.csv",
	} {
		var out bytes.Buffer
		code := (&App{Stdout: &out, Stderr: &out}).Run(t.Context(), strings.Fields("export run.mcap "+flags))
		if code != 2 || !strings.Contains(out.String(), want) || !bytes.Equal(contentOf(t, "run.mcap"), recording) {
			t.Errorf("%s: exit code %d\n%s", flags, code, &out)
		}
	}
}

func TestAPictureUnderAnotherFormatsNameGetsAWarning(t *testing.T) {
	for name, wantWarning := range map[string]bool{"figure.pdf": true, "figure.PNG": false} {
		var out bytes.Buffer
		args := []string{"export", frozen, "--size", "90x60", "--png", filepath.Join(t.TempDir(), name)}
		code := (&App{Stdout: &out, Stderr: &out}).Run(t.Context(), args)
		if code != 0 || strings.Contains(out.String(), "will hold a PNG picture") != wantWarning {
			t.Errorf("%s: exit code %d\n%s", name, code, &out)
		}
	}
}

func TestARunThatNeverBeginsLeavesNoEmptyRecording(t *testing.T) {
	t.Chdir(t.TempDir())
	var out bytes.Buffer
	args := strings.Fields("lattice -t --shape ball:2 -p flood --series no/such.csv --replay")
	code := (&App{Stdout: &out, Stderr: &out}).Run(t.Context(), args)
	left, _ := filepath.Glob("*")
	if code != exitBadInput || !strings.Contains(out.String(), "--series") || left != nil {
		t.Errorf("exit code %d, and the files %v\n%s", code, left, &out)
	}
}

func TestAnInterruptedExportLeavesNoFile(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for stem, flags := range map[string][]string{
		"recording-v1": {"--csv", "--series", "--png", "--video"},
		"swarm-v1":     {"--csv", "--png"},
		"modules-v1":   {"--csv", "--messages"},
	} {
		for _, flag := range flags {
			folder := t.TempDir()
			args := []string{"export", "testdata/" + stem + ".mcap", flag, filepath.Join(folder, "out.gif")}
			code := (&App{Stdout: io.Discard, Stderr: io.Discard}).Run(ctx, args)
			if left, _ := os.ReadDir(folder); code != 1 || len(left) > 0 {
				t.Errorf("%v: exit code %d, and it left %v", args, code, left)
			}
		}
	}
}

func TestMessagesAreExportedBesideAWorld(t *testing.T) {
	path := filepath.Join(t.TempDir(), "messages.csv")
	succeed(t, "export", "testdata/drone-v1.mcap", "--messages", path)
	if table := string(contentOf(t, path)); !strings.HasPrefix(table, "time_s,") || strings.Count(table, "\n") < 10 {
		t.Errorf("got\n%s", table)
	}
}

func TestAVideoHasTaggedBT709Colours(t *testing.T) {
	if testing.Short() {
		t.Skip("this needs ffmpeg")
	}
	path := filepath.Join(t.TempDir(), "red.mp4")
	succeed(t, "export", frozen, "--video", path, "--size", "96x64", "--frames", "2", "--background", "#ff0000")
	const entries = "stream=color_range,color_space,color_primaries,color_transfer"
	tags, err := exec.Command("ffprobe", "-v", "error", "-show_entries", entries, "-of", "csv", path).Output()
	if err != nil || !strings.HasPrefix(string(tags), "stream,tv,bt709,bt709,bt709") {
		t.Errorf("got %s, %v", tags, err)
	}
	// The luma of pure red is 63 in BT.709, and 81 in BT.601.
	planes, err := exec.Command("ffmpeg", "-v", "error", "-i", path, "-f", "rawvideo", "-").Output()
	if err != nil || planes[0] < 60 || planes[0] > 66 {
		t.Errorf("red has the luma %v (%v)", planes[:min(len(planes), 1)], err)
	}
}

func TestAVideoHasItsFrames(t *testing.T) {
	if testing.Short() {
		t.Skip("this needs ffmpeg")
	}
	for _, name := range []string{"-odd: name%d.mp4", "loop.gif"} {
		path := filepath.Join(t.TempDir(), name)
		succeed(t, "export", frozen, "--video", path, "--size", "96x64", "--to", "2s", "--speed", "2", "--fps", "10")
		decoder := exec.Command("ffmpeg", "-v", "error", "-i", "file:"+path, "-f", "rawvideo", "-pix_fmt", "gray", "-")
		frames, err := decoder.Output()
		const size = 96 * 64
		if err != nil || len(frames) != 11*size || bytes.Equal(frames[:size], frames[10*size:]) {
			t.Errorf("%s: got %d frames (%v), want 11 that change", name, len(frames)/size, err)
		}
	}
}
