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

// fuzzFile runs a command line on a file, beside the usual inputs. The file may be refused, but
// nothing may panic or hang. An empty sample stands for the usual input of that name.
func fuzzFile(f *testing.F, name, sample, line string) {
	folder := f.TempDir()
	if err := os.CopyFS(folder, os.DirFS(inputs)); err != nil {
		f.Fatal(err)
	}
	if sample == "" {
		text, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			f.Fatal(err)
		}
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
		var printed command.Buffer
		app := App{Stdout: &printed, Stderr: &printed, Source: os.DirFS(checkout)}
		code := app.Run(ctx, strings.Fields(line))
		if output := printed.String(); strings.Contains(output, "runtime error") || text == sample && code != exitDone {
			t.Errorf("exit code %d\n%s", code, output)
		}
	})
}

var checkout, _ = filepath.Abs("../..")

func FuzzLatticeScenario(f *testing.F) {
	const sample = `version 1
1ms tap 1 2
2 ms cut 1 2
3ms restore 1 2
4ms add 3,0,1 red
6ms roll 5 cw
6ms crash 2
7ms remove 3`
	fuzzFile(f, "s.txt", sample, "lattice -t --shape square:3 -k C2D -p flood -s 5ms --scenario s.txt")
}

func FuzzSoccerScenario(f *testing.F) {
	const sample = `0 ball 1 2 3 4 5
10ms shoot 4.5 0 6 30
20ms place blue 1 0 0 90
30ms drive blue 1 1 0 2
40ms kick blue 1 3
50ms formation 2
60ms set ball.roll 0.3`
	fuzzFile(f, "s.txt", sample, "soccer -t --offline --preset division-b -s 200ms --scenario s.txt")
}

func FuzzSwarmScenario(f *testing.F) {
	const sample = `1s add 0 0 1 1 2 a
2s pace 0.5
3s restart
4s clear`
	fuzzFile(f, "s.txt", sample, "swarm -t -p lead.txt --random 2 --steps 6 --scenario s.txt")
}

func FuzzNoiseTrace(f *testing.F) {
	const sample = "time,noise\n0,1\n5000000,-20.5\n"
	fuzzFile(f, "t.csv", sample, "lattice -t --shape line:2 -p sync --set rounds=3 --set trace=t.csv -s 10s")
}

func FuzzControlFile(f *testing.F) {
	const sample = `<world gridSize="3,1,1"><blockList>
		<block position="0,0,0" color="255,0,0"/><blocksLine values="01"/></blockList></world>`
	fuzzFile(f, ".controlConf_row.xml", sample, "test")
}

func FuzzForkRecording(f *testing.F) {
	fuzzFile(f, "fork.json", "", "soccer -t --offline --import fork.json --ticks 100")
}

func FuzzTrajectory(f *testing.F) {
	const sample = `{"parameters": {"ball_radius_m": 0.02},
		"trajectory_columns": ["t_s", "ball_x_m", "ball_y_m", "ball_z_m",
			"ball_vx_m_s", "ball_vy_m_s", "ball_wx_rad_s", "ball_wy_rad_s"],
		"trajectory": [[0, 0, 0, 0.02, 2, 0, 0, 0], [2, 3, 0, 0.02, 1, 0, 0, 46]]}`
	fuzzFile(f, "shot.json", sample, "soccer compare shot.json --measured-csv kick.csv --time-offset-s -12.3")
}

func FuzzReference(f *testing.F) {
	fuzzFile(f, "paper.json", "", "soccer compare --reference-json paper.json")
}

func FuzzMockTable(f *testing.F) { fuzzFile(f, "mocks/wind.csv", "", "modules run mocks -t -s 500ms") }
