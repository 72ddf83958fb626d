//go:build !unix && !windows

package external

import (
	"errors"
	"fmt"
	"os/exec"
	"runtime"
)

func startInGroup(*exec.Cmd) (killGroup func(), err error) {
	return nil, fmt.Errorf("%w on %s", errors.ErrUnsupported, runtime.GOOS)
}
