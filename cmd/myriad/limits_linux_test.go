package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// endless repeats a text for ever, with a rising number for each #.
func endless(head, text string) io.ReadCloser {
	in, out := io.Pipe()
	go func() {
		w := bufio.NewWriter(out)
		_, err := w.WriteString(head)
		for n := 0; err == nil; n++ {
			_, err = w.WriteString(strings.ReplaceAll(text, "#", fmt.Sprint(n)))
		}
	}()
	return in
}

func TestEndlessInputIsRefusedWithinAGibibyte(t *testing.T) {
	t.Parallel()
	const world, line = `<world family="BB" gridSize="9,9,9"><blockList>`, "lattice -t --shape line:2 "
	long := strings.Repeat("a", 4096)
	for _, c := range [][4]string{
		{"a.xml", "lattice -t -c a.xml", world, "<a>"}, {"a.xml", "lattice -t -c a.xml", world, `<a b="#" c="1" d="2"/>`}, {"a.xml", "lattice -t -c a.xml", world + `<a b="`, long},
		{"m.obj", "lattice -t -c mesh.xml", "", "v 1 2 3\n"}, {"p.meld", line + "-p p.meld", "", long}, {"p.bb", line + "-p p.bb", "", long},
		{"s.txt", line + "--scenario s.txt", "", "1ms cut 1 2\n"}, {"n.csv", line + "-p sync --set trace=n.csv", "", "#,1\n"},
		{"s.xml", "soccer -t --offline --settings s.xml", "<VarXML>", long}, {"f.json", "soccer -t --import f.json", "{", long},
		{"k.csv", "soccer fit k.csv", "t_s,x_m,y_m\n", "#,1,1\n"}, {"p.txt", "swarm -t -p p.txt", "", long},
		{"r.csv", "swarm -t --robots r.csv", "x,y\n", long}, {"r.csv", "swarm -t --robots r.csv", "x,y\n\"", "a\n"},
		{"y.yaml", "sweep y.yaml", "", long}, {"d.json", "drone -t --settings d.json", "", long},
	} {
		t.Run(c[0], func(t *testing.T) {
			if strings.HasSuffix(c[3], "\n") && c[0] != "r.csv" { // these count to millions
				onlyIfThorough(t)
			}
			folder, in := t.TempDir(), endless(c[2], c[3])
			check(t, os.Symlink("/dev/stdin", filepath.Join(folder, c[0])))
			check(t, os.WriteFile(filepath.Join(folder, "mesh.xml"), []byte(world+`<mesh file="m.obj"/></blockList></world>`), 0o666))
			cmd := exec.CommandContext(t.Context(), "sh", "-c", "ulimit -d 1048576 && exec myriad "+c[1])
			cmd.Dir, cmd.Stdin, cmd.Env = folder, in, append(os.Environ(), "HOME="+folder, "XDG_CONFIG_HOME=")
			output, _ := cmd.CombinedOutput()
			if in.Close(); cmd.ProcessState.ExitCode() != 2 || !strings.Contains(string(output), "error: "+c[0]) || !strings.Contains(string(output), "the limit of") {
				t.Errorf("%s, on %.20q: %v\n%.300s", c[1], c[3], cmd.ProcessState, output)
			}
		})
	}
}
