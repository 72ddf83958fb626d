package external

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

// dieWithParent ends the program even if the referee is killed.
func dieWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }

// descendants finds a process's children and theirs, even those that have left
// its process group.
func descendants(pid int) (found []*os.Process) {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, list := range lists {
		text, _ := os.ReadFile(list) // a thread that has ended has no children
		for field := range strings.FieldsSeq(string(text)) {
			child, err := strconv.Atoi(field)
			if err != nil {
				continue
			}
			if process, err := os.FindProcess(child); err == nil {
				found = append(found, process)
				found = append(found, descendants(child)...)
			}
		}
	}
	return found
}

// killAll ends processes, with any children that they have started since they
// were found. Each is stopped first, so that it can start no more.
func killAll(processes []*os.Process) {
	for _, p := range processes {
		if p.Signal(syscall.SIGSTOP) == nil { // or else it has exited
			killAll(descendants(p.Pid))
			_ = p.Kill()
		}
		_ = p.Release()
	}
}
