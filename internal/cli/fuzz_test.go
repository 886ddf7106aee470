package cli

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/cli/command"
)

const inputs = "../../cmd/myriad/testdata/inputs/"

// fuzzFile runs a command on a file, beside the usual inputs. It may be refused, but nothing may panic or hang.
func fuzzFile(f *testing.F, name, sample, line string) {
	folder := f.TempDir()
	if err := os.CopyFS(folder, os.DirFS(inputs)); err != nil {
		f.Fatal(err)
	} else if text, err := os.ReadFile(filepath.Join(folder, name)); sample == "" && err == nil {
		sample = string(text)
	}
	f.Setenv("HOME", folder)
	f.Setenv("XDG_CONFIG_HOME", "")
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		t.Chdir(folder)
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Second)
		defer cancel()
		var said command.Buffer
		code := (&App{Stdout: &said, Stderr: &said, Source: os.DirFS(checkout)}).Run(ctx, strings.Fields(line))
		if output := said.String(); strings.Contains(output, "runtime error") || text == sample && code != exitDone {
			t.Errorf("exit code %d\n%s", code, output)
		}
	})
}

var checkout, _ = filepath.Abs("../..")

func FuzzLatticeScenario(f *testing.F) {
	fuzzFile(f, "s.txt", "version 1\n1ms tap 1 2\n2 ms cut 1 2\n3ms restore 1 2\n4ms add 3,0,1 red\n6ms roll 5 cw\n6ms crash 2\n7ms remove 3",
		"lattice -t --shape square:3 -k C2D -p flood -s 5ms --scenario s.txt")
}

func FuzzSoccerScenario(f *testing.F) {
	fuzzFile(f, "s.txt", "0 ball 1 2 3 4 5\n10ms shoot 4.5 0 6 30\n20ms place blue 1 0 0 90\n30ms drive blue 1 1 0 2\n40ms kick blue 1 3\n50ms formation 2\n60ms set ball.roll 0.3",
		"soccer -t --offline --preset division-b -s 200ms --scenario s.txt")
}

func FuzzSwarmScenario(f *testing.F) {
	fuzzFile(f, "s.txt", "1s add 0 0 1 1 2 a\n2s pace 0.5\n3s restart\n4s clear", "swarm -t -p lead.txt --random 2 --steps 6 --scenario s.txt")
}

func FuzzNoiseTrace(f *testing.F) {
	fuzzFile(f, "t.csv", "time,noise\n0,1\n5000000,-20.5\n", "lattice -t --shape line:2 -p sync --set rounds=3 --set trace=t.csv -s 10s")
}

func FuzzControlFile(f *testing.F) {
	fuzzFile(f, ".controlConf_row.xml", `<world gridSize="3,1,1"><blockList><block position="0,0,0" color="255,0,0"/><blocksLine values="01"/></blockList></world>`, "test")
}

func FuzzForkRecording(f *testing.F) {
	fuzzFile(f, "fork.json", "", "soccer -t --offline --import fork.json --ticks 100")
}

func FuzzTrajectory(f *testing.F) {
	fuzzFile(f, "shot.json", `{"parameters": {"ball_radius_m": 0.02}, "trajectory_columns": ["t_s", "ball_x_m", "ball_y_m", "ball_z_m", "ball_vx_m_s", "ball_vy_m_s", "ball_wx_rad_s", "ball_wy_rad_s"],
		"trajectory": [[0, 0, 0, 0.02, 2, 0, 0, 0], [2, 3, 0, 0.02, 1, 0, 0, 46]]}`, "soccer compare shot.json --measured-csv kick.csv --time-offset-s -12.3")
}

func FuzzReference(f *testing.F) {
	fuzzFile(f, "paper.json", "", "soccer compare --reference-json paper.json")
}

func FuzzMockTable(f *testing.F) { fuzzFile(f, "mocks/wind.csv", "", "modules run mocks -t -s 500ms") }
