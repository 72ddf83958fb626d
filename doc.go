// Package seabattle is the rules of Sea Battle (Морской бой, Battleship): you
// write the front end, and it keeps the boards, the turns and the secrets.
//
// # A first program
//
// The package has many names, and a first program needs these twelve:
//
//	Preset              the rules, by name: "classic", "salvo", …
//	RandomBoard         a fleet, placed at random
//	NewBoard            an empty board, and
//	Board.Place         one piece on it
//	NewGame             a game on two boards
//	Game.Turn           who moves next, and what they must do
//	Game.View           all that one player may know
//	View.Grid           a board of that view, cell by cell, to draw
//	Variant.ParseCoord  the cell that a person typed: "b3"
//	Turn.Move           the move that the turn asks for, on some cells
//	Game.Play           makes the move, and reports what was said aloud
//	Game.Outcome        whether the game is over, and who won
//
// Data flows one way: [Rules] → [Variant] → [Board] → [Game] → [View] → your
// front end or a bot → [Move] → [Game]. Place each player's fleet on the rules that
// [Variant.For] gives them.
//
// One loop plays every variant. [Game.Turn] says whether its player must shoot,
// disclose a cell after a mine, or move a ship. That player's [View.Allowed] lists
// the cells for it, and [Game.Play] takes the move.
//
// # Names that look alike
//
// A [Result] is the answer to a shot, a [Mark] is what a chart shows in a cell, and
// an [EventKind] is a line of the history.
//
//	Miss            Result     the shot met water
//	Missed          Mark       a cell where a shot met water
//	MissTurn        Effect     a mine that costs the shooter a turn
//	MissedTurn      EventKind  a player sat out a turn
//
//	Sunk            Result     the shot sank a ship
//	Wrecked         Mark       a cell of a sunk ship
//	Sank            EventKind  a blind salvo sank a ship, and no cell is told
//
//	Hit             Result     the shot hit a ship that is still afloat
//	Wounded         Mark       a cell where that happened
//
//	Withheld        Result     the answer is not told
//	AnswerWithheld  Mark       a cell with such an answer
//
//	Answer          Action     what a Side waits for after its shots
//	Answers         in Rules   whether an answer names the ship, and shows its cells
//	Answering       in Rules   an AnswerRule, such as BlindSalvo or NearMiss
//
//	Turn            a value    the move that is awaited
//	Turns           in Rules   a TurnRule, which says who fires next
//	View.Turns      a number   how many turns a player has had
//
// # Secrets
//
// A Game knows both boards, so it stays with you. A [View] is built from what
// was said aloud and one player's own board; send it, as JSON if you like, or
// draw its [View.Grid]. Reports and errors tell nothing that was not said
// aloud, and a Game that is printed or marshalled shows no fleet. Only
// [Game.Save] does, and [Game.Reveal] once the game is over.
//
// A [Chart] is the foreign grid: what is known of one hidden board. It comes
// from a view, or you fill it by hand, as on paper. Bots aim by it.
//
// # Errors
//
// A refused call changes nothing. Its error wraps a sentinel such as
// [ErrTouching], for [errors.Is], and is an [*Error] that carries the cell and
// the piece at fault, and goes to JSON with a stable [Error.Code]. Nil and zero
// values give an error or an empty result.
//
// # House rules, and rules of your own
//
// Size, fleets, shapes, spacing, land, answers, rounds and supply are fields of [Rules].
// Behaviour is seven hooks of one method each: [PlacementRule], [TurnRule], [Effect],
// [EndRule], [MoveRule], [AnswerRule] and [ScoreRule]. A hook reads the public
// [Record] and returns a decision, which the engine carries out. It never sees a
// fleet: it names cells to fire at, and asks a [Question] whose answer everyone
// hears. Salvos, mines, torpedoes and the sonar are such hooks, and
// [HousePresets] shows them at work.
//
// # Search and learning
//
// [Game.Clone], [Game.Undo] and [Suppose] are for search. A [Target] answers shots
// with no turns; it and a Game can be observed and started again with no allocation.
//
// # Keeping a game, and playing with no referee
//
// [Game.Save] and [Load] store a game as JSON. [Game.Notation] and [ParseGame] make it
// a short text to share, and [Game.RevealAt] replays a finished one. Where no one may see both
// boards, each player keeps a [Side], and the two exchange messages.
//
// # Chance and goroutines
//
// Whatever is random takes a *rand.Rand from math/rand/v2: the same seed gives
// the same result, and nil draws a secure seed. A Variant, a View and a Report
// never change and may be shared. The rest is for one goroutine at a time.
//
// # Other packages
//
//   - bot: computer players, matches between them, and whether a variant is fair
//   - pick: the cells and pieces that a player is choosing, and keyboards of buttons
//   - review: a finished game move by move, with its luck and its mistakes
//   - room: two players from the invitation to the rematch, for servers and chat bots
//   - paper: a game against a person with a board on paper
//   - odds: how many layouts fit a chart, and each cell's chance
//   - render: text, emoji, SVG and images, and words in English, Russian and Greek
//   - fairplay: commitments, the lot and the audit, for play with no referee
//   - puzzle: the solitaire puzzle
//   - seabattletest: generators and checks for rules and bots of your own
package seabattle
