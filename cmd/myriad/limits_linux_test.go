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

// endless returns a head, followed by a text that repeats for ever, with a rising number for each #.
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

// An endlessCase is a command, and the endless file that it reads.
type endlessCase struct {
	file, command, head, repeated string
	// isSlow marks a case whose limit is millions of lines.
	isSlow bool
}

const worldHead = `<world family="BB" gridSize="9,9,9"><blockList>`

func endlessCases() []endlessCase {
	const lattice = "lattice -t --shape line:2 "
	letters := strings.Repeat("a", 4096)
	return []endlessCase{
		{"a.xml", "lattice -t -c a.xml", worldHead, "<a>", false},
		{"a.xml", "lattice -t -c a.xml", worldHead, `<a b="#" c="1" d="2"/>`, false},
		{"a.xml", "lattice -t -c a.xml", worldHead + `<a b="`, letters, false},
		{"m.obj", "lattice -t -c mesh.xml", "", "v 1 2 3\n", true},
		{"p.meld", lattice + "-p p.meld", "", letters, false},
		{"p.bb", lattice + "-p p.bb", "", letters, false},
		{"s.txt", lattice + "--scenario s.txt", "", "1ms cut 1 2\n", true},
		{"n.csv", lattice + "-p sync --set trace=n.csv", "", "#,1\n", true},
		{"s.xml", "soccer -t --offline --settings s.xml", "<VarXML>", letters, false},
		{"f.json", "soccer -t --offline --import f.json", "{", letters, false},
		{"k.csv", "soccer fit k.csv", "t_s,x_m,y_m\n", "#,1,1\n", true},
		{"k.csv", "soccer fit k.csv", "track,t_s,x_m,y_m\n", "#,1,1,1\n", true},
		{"k.csv", "soccer fit k.csv", "track,t_s,x_m,y_m\n", "#" + letters + ",1,1,1\n", false},
		{"p.txt", "swarm -t -p p.txt", "", letters, false},
		{"r.csv", "swarm -t --robots r.csv", "x,y\n", letters, false},
		{"r.csv", "swarm -t --robots r.csv", "x,y\n\"", "a\n", false},
		{"y.yaml", "sweep y.yaml", "", letters, false},
		{"d.json", "drone -t --settings d.json", "", letters, false},
	}
}

func TestEndlessInputIsRefusedWithinAGibibyte(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads hundreds of megabytes")
	}
	t.Parallel()
	for _, c := range endlessCases() {
		t.Run(c.file, func(t *testing.T) {
			if c.isSlow {
				onlyIfThorough(t)
			}
			folder := t.TempDir()
			check(t, os.Symlink("/dev/stdin", filepath.Join(folder, c.file)))
			meshWorld := worldHead + `<mesh file="m.obj"/></blockList></world>`
			check(t, os.WriteFile(filepath.Join(folder, "mesh.xml"), []byte(meshWorld), 0o666))
			in := endless(c.head, c.repeated)
			defer in.Close()

			cmd := exec.CommandContext(t.Context(), "sh", "-c", "ulimit -d 1048576 && exec myriad "+c.command)
			cmd.Dir = folder
			cmd.Stdin = in
			cmd.Env = append(os.Environ(), "HOME="+folder, "XDG_CONFIG_HOME=")
			output, _ := cmd.CombinedOutput()

			namesTheLimit := strings.Contains(string(output), "error: "+c.file) &&
				strings.Contains(string(output), "the limit of")
			if cmd.ProcessState.ExitCode() != 2 || !namesTheLimit {
				t.Errorf("%s, on %.20q: %v\n%.300s", c.command, c.repeated, cmd.ProcessState, output)
			}
		})
	}
}
