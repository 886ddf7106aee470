package cli

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// frozen and the other recordings beside it are of format version 1, which every later release must open whole. Never make them again.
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
	for _, stem := range []string{"testdata/recording-v1", "testdata/soccer-v1", "testdata/swarm-v1", "testdata/drone-v1"} {
		table := filepath.Join(t.TempDir(), "all.csv")
		if succeed(t, "export", stem+".mcap", "--csv", table); !bytes.Equal(contentOf(t, table), contentOf(t, stem+".csv")) {
			t.Errorf("%s gives\n%s", stem, contentOf(t, table))
		}
		if got := succeed(t, "replay", stem+".mcap", "--verify"); !strings.Contains(got, "2 digests") {
			t.Errorf("%s gives %s", stem, got)
		}
	}
}

func TestTheFrozenTrajectoryStillOpens(t *testing.T) {
	const published = "../../../shared/corpus/soccer/er_force_2016_ball.json"
	if got := succeed(t, "soccer", "compare", "testdata/shot-v1.json", "--measured-csv", "testdata/shot-v1.csv", "--json"); !strings.Contains(got, `"xy_max_error_m":0,`) {
		t.Errorf("got %s", got)
	}
	if _, err := os.Stat(published); err != nil {
		t.Skip("the corpus is absent")
	}
	succeed(t, "soccer", "compare", "--preset", "er-force-2016", "--reference-json", published, "--require-agreement")
}

func TestPicturesHaveTheChosenSizeAndBackground(t *testing.T) {
	path := filepath.Join(t.TempDir(), "p.png")
	for flags, want := range map[string]struct {
		size   image.Point
		corner color.NRGBA
	}{
		"--size 90x60": {image.Pt(90, 60), color.NRGBA{255, 255, 255, 255}},
		"--size 90x60 --at start,1s,end --background #102030":                  {image.Pt(270, 60), color.NRGBA{16, 32, 48, 255}},
		"--size 90x60 --frames 5 --columns 2 --background none":                {image.Pt(180, 180), color.NRGBA{}},
		"--size 60x90 --camera -10,80 --fov 50 --cut x<=3 -w --background red": {image.Pt(60, 90), color.NRGBA{255, 0, 0, 255}},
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
		if corner := color.NRGBAModel.Convert(picture.At(0, 0)); picture.Bounds().Size() != want.size || corner != want.corner || len(colors) < 100 {
			t.Errorf("%s: got %v with %d colours and %v in the corner", flags, picture.Bounds().Size(), len(colors), corner)
		}
	}
}

func TestAVideoHasItsFrames(t *testing.T) {
	for _, name := range []string{"-odd: name%d.mp4", "loop.gif"} {
		path := filepath.Join(t.TempDir(), name)
		succeed(t, "export", frozen, "--video", path, "--size", "96x64", "--to", "2s", "--speed", "2", "--fps", "10")
		frames, err := exec.Command("ffmpeg", "-v", "error", "-i", "file:"+path, "-f", "rawvideo", "-pix_fmt", "gray", "-").Output()
		const size = 96 * 64
		if err != nil || len(frames) != 11*size || bytes.Equal(frames[:size], frames[10*size:]) {
			t.Errorf("%s: got %d frames (%v), want 11 that change", name, len(frames)/size, err)
		}
	}
}
