package external

import (
	"cmp"
	"io"
	"strings"
	"sync"

	"github.com/seabattle/seabattle"
)

const (
	maxStderrBytes = 4 << 20 // in one game
	tailBytes      = 4 << 10
)

// stderrTail takes a program's standard error. It keeps the end, which tells why
// a program crashed, and kills a program that writes too much.
type stderrTail struct {
	copyTo io.Writer // may be nil
	kill   func(cause error)

	mu    sync.Mutex
	total int
	tail  []byte
}

func (s *stderrTail) Write(data []byte) (int, error) {
	s.total += len(data)
	if s.total > maxStderrBytes {
		const format = "the program's standard error is past the limit of %d MiB"
		err := refuse(seabattle.ErrLimit, format, maxStderrBytes>>20)
		s.kill(err)
		return 0, err
	}
	s.mu.Lock()
	s.tail = append(s.tail, data...)
	s.tail = s.tail[max(0, len(s.tail)-tailBytes):]
	s.mu.Unlock()
	if s.copyTo != nil {
		_, _ = s.copyTo.Write(data) // a broken log is not the program's fault
	}
	return len(data), nil
}

// likelyCause picks the line that most likely names the cause of a crash. That is
// the last which is not indented and speaks of an error, since Java, Node.js and
// Go print a stack after it; or else the very last.
func (s *stderrTail) likelyCause() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	var last, cause string
	for line := range strings.Lines(string(s.tail)) {
		text := strings.TrimSpace(line)
		if text == "" {
			continue
		}
		last = text
		for _, word := range []string{"error", "exception", "panic"} {
			if strings.HasPrefix(line, text) && strings.Contains(strings.ToLower(text), word) {
				cause = text
			}
		}
	}
	return cmp.Or(cause, last)
}
