// Package seabattle is the rules of Sea Battle (Морской бой, Battleship): you
// write the front end, and it keeps the boards, the turns and the secrets.
//
// # A game
//
// Data flows one way: [Rules] → [Variant] → [Board] → [Game] → [View] → your
// front end or a bot → [Move] → [Game].
//
// Take a variant from [Classic] or [Preset], or fill in [Rules] and call
// [NewVariant]. Make each player a board, on the rules that [Variant.For] gives
// them: by hand with [NewBoard] and [Board.Place], from text with [ParseBoard], or
// with [RandomBoard]. Then start with [NewGame].
//
// One loop plays every variant. [Game.Turn] gives the player who moves next and
// what they must do: shoot, disclose a cell after a mine, or move a damaged ship.
// That player's view lists the cells allowed. [Game.Play] takes the move and
// returns a [Report] of what was said aloud. When [Game.Outcome] says so, the game
// is over.
//
// A cell is a [Coord]. Read what people type with [Variant.ParseCoord], or a
// whole salvo with [Variant.ParseCoords], and write it back with [Scheme.Format].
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
// Size, fleets, shapes, spacing, land and answers are fields of [Rules].
// Behaviour is six hooks of one method each: [PlacementRule], [TurnRule],
// [Effect], [EndRule], [MoveRule] and [AnswerRule]. A hook reads the public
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
// [Game.Save] and [Load] store a game as JSON. Where no one may see both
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
//   - bot: computer players, and matches between them
//   - room: two players from the invitation to the rematch, for servers and chat bots
//   - paper: a game against a person with a board on paper
//   - odds: how many layouts fit a chart, and each cell's chance
//   - render: text, emoji, SVG and images, and words in English, Russian and Greek
//   - fairplay: commitments, the lot and the audit, for play with no referee
//   - puzzle: the solitaire puzzle
//   - seabattletest: generators and checks for rules and bots of your own
package seabattle
