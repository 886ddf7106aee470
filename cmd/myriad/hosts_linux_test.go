package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// A host is a network namespace of the test's own, which a sleeping process holds open.
type host struct {
	*testing.T
	pid string
}

func newHost(t *testing.T) host {
	holder := exec.CommandContext(t.Context(), "sleep", "600")
	holder.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET}
	err := holder.Start()
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("making a network namespace needs root:", err)
	}
	check(t, err)
	return host{T: t, pid: fmt.Sprint(holder.Process.Pid)}
}

func (h host) command(words ...string) *exec.Cmd {
	cmd := exec.CommandContext(h.Context(), "nsenter", append([]string{"-t", h.pid, "-n"}, words...)...)
	cmd.Env = append(os.Environ(), "HOME="+h.TempDir(), "XDG_CONFIG_HOME=")
	return cmd
}

func (h host) run(words ...string) string {
	h.Helper()
	output, err := h.command(words...).CombinedOutput()
	if err != nil {
		h.Fatalf("%v: %v\n%s", words, err, output)
	}
	return strings.TrimSpace(string(output))
}

// probeScript joins the vision group and sends a command, and says which of the two worked.
const probeScript = `
import socket, sys
vision, radio = (socket.socket(type=socket.SOCK_DGRAM) for _ in range(2))
vision.bind(("", 10020))
vision.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, socket.inet_aton("224.5.23.2") + bytes(4))
radio.sendto(b"\x0a\x02\x08\x00", (sys.argv[1], 10301))
for name, port in ("vision", vision), ("reply", radio):
    port.settimeout(float(sys.argv[2]))
    try:
        port.recv(9999)
        print(name, end=" ")
    except OSError:
        pass
`

// followerScript sends a command to the address that vision came from, from each of the given
// addresses. Its sockets are connected, so they hear only a reply from that same address.
const followerScript = `
import socket, sys
vision = socket.socket(type=socket.SOCK_DGRAM)
vision.bind(("", 10020))
vision.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, socket.inet_aton("224.5.23.2") + bytes(4))
vision.settimeout(20)
simulator = vision.recvfrom(9999)[1][0]
for own in sys.argv[1:]:
    for port in 10300, 10301, 10302:
        radio = socket.socket(type=socket.SOCK_DGRAM)
        radio.bind((own, 0))
        radio.connect((simulator, port))
        radio.settimeout(20)
        radio.send(b"")
        radio.recv(9999)
print(simulator)
`

func TestCommandsReachTheAddressThatVisionComesFrom(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs ip, nsenter and Python")
	}
	h := newHost(t)
	h.run("sh", "-c", "ip link set lo up && ip link add wire type veth peer spare && "+
		"ip addr add 10.9.0.1/24 dev wire && ip addr add 10.9.1.1/24 dev spare && "+
		"ip link set wire up && ip link set spare up && ip route add 224.0.0.0/4 dev wire")
	for _, flags := range []string{"", "--interface wire"} {
		cmd := h.command(strings.Fields("myriad soccer -H " + flags)...)
		check(t, cmd.Start())
		if got := h.run("python3", "-c", followerScript, "10.9.0.1", "10.9.1.1", "127.0.0.1"); got != "10.9.0.1" {
			t.Errorf("with %q vision comes from %s", flags, got)
		}
		check(t, cmd.Process.Signal(syscall.SIGTERM))
		check(t, cmd.Wait())
	}
}

func TestOnlyLanReachesAnotherHost(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs ip, nsenter and Python")
	}
	here := newHost(t)
	there := newHost(t)
	here.run("ip", "link", "set", "lo", "up")
	if notes := here.run("myriad", "soccer", "-H", "--ticks", "2"); !strings.Contains(notes,
		"multicast does not work here") || !strings.Contains(notes, "--vision 127.0.0.1:10020") {
		t.Errorf("with no route it says:\n%s", notes)
	}
	here.run("ip", "link", "add", "wire", "type", "veth", "peer", "wire", "netns", there.pid)
	for i, h := range []host{here, there} {
		h.run("sh", "-c", fmt.Sprintf("ip addr add 10.9.0.%d/24 dev wire && "+
			"ip link set wire up && ip route add 224.0.0.0/4 dev wire", i+1))
	}
	for flags, want := range map[string]string{
		"":                       "",
		"--lan":                  "vision reply",
		"--lan --interface wire": "vision reply",
		"--vision 10.9.0.2:10020 --vision 127.0.0.1:10020": "vision",
	} {
		cmd := here.command(strings.Fields("myriad soccer -H " + flags)...)
		check(t, cmd.Start())
		for tries := 0; here.run("python3", "-c", probeScript, "127.0.0.1", "0.5") != "vision reply"; tries++ {
			if tries == 20 {
				t.Fatalf("with %q its own host is not served", flags)
			}
		}
		// Waiting for silence takes the whole timeout, so it is short unless a reply is due.
		timeout := "0.7"
		if strings.Contains(want, "reply") {
			timeout = "5"
		}
		// Now that no client here is in the group, a careless sender would leak.
		if got := there.run("python3", "-c", probeScript, "10.9.0.1", timeout); got != want {
			t.Errorf("with %q the other host gets %q, want %q", flags, got, want)
		}
		check(t, cmd.Process.Signal(syscall.SIGTERM))
		check(t, cmd.Wait())
	}
}
