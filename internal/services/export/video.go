package export

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// encodingOptions returns ffmpeg's options for a kind of video.
func encodingOptions(extension string) []string {
	if extension == ".gif" {
		// A palette that is made from the frames looks far better than the standard one.
		return []string{"-vf", "split[a][b];[a]palettegen[p];[b][p]paletteuse"}
	}
	// Players want even sides and yuv420p. The colours are converted to BT.709 in the limited range,
	// and the file says so, or a player would have to guess.
	const filter = "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv,format=yuv420p," +
		"setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv"
	return []string{
		"-vf", filter,
		"-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709", "-color_range", "tv",
	}
}

// writeVideo has ffmpeg encode the pictures, in the format of the path's extension.
// It calls progress with the number of frames so far.
func (s *sequence) writeVideo(ctx context.Context, path string, fps int, progress func(done int)) error {
	ffmpeg, err := exec.LookPath("ffmpeg")
	if err != nil {
		return errors.New("a video needs ffmpeg, which is not on the PATH; install it, or export pictures with --png")
	}
	extension := strings.ToLower(filepath.Ext(path))
	if extension == "" {
		return source.Errorf("--video: %s needs an ending that names its kind, such as .mp4, .webm, .mkv or .gif", path)
	}
	// The draft has a fixed name, which ffmpeg cannot take for an option, a pattern or an address.
	draft := "video" + extension
	folder, err := os.MkdirTemp(filepath.Dir(path), ".myriad-video")
	if err != nil {
		return source.Errorf("cannot write %s: %v", path, errors.Unwrap(err))
	}
	defer func() { _ = os.RemoveAll(folder) }() // Any earlier error matters more.

	input := []string{
		"-loglevel", "error", "-f", "rawvideo", "-pixel_format", "rgba",
		"-video_size", fmt.Sprint(s.Width, "x", s.Height), "-framerate", fmt.Sprint(fps), "-i", "-",
	}
	cmd := exec.CommandContext(ctx, ffmpeg, slices.Concat(input, encodingOptions(extension), []string{draft})...)
	cmd.Dir = folder
	if err := s.pipeFrames(ctx, cmd, path, progress); err != nil {
		return err
	}
	return os.Rename(filepath.Join(folder, draft), path)
}

// pipeFrames starts ffmpeg, sends it the frames, and waits for it. The path is only for error messages.
func (s *sequence) pipeFrames(ctx context.Context, cmd *exec.Cmd, path string, progress func(done int)) error {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	drawErr := s.drawEach(ctx, func(i int, picture *image.RGBA) error {
		progress(i + 1)
		_, err := stdin.Write(picture.Pix)
		return err
	})
	closeErr := stdin.Close()
	waitErr := cmd.Wait()

	// If ffmpeg has failed by itself, its message says more than the broken pipe does.
	if waitErr != nil && ctx.Err() == nil && !source.IsBadInput(drawErr) {
		return fmt.Errorf("ffmpeg could not write %s: %s", path,
			cmp.Or(strings.TrimSpace(stderr.String()), waitErr.Error()))
	}
	return cmp.Or(context.Cause(ctx), drawErr, closeErr)
}
