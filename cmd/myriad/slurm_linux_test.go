package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

const slurmConfiguration = `ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthType=auth/munge
AuthInfo=socket=DIR/munge.socket
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_min_interval=0,sched_interval=1
SlurmdParameters=config_overrides
ReturnToService=2
StateSaveLocation=DIR
SlurmdSpoolDir=DIR/spool
SlurmctldPidFile=DIR/slurmctld.pid
SlurmdPidFile=DIR/slurmd.pid
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=p Nodes=ALL Default=YES State=UP
`

const slurmStart = `set -e
mount --make-rprivate /
mount -t proc proc /proc
ip link set lo up
ip addr add 127.0.0.2/8 dev lo
hostname localhost
mungekey -c -k "$DIR/key"
munged -F --force --key-file "$DIR/key" --socket "$DIR/munge.socket" \
	--pid-file "$DIR/munge.pid" --seed-file "$DIR/seed" &
until [ -S "$DIR/munge.socket" ]; do sleep 0.1; done
slurmctld -D &
slurmd -D &
wait
`

// startSlurm gives a lab a cluster of one node, in namespaces of its own.
// It puts wrappers on the lab's PATH, so that Slurm's commands reach only that cluster.
func (l *lab) startSlurm() (slurm func(words ...string) string) {
	if testing.Short() {
		l.Skip("this needs Slurm")
	}
	if _, err := exec.LookPath("slurmctld"); (err != nil || os.Getuid() != 0) && os.Getenv("CI") == "" {
		l.Skip("a real Slurm needs its packages, and root")
	}
	folder := l.TempDir()
	configuration := strings.ReplaceAll(slurmConfiguration, "DIR", folder)
	check(l.T, os.WriteFile(filepath.Join(folder, "slurm.conf"), []byte(configuration), 0o666))
	l.env = []string{"SLURM_CONF=" + filepath.Join(folder, "slurm.conf"), "PATH=" + folder + ":" + os.Getenv("PATH")}
	cluster := exec.CommandContext(l.Context(), "sh", "-c", slurmStart)
	cluster.Env = slices.Concat(os.Environ(), l.env, []string{"DIR=" + folder})
	// With its own process ids, nothing of it outlives the shell.
	cluster.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags: syscall.CLONE_NEWNET | syscall.CLONE_NEWUTS | syscall.CLONE_NEWPID | syscall.CLONE_NEWNS,
	}
	check(l.T, cluster.Start())
	l.Cleanup(func() { _ = cluster.Wait() })
	for _, name := range []string{"sbatch", "squeue", "scancel", "sinfo"} {
		path, err := exec.LookPath(name)
		check(l.T, err)
		script := fmt.Appendf(nil, "#!/bin/sh\nexec nsenter -t %d -n -u %s \"$@\"\n", cluster.Process.Pid, path)
		check(l.T, os.WriteFile(filepath.Join(folder, name), script, 0o777))
	}
	slurm = func(words ...string) string {
		cmd := exec.CommandContext(l.Context(), filepath.Join(folder, words[0]), words[1:]...)
		cmd.Env = append(os.Environ(), l.env...)
		output, _ := cmd.Output()
		return string(output)
	}
	l.await("the node", func() bool { return strings.Contains(slurm("sinfo"), "idle") })
	return slurm
}

func TestSlurmIsAskedWithoutFiltersAndOnTheJobsCluster(t *testing.T) {
	l := newLab(t, probing+"parameters: {text: a}\nslurm: {options: '--clusters=near,far'}")
	l.env = []string{"PATH=" + l.folder + ":" + os.Getenv("PATH"), "SQUEUE_STATES=RUNNING"}
	l.writeScript("sbatch", "echo '7;far'")
	l.writeScript("squeue", "true")
	for range 2 {
		l.sweep(0, "--out r --on slurm --detach", "sent 1 run to Slurm, in 1 task of job 7\n")
	}
	if copies, _ := filepath.Glob(filepath.Join(l.folder, "r", "slurm", "*", "myriad")); len(copies) != 1 {
		t.Errorf("the copies of the binary are %v", copies)
	}

	l.writeScript("squeue", `case "$SQUEUE_STATES$*" in --*--clusters=far)
	echo "CLUSTER: far"
	echo "PENDING|PartitionTimeLimit"
esac`)
	l.sweep(0, "--out r --on slurm --detach", "^note: tasks are waiting, and Slurm's reason is: PartitionTimeLimit")
	l.sweep(0, "--out r --status", `0 running, 1 waiting \(PartitionTimeLimit\)`)
}

func TestASweepThatMovesToTheLocalClusterIsFoundThere(t *testing.T) {
	l := newLab(t, probing+"parameters: {text: a}")
	l.env = []string{"PATH=" + l.folder + ":" + os.Getenv("PATH")}
	l.writeScript("squeue", "true")
	for _, reply := range []string{"7;far", "8"} {
		l.writeScript("sbatch", "echo '"+reply+"'")
		l.sweep(0, "--out r --on slurm --detach", "sent 1 run to Slurm")
	}

	l.writeScript("squeue", `case "$*" in *--clusters*) ;; *) echo "RUNNING|None"; esac`)
	l.sweep(0, "--out r --status", "1 running, 0 waiting")
}

func TestSlurmGivesTheSameRows(t *testing.T) {
	l := newLab(t, awkwardSweep())
	slurm := l.startSlurm()
	wantSame := func(a, b string) {
		t.Helper()
		here := fmt.Sprint(l.table(a + "/results.csv"))
		there := fmt.Sprint(l.table(b + "/results.csv"))
		if here != there {
			t.Fatalf("locally:\n%s\non Slurm:\n%s", here, there)
		}
	}
	// Each of the two tasks starts one run with the seed 3.
	hasReachedTheGate := func() bool { return strings.Count(l.read("starts"), " 3\n") == 2 }
	l.sweep(0, "--out local", "24 of 24 done")

	// Detached, cancelled, and sent again.
	l.write("starts", "")
	l.write("gate-3", "")
	l.sweep(0, "--out far --on slurm --detach", "sent 24 runs to Slurm, in 2 tasks")
	l.await("the gate", hasReachedTheGate)
	l.sweep(0, "--out far --status --json", `"done":3,"failed":0,"tasks_running":2,"tasks_waiting":0`)
	l.sweep(0, "--out far --cancel", "")
	l.await("an empty queue", func() bool { return slurm("squeue", "-h") == "" })
	l.sweep(0, "--out far --collect", "3 of 24 done, 0 failed")

	// One task is lost in mid-run, while the command waits.
	l.write("starts", "")
	var notes strings.Builder
	cmd := l.command("--out far --on slurm")
	cmd.Stderr = &notes
	check(t, cmd.Start())
	l.await("the gate", hasReachedTheGate)
	slurm("scancel", strings.Fields(slurm("squeue", "-h", "-r", "-o", "%i"))[0])
	l.await("the task's end", func() bool { return strings.Count(slurm("squeue", "-h"), "\n") == 1 })
	check(t, os.Remove(filepath.Join(l.folder, "gate-3")))
	if err := cmd.Wait(); err != nil || strings.Count(notes.String(), "to Slurm") != 2 {
		t.Fatalf("%v\n%s", err, &notes)
	}
	wantSame("local", "far")
	l.wantAwkwardKept("far")

	l.write("s.yaml", "command: myriad lattice --shape blob:{size} -p election\n"+
		"parameters: {size: [5, 50]}\nseeds: 5\nslurm: {cpus: 2, tasks: 2}")
	l.sweep(0, "--out near", "10 of 10 done")
	l.sweep(0, "--out there --on slurm", "10 of 10 done")
	wantSame("near", "there")

	// The tasks build a block code themselves, and one waits for the other.
	blockCode, err := filepath.Abs("testdata/blockcodes/tree")
	check(t, err)
	l.write("s.yaml", "command: myriad lattice --shape blob:30 -p '"+blockCode+"'\nseeds: 4\nslurm: {tasks: 2}")
	l.sweep(0, "--out cpp-there --on slurm", "4 of 4 done, 0 failed")
	l.sweep(0, "--out cpp-near", "4 of 4 done, 0 failed")
	wantSame("cpp-near", "cpp-there")

	l.write("s.yaml", "command: myriad lattice --shape line:2\nslurm: {partition: absent}")
	l.sweep(1, "--on slurm", "sbatch failed: .*absent")
}
