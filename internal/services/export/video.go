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
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/record"
)

// Film has ffmpeg write the pictures as a video, of the kind that the path's ending names.
// It calls progress with the number of each.
func (s *Shots) Film(ctx context.Context, r *record.Recording, path string, perSecond int, progress func(done int)) error {
	ffmpeg, err := exec.LookPath("ffmpeg")
	if err != nil {
		return errors.New("a video needs ffmpeg, which is not on the PATH; install it, or export pictures with --png")
	}
	ending := strings.ToLower(filepath.Ext(path))
	if ending == "" {
		return source.Errorf("--video: %s needs an ending that names its kind, such as .mp4, .webm, .mkv or .gif", path)
	}
	// ffmpeg gets a name of our own, which it cannot take for an option, a pattern or an address.
	folder, err := os.MkdirTemp(filepath.Dir(path), ".myriad-video")
	if err != nil {
		return source.Errorf("cannot write %s: %v", path, errors.Unwrap(err))
	}
	defer func() { _ = os.RemoveAll(folder) }()                                     // what led here matters more
	draft, filter := "video"+ending, "pad=ceil(iw/2)*2:ceil(ih/2)*2,format=yuv420p" // as players want it
	if ending == ".gif" {
		filter = "split[a][b];[a]palettegen[p];[b][p]paletteuse"
	}
	cmd := exec.CommandContext(ctx, ffmpeg, "-loglevel", "error", "-f", "rawvideo", "-pixel_format", "rgba",
		"-video_size", fmt.Sprint(s.Width, "x", s.Height), "-framerate", fmt.Sprint(perSecond), "-i", "-", "-vf", filter, draft)
	var complaints bytes.Buffer
	cmd.Dir, cmd.Stderr = folder, &complaints
	frames, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return err
	}
	drawing := s.each(ctx, r, func(i int, picture *image.RGBA) error {
		progress(i + 1)
		_, err := frames.Write(picture.Pix)
		return err
	})
	closing := frames.Close()
	if err := cmd.Wait(); err != nil && ctx.Err() == nil && !source.IsBadInput(drawing) {
		return fmt.Errorf("ffmpeg could not write %s: %s", path, cmp.Or(strings.TrimSpace(complaints.String()), err.Error()))
	}
	if err := cmp.Or(context.Cause(ctx), drawing, closing); err != nil {
		return err
	}
	return os.Rename(filepath.Join(folder, draft), path)
}
