package external

import (
	"fmt"
	"os/exec"
	"syscall"
)

var (
	kernel32     = syscall.NewLazyDLL("kernel32.dll")
	createJob    = kernel32.NewProc("CreateJobObjectW")
	assignToJob  = kernel32.NewProc("AssignProcessToJobObject")
	terminateJob = kernel32.NewProc("TerminateJobObject")
)

// startInGroup starts a command in a job object, which its children join, and
// returns a function that ends them all.
func startInGroup(cmd *exec.Cmd) (killGroup func(), err error) {
	job, _, err := createJob.Call(0, 0)
	if job == 0 {
		return nil, fmt.Errorf("creating a job object: %w", err)
	}
	killGroup = func() {
		_, _, _ = terminateJob.Call(job, 1)
		_ = syscall.CloseHandle(syscall.Handle(job))
	}
	if err := cmd.Start(); err != nil {
		killGroup()
		return nil, err
	}
	// This fails for a program that has exited already, which the first request shows.
	const setQuota = 0x0100
	if process, err := syscall.OpenProcess(setQuota|syscall.PROCESS_TERMINATE, false, uint32(cmd.Process.Pid)); err == nil {
		_, _, _ = assignToJob.Call(job, uintptr(process))
		_ = syscall.CloseHandle(process)
	}
	return killGroup, nil
}
