package external

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"time"

	"github.com/seabattle/seabattle"
)

const (
	maxReplyBytes = seabattle.MaxTextBytes
	timeToExit    = time.Second
)

// process is a running program. Whatever it does, no method waits for it past
// the end of a context or timeToExit.
type process struct {
	cmd    *exec.Cmd
	stdin  io.WriteCloser
	stdout *os.File
	lines  *bufio.Reader // of stdout
	stderr stderrTail

	killed context.Context // its cause says why
	kill   context.CancelCauseFunc
	exited chan struct{} // closed when the program and its group are gone
}

func start(program Program) (*process, error) {
	p := &process{exited: make(chan struct{})}
	p.killed, p.kill = context.WithCancelCause(context.Background())
	p.stderr = stderrTail{copyTo: program.Stderr, kill: p.kill}
	p.cmd = exec.CommandContext(p.killed, program.Command[0], program.Command[1:]...)
	p.cmd.Dir = program.Dir
	p.cmd.Env = program.Env
	p.cmd.Cancel = func() error {
		killAll(descendants(p.cmd.Process.Pid))
		return p.cmd.Process.Kill()
	}
	started := make(chan error)
	go p.run(started)
	if err := <-started; err != nil {
		p.kill(err)
		return nil, fmt.Errorf("the program did not start: %w", err)
	}
	return p, nil
}

// run starts the program, waits for it, and ends whatever it left running.
//
// The pipes for output are not exec's, which would close one with a reply still
// unread, and would wait for every child that holds the other.
func (p *process) run(started chan<- error) {
	defer close(p.exited)
	runtime.LockOSThread() // on Linux the program dies with the thread that started it
	defer runtime.UnlockOSThread()

	stdout, stdoutEnd, stdoutErr := os.Pipe()
	stderr, stderrEnd, stderrErr := os.Pipe()
	stdin, stdinErr := p.cmd.StdinPipe()
	p.cmd.Stdout = stdoutEnd
	p.cmd.Stderr = stderrEnd
	var killGroup func()
	err := errors.Join(stdoutErr, stderrErr, stdinErr)
	if err == nil {
		killGroup, err = startInGroup(p.cmd)
	}
	stdoutEnd.Close()
	stderrEnd.Close()
	defer stderr.Close()
	if err != nil {
		stdout.Close()
		started <- err
		return
	}
	p.stdin = stdin
	p.stdout = stdout
	p.lines = bufio.NewReader(stdout)
	started <- nil

	copied := make(chan struct{})
	go func() {
		defer close(copied)
		_, _ = io.Copy(&p.stderr, stderr) // an error is a flood, which has killed the program
	}()
	_ = p.cmd.Wait() // exitError reads the status
	killGroup()
	closedSoon(copied)
}

// ask sends a line and reads one. If the program is killed meanwhile, the error
// is the reason for that, and not an effect such as the end of its output.
func (p *process) ask(ctx context.Context, request []byte) ([]byte, error) {
	reply, err := p.awaitReply(ctx, request)
	if cause := context.Cause(p.killed); cause != nil {
		return nil, cause
	}
	return reply, err
}

func (p *process) awaitReply(ctx context.Context, request []byte) ([]byte, error) {
	var reply []byte
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		_, _ = p.stdin.Write(request) // if the program is gone, reading shows it
		reply, err = readLine(p.lines, maxReplyBytes)
	}()
	select {
	case <-ctx.Done():
		return nil, fmt.Errorf("the program did not reply: %w", context.Cause(ctx))
	case <-p.killed.Done():
		return nil, p.killed.Err()
	case <-done:
	case <-p.exited:
		if !closedSoon(done) { // a child that left the group holds the pipe
			return nil, p.exitError()
		}
	}
	switch {
	case errors.Is(err, io.EOF) && closedSoon(p.exited):
		return nil, p.exitError()
	case errors.Is(err, io.EOF):
		return nil, errors.New("the program closed its standard output")
	case err != nil:
		return nil, fmt.Errorf("the program's output: %w", err)
	}
	return reply, nil
}

// wroteMore reports whether text came along with the line that ask has just returned.
func (p *process) wroteMore() bool { return p.lines.Buffered() > 0 }

// tell sends a line that needs no reply.
func (p *process) tell(ctx context.Context, line []byte) {
	defer context.AfterFunc(ctx, func() { p.kill(nil) })()
	_, _ = p.stdin.Write(line) // the game is over, so a program that has gone is not at fault
}

// close lets the program exit by itself, and then ends all that is left.
func (p *process) close() {
	var children []*os.Process
	select {
	case <-p.exited:
	default:
		children = descendants(p.cmd.Process.Pid) // they cannot be found once it has exited
	}
	if p.killed.Err() == nil {
		p.stdin.Close()
		closedSoon(p.exited)
	}
	killAll(children)
	p.kill(nil)
	<-p.exited
	p.stdout.Close()
}

func (p *process) exitError() error {
	if last := p.stderr.likelyCause(); last != "" {
		return fmt.Errorf("the program ended (%v): %s", p.cmd.ProcessState, last)
	}
	return fmt.Errorf("the program ended (%v) without a reply", p.cmd.ProcessState)
}

func closedSoon(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	case <-time.After(timeToExit):
		return false
	}
}
