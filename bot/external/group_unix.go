//go:build unix

package external

import (
	"os/exec"
	"syscall"
)

// startInGroup starts a command as the leader of a process group, which its
// children join, and returns a function that ends them all.
func startInGroup(cmd *exec.Cmd) (killGroup func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	return func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }, cmd.Start()
}
