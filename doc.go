// Package seabattle implements the rules of Sea Battle (Морской бой, Battleship).
// You write the front end. This package checks the boards, plays the moves, and
// hides each fleet from the opponent.
//
// The glossary in docs/rules.md explains the words of the game.
//
// # A first program
//
// The package has many names, but a first program needs only these twelve:
//
//	Preset              returns built-in rules by name: "classic", "salvo", …
//	RandomBoard         places a fleet at random
//	NewBoard            returns an empty board
//	Board.Place         puts one piece on a board
//	NewGame             starts a game on two boards
//	Game.Turn           says who moves next, and what that player must do
//	Game.View           returns all that one player may know
//	View.Grid           returns one board of a view, cell by cell, for drawing
//	Variant.ParseCoord  reads a cell that a person typed, such as "b3"
//	Turn.Move           makes the next move from some cells
//	Game.Play           plays a move, and reports what happened
//	Game.Outcome        says whether the game is over, and who won
//
// Data flows in one direction: [Rules] → [Variant] → [Board] → [Game] → [View] →
// your front end or a bot → [Move] → [Game]. The players may have different fleets,
// so make each player's board from [Variant.For].
//
// The same loop plays every variant. [Game.Turn] says whether a player must fire,
// disclose a cell after hitting a mine, or move a ship. [View.Allowed] lists the
// cells that the player may use, and [Game.Play] plays the move.
//
// # Names that look alike
//
// A [Result] is the answer to a shot. A [Mark] is what is known about a cell. An
// [EventKind] is the kind of an entry in the game's history.
//
//	Miss            Result     the shot hit water
//	Missed          Mark       a cell where a shot hit water
//	MissTurn        Effect     makes the player who hits a mine miss a turn
//	MissedTurn      EventKind  a player missed a turn
//
//	Sunk            Result     the shot sank a ship
//	Wrecked         Mark       a cell of a sunk ship
//	Sank            EventKind  a blind salvo sank a ship, at a cell that stays secret
//
//	Hit             Result     the shot hit a ship, but did not sink it
//	Wounded         Mark       a cell where a shot hit such a ship
//
//	Withheld        Result     the answer to the shot is not announced
//	AnswerWithheld  Mark       a cell where such a shot was fired
//
//	Answer          Action     what a Side waits for after its shots
//	Answers         in Rules   whether an answer names the ship and shows its cells
//	Answering       in Rules   an AnswerRule, such as BlindSalvo or NearMiss
//
//	Turn            a struct   describes the next move
//	Turns           in Rules   a TurnRule, which says who fires next
//	View.TurnCount  a number   how many turns a player has had
//
// # Secrets
//
// A Game knows both boards, so keep it on your server, and give each player a [View].
// A view contains only that player's own board and what was announced to both
// players. Send it as JSON, or draw its [View.Grid].
//
// Reports and errors reveal nothing about the opponent's fleet that was not announced.
// Printing a Game or encoding it as JSON shows no fleet. [Game.Save], [Game.Notation]
// and [Game.RevealStopped] do show both fleets, and [Game.Moves] shows where ships
// were moved. [Game.Reveal] shows both fleets, but only when the game is over.
//
// A [Chart] is all that is known about one hidden board. Get a chart from a view, or
// fill one in by hand, as in a game on paper. Bots choose their shots from a chart.
//
// # Errors
//
// A call that returns an error changes nothing. The error wraps a sentinel such as
// [ErrTouching], which you can test for with [errors.Is]. The error is an [*Error],
// which names the cells and the piece that caused it. Its JSON has an [Error.Code]
// that is the same in every release. Nil and zero values give an error or an empty
// result, not a panic.
//
// # House rules, and rules of your own
//
// The size, fleets, shapes, spacing, land, answers, rounds and supply are fields of
// [Rules]. Other behaviour is defined by hooks. A hook is a value with one method, and
// there are seven kinds: [PlacementRule], [TurnRule], [Effect], [EndRule], [MoveRule],
// [AnswerRule] and [ScoreRule].
//
// A hook reads the [Record] of what was announced, and returns a decision. The engine
// applies that decision. A hook never sees a fleet. It can name cells to fire at, and
// it can ask a [Question], whose answer is announced to both players. Salvos, mines,
// torpedoes and the sonar are built as hooks. See [HousePresets] for examples.
//
// # Search and learning
//
// A bot that searches ahead can use [Game.Clone], [Game.Undo] and [Suppose]. A
// [Target] is one hidden board that answers shots and has no turns. A bot that learns
// can read and reset a Target or a Game without allocating memory.
//
// # Saving a game, and playing with no referee
//
// [Game.Save] writes a game as JSON, and [Load] reads it. [Game.Notation] writes a
// game as a short text to share, and [ParseGame] reads it. [Game.RevealAt] shows any
// position of a finished game.
//
// If no program may know both boards, each player has a [Side], and the two sides
// exchange messages.
//
// # Random numbers and goroutines
//
// Every function that makes random choices takes a *rand.Rand from math/rand/v2. The
// same seed gives the same result. With nil, the function uses a secure random seed.
//
// A Variant, a View and a Report never change, so goroutines may share them. Use any
// other value from one goroutine at a time, unless its documentation allows more.
//
// # Other packages
//
//   - bot: computer players, matches between them, and a test of whether a variant is fair
//   - pick: the cells and pieces that a player has selected, and keyboards for chat bots
//   - review: rates each move of a finished game, and separates luck from mistakes
//   - room: manages two players from the invitation to the rematch, for servers and chat bots
//   - paper: a game against a person whose board is on paper
//   - odds: the number of layouts that fit a chart, and the chance of a ship in each cell
//   - render: boards as text, emoji, SVG and images, and messages in English, Russian and Greek
//   - fairplay: detects cheating in a game with no referee
//   - puzzle: the solitaire puzzle
//   - seabattletest: helps you test your own rules, bots and front ends
package seabattle
