//go:build unix

package external

import (
	"fmt"
	"io"
	"os/exec"
	"syscall"
)

// startInGroup starts a command as the leader of a process group, which its
// children join, and returns a function that ends them all. They also end if
// this process does.
func startInGroup(cmd *exec.Cmd) (killGroup func(), err error) {
	toGuard, stopGuard := startGuard()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		stopGuard()
		return nil, err
	}
	group := cmd.Process.Pid
	fmt.Fprintln(toGuard, group)
	return func() {
		_ = syscall.Kill(-group, syscall.SIGKILL)
		stopGuard()
	}, nil
}

// startGuard starts a shell that reads the number of a process group, and kills
// that group when its input ends. The system ends that input when this process
// dies, even by a signal that lets it run no more code.
//
// Where there is no shell, programs run without a guard.
func startGuard() (input io.Writer, stop func()) {
	guard := exec.Command("/bin/sh", "-c", `read -r group || exit; read -r nothing; kill -s KILL -- "-$group"`)
	guard.Env = []string{}
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // so that Ctrl-C does not reach it
	input, err := guard.StdinPipe()
	if err != nil || guard.Start() != nil {
		return io.Discard, func() {}
	}
	return input, func() {
		_ = guard.Process.Kill()
		_ = guard.Wait()
	}
}
