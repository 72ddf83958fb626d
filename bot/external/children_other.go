//go:build !linux

package external

import (
	"os"
	"syscall"
)

// Outside Linux, the process group or the job object is all there is.

func dieWithParent(*syscall.SysProcAttr) {}

func descendants(int) []*os.Process { return nil }

func killAll([]*os.Process) {}
