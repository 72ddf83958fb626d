// Package external lets a program in any language play as a [bot.Bot], and lets
// any Bot play as such a program.
//
// The two sides exchange lines of JSON over the program's standard input and
// output, and each line carries only what is new. The protocol is described in
// docs/contests.md.
//
// [Program.Bot] enters a program in a [bot.Match]. One that hangs, crashes,
// floods its output or moves illegally forfeits that game, and is ended with the
// processes that it started. This is no sandbox: a program can do all that its
// user can.
//
// [Serve] is the other side: it answers such lines with a Bot's moves.
//
// The package stands apart from bot so that only its users link os/exec.
package external
