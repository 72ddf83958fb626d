// Package bot has computer players for every variant of Sea Battle, and plays
// games and matches between them and bots of your own.
//
// # An opponent
//
// [New] makes a [Computer] of a [Level], from Random to Expert. Ask it to Place
// a fleet, and for a Move whenever the turn is its own. It is given a view, and
// so cannot cheat; it keeps nothing from move to move, and so can take over any
// game. With no Game at all, on paper or against someone else's server, note
// the answers on a [seabattle.Chart] and ask it to Aim.
//
// A [Placement] is how it hides its fleet. Levels and placements have names as
// text, for flags and settings, and lists for menus.
//
// # Rematches
//
// A [Memory] learns one opponent's boards and shots, game by game. An Expert
// that is given it aims and hides better against that opponent.
//
// # A bot of your own
//
// Implement [Bot]. Embed a *Computer to write only the part that interests you.
// [Play] plays one game between two bots, and a [Match] plays many on all
// cores. A bot that returns an error, panics or moves illegally forfeits, and so
// does one that passes the match's MoveTime. Package bot/external lets programs
// in any language play.
//
// # Is a variant fair?
//
// [Balance] plays thousands of games of a variant, and reports the wins of each
// seat, the length of a game, and how much skill counts.
//
// # Chance
//
// The same seed gives the same boards, moves and matches, on any number of
// cores, unless a context cuts the work short.
package bot
