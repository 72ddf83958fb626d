// Package external lets a program in any language play as a [bot.Bot], and lets any Bot play as
// such a program.
//
// The two sides exchange lines of JSON over the program's standard input and output. Each line
// contains only new information. The protocol is described in docs/contests.md.
//
// [Program.Bot] lets a program play in a [bot.Match]. If the program hangs, crashes, writes too
// much or makes an illegal move, it forfeits that game. It is then killed, together with the
// processes that it started. There is no sandbox: a program can do everything that its user can.
//
// [Serve] is the other side of the protocol: it replies to requests with the moves of a Bot.
//
// This package is separate from package bot so that only its users link os/exec.
package external
