package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"net"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/fairplay"
)

// wire carries messages as JSON, one a line. It bounds both their length and
// the wait for them, since the other end is not trusted.
type wire struct {
	conn    net.Conn
	lines   *bufio.Scanner
	timeout time.Duration
	tamper  func(line []byte) []byte // in both directions
}

func newWire(conn net.Conn, timeout time.Duration) *wire {
	lines := bufio.NewScanner(conn)
	lines.Buffer(nil, seabattle.MaxSaveBytes)
	return &wire{conn, lines, timeout, func(line []byte) []byte { return line }}
}

// write reports no failure: the next read does, after all that did arrive.
func (w *wire) write(messages []fairplay.Message) {
	_ = w.conn.SetWriteDeadline(time.Now().Add(w.timeout))
	for _, m := range messages {
		line, _ := m.MarshalJSON() // never fails
		_, _ = w.conn.Write(append(w.tamper(line), '\n'))
	}
}

func (w *wire) read() (m fairplay.Message, err error) {
	if err := w.conn.SetReadDeadline(time.Now().Add(w.timeout)); err != nil {
		return m, err
	}
	if !w.lines.Scan() {
		return m, cmp.Or(w.lines.Err(), errors.New("the connection was closed"))
	}
	err = json.Unmarshal(w.tamper(w.lines.Bytes()), &m)
	return m, err
}
