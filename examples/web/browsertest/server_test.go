package browsertest

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// A server is the example, as a process of its own.
type server struct {
	t       *testing.T
	dir     string
	addr    string
	flags   []string
	process *exec.Cmd
}

// startServer takes flags to add. By default no heartbeat falls within a test.
func startServer(t *testing.T, flags ...string) *server {
	if browser == nil {
		t.Skip("there is no Chromium on PATH")
	}
	t.Parallel()
	s := &server{t: t, dir: t.TempDir(), addr: "127.0.0.1:0", flags: flags}
	s.start()
	t.Cleanup(s.kill)
	return s
}

// start keeps the address and the saves of the last run, if there was one.
func (s *server) start() {
	usual := []string{"-addr", s.addr, "-dir", s.dir, "-pause", "0", "-heartbeat", "1h"}
	s.process = exec.Command(program, append(usual, s.flags...)...)
	pipe, err := s.process.StderrPipe()
	if err == nil {
		err = s.process.Start()
	}
	if err != nil {
		s.t.Fatal(err)
	}
	output := bufio.NewReader(pipe)
	line, _ := output.ReadString('\n')
	_, addr, ok := strings.Cut(line, "http://")
	if !ok {
		s.kill()
		s.t.Fatalf("the server said %q", line)
	}
	s.addr = strings.TrimSuffix(addr, "/\n")
	go io.Copy(os.Stderr, output) //nolint:errcheck // it ends with the process
}

// restore restarts the server with a game from testdata, and returns its host's link.
func (s *server) restore(name string) string {
	s.kill()
	if err := os.CopyFS(s.dir, os.DirFS("testdata/"+name)); err != nil {
		s.t.Fatal(err)
	}
	s.flags = append(s.flags, "-idle", "2000000h")
	s.start()
	return s.url() + "#" + strings.Repeat("H", 26)
}

// kill gives the server no chance to tidy up.
func (s *server) kill() {
	_ = s.process.Process.Kill()
	_ = s.process.Wait()
}

func (s *server) url() string { return "http://" + s.addr + "/" }
