package external

import (
	"fmt"
	"os/exec"
	"syscall"
	"unsafe"
)

// Constants of the Windows API that package syscall lacks.
const (
	createSuspended          = 0x0004
	processSetQuota          = 0x0100
	processSuspendResume     = 0x0800
	extendedLimitInformation = 9
	killOnJobClose           = 0x2000
)

// jobLimits is JOBOBJECT_EXTENDED_LIMIT_INFORMATION.
type jobLimits struct {
	_     [2]int64 // time limits
	flags uint32
	_     [2]uintptr                          // working set
	_     uint32                              // active processes
	_     uintptr                             // affinity
	_     [2]uint32                           // priority and scheduling
	_     [8 - unsafe.Sizeof(uintptr(0))]byte // on 32 bits, C aligns the next field and Go does not
	_     [6]uint64                           // input and output counters
	_     [4]uintptr                          // memory limits
}

// startInGroup starts a command in a job object, which its children join, and
// returns a function that ends them all. They also end if this process does,
// since Windows then closes the job.
func startInGroup(cmd *exec.Cmd) (killGroup func(), err error) {
	job, err := newJob()
	if err != nil {
		return nil, err
	}
	killGroup = func() { _ = syscall.CloseHandle(job) }
	// While it is suspended, the program can start no child outside the job.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: createSuspended}
	if err := cmd.Start(); err != nil {
		killGroup()
		return nil, err
	}
	if err := resumeInJob(job, cmd.Process.Pid); err != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		killGroup()
		return nil, err
	}
	return killGroup, nil
}

// newJob makes a job object that kills its processes when it is closed.
func newJob() (syscall.Handle, error) {
	job, _, err := kernel32("CreateJobObjectW").Call(0, 0)
	if job == 0 {
		return 0, fmt.Errorf("creating a job object: %w", err)
	}
	limits := jobLimits{flags: killOnJobClose}
	setLimits := kernel32("SetInformationJobObject")
	ok, _, err := setLimits.Call(job, extendedLimitInformation, uintptr(unsafe.Pointer(&limits)), unsafe.Sizeof(limits))
	if ok == 0 {
		_ = syscall.CloseHandle(syscall.Handle(job))
		return 0, fmt.Errorf("setting the limits of a job object: %w", err)
	}
	return syscall.Handle(job), nil
}

// resumeInJob puts a suspended process in a job, and lets it run.
func resumeInJob(job syscall.Handle, pid int) error {
	const access = processSetQuota | processSuspendResume | syscall.PROCESS_TERMINATE
	process, err := syscall.OpenProcess(access, false, uint32(pid))
	if err != nil {
		return fmt.Errorf("opening the process: %w", err)
	}
	defer func() { _ = syscall.CloseHandle(process) }()
	ok, _, err := kernel32("AssignProcessToJobObject").Call(uintptr(job), uintptr(process))
	if ok == 0 {
		return fmt.Errorf("putting the process in a job object: %w", err)
	}
	// ResumeThread would need the handle of the first thread, which os/exec closes.
	status, _, _ := syscall.NewLazyDLL("ntdll.dll").NewProc("NtResumeProcess").Call(uintptr(process))
	if status != 0 {
		return fmt.Errorf("resuming the process: status %#x", status)
	}
	return nil
}

func kernel32(name string) *syscall.LazyProc {
	return syscall.NewLazyDLL("kernel32.dll").NewProc(name)
}
