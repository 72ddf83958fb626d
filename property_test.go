package seabattle_test

import (
	"iter"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/seabattletest"
)

// The library gives two guarantees, under any rules: every placement is valid, and
// every game comes to the right end. This file states them as properties. The naive
// checks that they use are at its end.

// anyVariant generates mixtures of the traditional rules, house rules, rules for
// designers and custom hooks.
func anyVariant() *rapid.Generator[*sb.Variant] {
	return rapid.OneOf(
		seabattletest.Variants(),
		seabattletest.DesignerVariants(),
		seabattletest.CustomVariants(),
		seabattletest.HouseVariants(),
	)
}

// Valid placement.

func TestPlacement_EveryRandomBoardIsAWholeLegalFleet(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := drawVariantOfOnePlayer(t)
		pieces := seabattletest.Boards(v).Draw(t, "board").Pieces()

		for i, piece := range pieces {
			if !mayPlace(v, pieces[:i], piece) {
				t.Fatalf("%v is illegal beside %v", piece, pieces[:i])
			}
		}
		for _, class := range v.Fleet() {
			testutil.Same(t, class.Name, countOfClass(pieces, class.Name), class.Count)
		}
	})
}

func TestPlacement_PlaceAcceptsExactlyTheLegalPieces(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := drawVariantOfOnePlayer(t)
		b := sb.NewBoard(v)
		for range 20 {
			piece := drawNearlyLegalPiece(t, v)
			before := b.Clone()

			err := b.Place(piece.Class, piece.Cells...)

			legal := mayPlace(v, before.Pieces(), piece)
			if legal != (err == nil) {
				t.Fatalf("%v beside %v: legal is %t, and the error is %v", piece, before.Pieces(), legal, err)
			}
			testutil.Same(t, "the board changed", !b.Equal(before), legal)
		}
	})
}

func TestPlacement_NoGameStartsWithAPieceMissing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		boards := drawBoards(t, anyVariant().Draw(t, "variant"))
		incomplete := boards[drawPlayer(t)]
		piece := rapid.SampledFrom(incomplete.Pieces()).Draw(t, "piece")
		sb.Must(incomplete.Remove(piece.Cells[0]))

		_, err := sb.NewGame(boards[sb.First], boards[sb.Second])

		testutil.Refused(t, err, sb.ErrIncomplete)
	})
}

// Some ships move when they are hit, and others by an ability.
func TestPlacement_StaysValidThroughTheGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawNewGame(t)
		for range playAtRandom(t, g) {
			for _, owner := range bothPlayers {
				pieces := g.View(owner).Pieces(owner)
				for i, piece := range pieces {
					if !hasRoom(g.Variant().For(owner), pieces[:i], piece) {
						t.Fatalf("%v has no room beside %v", piece, pieces[:i])
					}
				}
			}
		}
	})
}

func TestPlacement_AMovedShipWasUntouchedAndStandsLegally(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := anyVariant().Draw(t, "variant").Rules()
		rules.Abilities = []sb.Ability{{Name: "sail", Stock: 20, Rule: sb.MoveShip{}}}
		g := newGameOf(t, sb.Must(sb.NewVariant(rules)))
		for turn := range playAtRandom(t, g) {
			if !turn.MovesAnyShip() {
				continue
			}
			owner := turn.Player
			v := g.Variant().For(owner)
			others := g.View(owner).Pieces(owner)
			i := rapid.IntRange(0, len(others)-1).Draw(t, "piece")
			ship := others[i]
			others = slices.Delete(others, i, i+1)
			moved := sb.Piece{Class: ship.Class, Cells: drawNearlyLegalPlace(t, v, ship.Class)}
			after := g.Clone()

			_, err := after.Play(turn.MoveShip(ship.Cells[0], moved.Cells...))

			fired := cellsFiredAt(g, owner)
			onNewCells := !slices.ContainsFunc(moved.Cells, func(c sb.Coord) bool { return fired[c] })
			legal := isUntouchedShip(g, owner, ship) && onNewCells && mayPlace(v, others, moved)
			if legal != (err == nil) {
				t.Fatalf("%v to %v beside %v: legal is %t, and the error is %v", ship, moved, others, legal, err)
			}
			if legal {
				got := cellsByClass(after.View(owner).Pieces(owner))
				testutil.Same(t, "pieces", got, cellsByClass(append(others, moved)))
			}
		}
	})
}

// The end of the game.

func TestEnd_ComesWithinABoundOfMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawNewGame(t)
		v := g.Variant()
		// Each cell of the two boards takes one shot, which earns at most one
		// disclosure and one flight. Each use takes from a stock, and may move a ship.
		bound := 2 * v.Width() * v.Height() * 3
		for _, ability := range v.Abilities() {
			bound += 2 * ability.Stock * 2
		}
		// Any other move lets a turn go by: once for each player or, if the supply
		// grows, until a shot is saved up.
		if supply := v.Supply(); supply.PerTurn == 0 {
			bound += 2
		} else {
			bound *= 2 + supply.Shot/supply.PerTurn
		}

		for range playAtRandom(t, g) {
			if g.MoveCount() > bound {
				t.Fatalf("the game goes on after %d moves", bound)
			}
		}

		_, over := g.Outcome()
		testutil.Same(t, "over", over, true)
	})
}

// If it did, no move would be legal, and the game could not end.
func TestEnd_NoSalvoAsksForMoreShotsThanCellsAndSupplyAllow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawNewGame(t)
		v := g.Variant()
		water := v.Width()*v.Height() - len(v.Land())
		for turn := range playAtRandom(t, g) {
			left := water - len(cellsFiredAt(g, turn.Player.Opponent()))
			if cost := v.Supply().Shot; cost > 0 {
				left = min(left, g.View(sb.Nobody).Supply(turn.Player)/cost)
			}
			if turn.Action == sb.Shoot && (turn.Shots < min(1, left) || turn.Shots > left) {
				t.Fatalf("%d shots are owed, and cells and supply are left for %d", turn.Shots, left)
			}
		}
	})
}

// With rounds, the round in which it sinks is played to its end.
func TestEnd_NoGameGoesOnOnceAFleetIsSunk(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawNewGame(t)
		lastRound := 0 // that had both fleets afloat
		for turn := range playAtRandom(t, g) {
			round := slices.Max(turnsOf(g))
			if afloat := playersAfloat(g); len(afloat) == 2 {
				lastRound = round
			} else if !g.Variant().HasRounds() || round > lastRound {
				t.Fatalf("%+v is awaited, and only %v have a ship afloat", turn, afloat)
			}
		}
	})
}

func TestEnd_TheWinnerIsTheOnlyPlayerAfloatOrHasTheHigherScore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawNewGame(t)
		rules := g.Variant().Rules()
		outcome := playToTheEnd(t, g)

		want := sb.Outcome{Winner: leaderOf(g), Reason: sb.ByRule}
		limit, hasLimit := rules.Ending.(sb.TurnLimit)
		switch afloat := playersAfloat(g); {
		case len(afloat) == 0 && rules.Rounds && rules.Scoring != nil:
			want.Why = sb.BothSunk
		case len(afloat) == 0:
			want = sb.Outcome{Winner: sb.Nobody, Reason: sb.FleetSunk}
		case len(afloat) == 1:
			want = sb.Outcome{Winner: afloat[0], Reason: sb.FleetSunk}
		case hasLimit && outcome.Why == sb.OutOfTurns:
			want.Why = sb.OutOfTurns
			testutil.Same(t, "turns", turnsOf(g), []int{limit.Turns, limit.Turns})
		case rules.Ending == nil || hasLimit || outcome.Why == sb.OutOfSupply:
			want.Why = sb.OutOfSupply
			testutil.Same(t, "a shot can be paid for", canEverPayForShot(g), false)
		default: // a custom end rule picks the winner
			want = sb.Outcome{Winner: outcome.Winner, Reason: sb.ByRule, Why: outcome.Why}
		}
		testutil.Same(t, "outcome", outcome, want)
	})
}

// Only return fire can end a round early: it may sink the fleet that the reply would fire at.
func TestEnd_InRoundsBothPlayersHaveHadEquallyManyTurns(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := newGameOf(t, sb.Must(sb.NewVariant(drawEvenRules(t))))

		playToTheEnd(t, g)

		turns := turnsOf(g)
		testutil.Same(t, "turns of the first player", turns[0], turns[1])
	})
}

func TestEnd_InRoundsIsMirroredIfThePlayersSwapSeats(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := drawEvenRules(t)
		v := sb.Must(sb.NewVariant(rules))
		one, other := drawScriptedPlayer(t, v.For(sb.First)), drawScriptedPlayer(t, v.For(sb.Second))
		if rules.SecondFleet != nil {
			rules.Fleet, rules.SecondFleet = rules.SecondFleet, rules.Fleet
		}

		g := playScripted(v, one, other)
		swapped := playScripted(sb.Must(sb.NewVariant(rules)), other, one)

		want, _ := g.Outcome()
		want.Winner = want.Winner.Opponent()
		got, _ := swapped.Outcome()
		testutil.Same(t, "outcome", got, want)
		testutil.Same(t, "turns", turnsOf(swapped), turnsOf(g))
		for _, p := range bothPlayers {
			testutil.Same(t, "score", swapped.View(p).Score(p.Opponent()), g.View(p).Score(p))
			testutil.Same(t, "shots", cellsFiredAt(swapped, p.Opponent()), cellsFiredAt(g, p))
		}
	})
}

// On two equal boards of submarines, each dying shot sinks the shooter's own.
func TestEnd_IsADrawIfOneMoveSinksBothFleets(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := seabattletest.Variants().Draw(t, "variant").Rules()
		count := rapid.IntRange(1, rules.Width).Draw(t, "submarines")
		rules.Fleet = sb.Fleet{{Role: sb.Submarine, Count: count}}
		b := seabattletest.Boards(sb.Must(sb.NewVariant(rules))).Draw(t, "board")
		g := sb.Must(sb.NewGame(b, b))

		outcome := playToTheEnd(t, g)

		testutil.Same(t, "players afloat", playersAfloat(g), nil)
		testutil.Same(t, "outcome", outcome, sb.Outcome{Winner: sb.Nobody, Reason: sb.FleetSunk})
	})
}

func TestEnd_APlayerWhoResignsLoses(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawNewGame(t)
		playToTheEnd(t, g)
		if g.MoveCount() == 0 {
			t.Skip("every turn was missed")
		}
		g = sb.Must(g.At(rapid.IntRange(0, g.MoveCount()-1).Draw(t, "moves")))
		loser := drawPlayer(t)

		sb.Must(g.Play(sb.Move{Player: loser, Action: sb.Resign}))

		outcome, _ := g.Outcome()
		testutil.Same(t, "outcome", outcome, sb.Outcome{Winner: loser.Opponent(), Reason: sb.Resigned})
	})
}

func TestEnd_NoMoveIsAcceptedAfterIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawNewGame(t)
		playToTheEnd(t, g)
		ended := g.Clone()

		for _, action := range []sb.Action{sb.Shoot, sb.Use, sb.Disclose, sb.Relocate, sb.Resign, sb.Forfeit} {
			cells := rapid.SliceOfN(anyCellOf(g.Variant()), 0, 2).Draw(t, "cells")
			_, err := g.Play(sb.Move{Player: drawPlayer(t), Action: action, Cells: cells})

			testutil.Refused(t, err, sb.ErrGameOver)
			testutil.Same(t, "game", g, ended)
		}
	})
}

// The naive checks of placement.

// mayPlace reports whether a piece may join those that are placed.
func mayPlace(v *sb.Variant, placed []sb.Piece, piece sb.Piece) bool {
	class, _ := v.Class(piece.Class)
	isMissing := countOfClass(placed, class.Name) < class.Count
	return isMissing && hasShapeOf(class, piece.Cells) && hasRoom(v, placed, piece)
}

func countOfClass(pieces []sb.Piece, class string) (count int) {
	for _, piece := range pieces {
		if piece.Class == class {
			count++
		}
	}
	return count
}

// isUntouchedShip reports whether a piece is a ship that has been neither hit nor disclosed.
func isUntouchedShip(g *sb.Game, owner sb.Player, piece sb.Piece) bool {
	touched := map[sb.Coord]bool{}
	for e := range g.Events() {
		if e.Kind == sb.Disclosed && e.Player == owner {
			touched[e.Disclosure.At] = true
		}
		if e.Kind == sb.Flew && e.Player == owner {
			for _, voided := range e.Flight.Voided {
				delete(touched, voided)
			}
		}
	}
	maps.Copy(touched, cellsFiredAt(g, owner))
	class, _ := g.Variant().For(owner).Class(piece.Class)
	isWhole := len(piece.Cells) == class.Size
	isTouched := slices.ContainsFunc(piece.Cells, func(c sb.Coord) bool { return touched[c] })
	return class.Role.IsShip() && isWhole && !isTouched
}

func cellsByClass(pieces []sb.Piece) map[sb.Coord]string {
	classes := map[sb.Coord]string{}
	for _, piece := range pieces {
		for _, c := range piece.Cells {
			classes[c] = piece.Class
		}
	}
	return classes
}

// hasRoom reports whether a piece is on water, far enough from the others, and
// allowed by the placement rule.
func hasRoom(v *sb.Variant, others []sb.Piece, piece sb.Piece) bool {
	rules := v.Rules()
	for _, c := range piece.Cells {
		onBoard := c.Col >= 0 && c.Col < rules.Width && c.Row >= 0 && c.Row < rules.Height
		if !onBoard || slices.Contains(rules.Land, c) {
			return false
		}
	}
	for _, other := range others {
		if tooClose(v, piece, other) {
			return false
		}
	}
	return rules.Placement == nil || rules.Placement.CheckPlacement(v, piece) == nil
}

func tooClose(v *sb.Variant, a, b sb.Piece) bool {
	classA, _ := v.Class(a.Class)
	classB, _ := v.Class(b.Class)
	limit := overlapping
	switch {
	case classA.MayTouch || classB.MayTouch:
	case v.Spacing() == sb.CornersMayTouch:
		limit = sideBySide
	case v.Spacing() == sb.Apart:
		limit = cornerToCorner
	}
	return slices.ContainsFunc(a.Cells, func(c sb.Coord) bool { return countWithin(limit, c, b.Cells) > 0 })
}

// The squares of the distances between cells.
const (
	overlapping    = 0
	sideBySide     = 1
	cornerToCorner = 2
)

// countWithin counts the cells that are no farther from one cell than the limit.
func countWithin(limit int, from sb.Coord, cells []sb.Coord) (count int) {
	for _, c := range cells {
		cols, rows := c.Col-from.Col, c.Row-from.Row
		if cols*cols+rows*rows <= limit {
			count++
		}
	}
	return count
}

func hasShapeOf(class sb.Class, cells []sb.Coord) bool {
	if len(cells) != class.Size {
		return false
	}
	switch {
	case class.Shape == sb.Joined:
		return isOneGroup(cornerToCorner, cells)
	case class.Shape == sb.Listed:
		return slices.ContainsFunc(class.Outlines, func(outline []sb.Coord) bool { return isTurnOf(outline, cells) })
	case class.Shape == sb.Bent && class.Size <= 4:
		isLetterT := slices.ContainsFunc(cells, func(c sb.Coord) bool { return countWithin(sideBySide, c, cells) == 4 })
		return isOneGroup(sideBySide, cells) && !isLetterT
	}
	line := make([]sb.Coord, class.Size)
	for i := range line {
		line[i].Col = i
	}
	return isTurnOf(line, cells)
}

// isOneGroup reports whether the cells are all different, and joined by steps within the limit.
func isOneGroup(limit int, cells []sb.Coord) bool {
	group := []sb.Coord{cells[0]}
	for range cells {
		for _, c := range cells {
			if !slices.Contains(group, c) && countWithin(limit, c, group) > 0 {
				group = append(group, c)
			}
		}
	}
	return len(group) == len(cells)
}

// isTurnOf reports whether the cells are a rotation or a mirror image of the outline.
func isTurnOf(outline, cells []sb.Coord) bool {
	image := slices.Clone(outline)
	for i := range 8 { // these two reflections, taken in turn, give all eight images
		for j, c := range image {
			if i%2 == 0 {
				image[j] = sb.Coord{Col: c.Row, Row: c.Col}
			} else {
				image[j] = sb.Coord{Col: -c.Col, Row: c.Row}
			}
		}
		if maps.Equal(movedToCorner(image), movedToCorner(cells)) {
			return true
		}
	}
	return false
}

func movedToCorner(cells []sb.Coord) map[sb.Coord]bool {
	corner := cells[0]
	for _, c := range cells {
		corner = sb.Coord{Col: min(corner.Col, c.Col), Row: min(corner.Row, c.Row)}
	}
	moved := map[sb.Coord]bool{}
	for _, c := range cells {
		moved[sb.Coord{Col: c.Col - corner.Col, Row: c.Row - corner.Row}] = true
	}
	return moved
}

// The naive checks of the end. They go by where the shots fell, not by the answers.

func playersAfloat(g *sb.Game) (players []sb.Player) {
	for _, owner := range bothPlayers {
		v := g.Variant().For(owner)
		fired := cellsFiredAt(g, owner)
		pieces := g.View(owner).Pieces(owner)
		if slices.ContainsFunc(pieces, func(p sb.Piece) bool { return isShipAfloat(v, p, fired) }) {
			players = append(players, owner)
		}
	}
	return players
}

func isShipAfloat(v *sb.Variant, piece sb.Piece, fired map[sb.Coord]bool) bool {
	if class, _ := v.Class(piece.Class); class.Role != sb.Ship && class.Role != sb.Submarine {
		return false
	}
	if vital, has := v.VitalCell(piece); has {
		return !fired[vital]
	}
	return slices.ContainsFunc(piece.Cells, func(c sb.Coord) bool { return !fired[c] })
}

func turnsOf(g *sb.Game) []int {
	view := g.View(sb.Nobody)
	return []int{view.TurnCount(sb.First), view.TurnCount(sb.Second)}
}

// leaderOf is the player with the higher score, or Nobody.
func leaderOf(g *sb.Game) sb.Player {
	view := g.View(sb.Nobody)
	for _, p := range bothPlayers {
		if view.Score(p) > view.Score(p.Opponent()) {
			return p
		}
	}
	return sb.Nobody
}

func canEverPayForShot(g *sb.Game) bool {
	view := g.View(sb.Nobody)
	supply := g.Variant().Supply()
	return supply.PerTurn > 0 || max(view.Supply(sb.First), view.Supply(sb.Second)) >= supply.Shot
}

func cellsFiredAt(g *sb.Game, owner sb.Player) map[sb.Coord]bool {
	fired := map[sb.Coord]bool{}
	for e := range g.Events() {
		isShot := e.Kind == sb.Fired || e.Kind == sb.FiredBack
		if isShot && e.Player == owner.Opponent() {
			fired[e.Shot.At] = true
		}
	}
	return fired
}

// The random inputs.

var bothPlayers = []sb.Player{sb.First, sb.Second}

func drawPlayer(t *rapid.T) sb.Player { return rapid.SampledFrom(bothPlayers).Draw(t, "player") }

func drawVariantOfOnePlayer(t *rapid.T) *sb.Variant {
	return anyVariant().Draw(t, "variant").For(drawPlayer(t))
}

// anyCellOf generates the cells of the board, and those just off it.
func anyCellOf(v *sb.Variant) *rapid.Generator[sb.Coord] {
	return rapid.Custom(func(t *rapid.T) sb.Coord {
		return sb.Coord{
			Col: rapid.IntRange(-1, v.Width()).Draw(t, "column"),
			Row: rapid.IntRange(-1, v.Height()).Draw(t, "row"),
		}
	})
}

// drawNearlyLegalPiece takes a piece from a random board, and may spoil it.
func drawNearlyLegalPiece(t *rapid.T, v *sb.Variant) sb.Piece {
	pieces := seabattletest.Boards(v).Draw(t, "board").Pieces()
	return maybeSpoiled(t, v, rapid.SampledFrom(pieces).Draw(t, "piece"))
}

// drawNearlyLegalPlace does the same for a piece of one class.
func drawNearlyLegalPlace(t *rapid.T, v *sb.Variant, class string) []sb.Coord {
	pieces := seabattletest.Boards(v).Draw(t, "board").Pieces()
	i := slices.IndexFunc(pieces, func(p sb.Piece) bool { return p.Class == class })
	return maybeSpoiled(t, v, pieces[i]).Cells
}

func maybeSpoiled(t *rapid.T, v *sb.Variant, piece sb.Piece) sb.Piece {
	switch rapid.SampledFrom([]string{"keep", "shift", "move a cell", "add a cell", "drop a cell"}).Draw(t, "change") {
	case "shift":
		for i := range piece.Cells {
			piece.Cells[i].Col++
		}
	case "move a cell":
		piece.Cells[0].Col += rapid.IntRange(-2, 2).Draw(t, "columns")
		piece.Cells[0].Row += rapid.IntRange(-2, 2).Draw(t, "rows")
	case "add a cell":
		piece.Cells = append(piece.Cells, anyCellOf(v).Draw(t, "cell"))
	case "drop a cell":
		piece.Cells = piece.Cells[1:]
	}
	return piece
}

func drawBoards(t *rapid.T, v *sb.Variant) map[sb.Player]*sb.Board {
	return map[sb.Player]*sb.Board{
		sb.First:  seabattletest.Boards(v.For(sb.First)).Draw(t, "first board"),
		sb.Second: seabattletest.Boards(v.For(sb.Second)).Draw(t, "second board"),
	}
}

func drawNewGame(t *rapid.T) *sb.Game { return newGameOf(t, anyVariant().Draw(t, "variant")) }

func newGameOf(t *rapid.T, v *sb.Variant) *sb.Game {
	boards := drawBoards(t, v)
	return sb.Must(sb.NewGame(boards[sb.First], boards[sb.Second]))
}

// drawEvenRules gives rules in rounds that promise neither seat an advantage. They have no
// return fire, which acts within a round, and no custom hook that can tell who moved last.
func drawEvenRules(t *rapid.T) sb.Rules {
	rules := seabattletest.DesignerVariants().Draw(t, "variant").Rules()
	rules.Rounds = true
	for _, fleet := range []sb.Fleet{rules.Fleet, rules.SecondFleet} {
		for i, class := range fleet {
			if class.Effect != nil && class.Role != sb.Mine && class.Role != sb.Minesweeper {
				fleet[i].Effect = sb.MissTurn{}
			}
		}
	}
	if _, builtIn := rules.Ending.(sb.TurnLimit); !builtIn {
		rules.Ending = nil
	}
	if _, builtIn := rules.Answering.(sb.BlindSalvo); !builtIn {
		rules.Answering = nil
	}
	return rules
}

// scriptedPlayer makes the same choices in either seat, and never moves a ship.
type scriptedPlayer struct {
	board *sb.Board
	seed  uint64
}

func drawScriptedPlayer(t *rapid.T, v *sb.Variant) scriptedPlayer {
	return scriptedPlayer{seabattletest.Boards(v).Draw(t, "board"), rapid.Uint64().Draw(t, "seed")}
}

func playScripted(v *sb.Variant, first, second scriptedPlayer) *sb.Game {
	g := sb.Must(sb.NewGame(copyTo(v.For(sb.First), first.board), copyTo(v.For(sb.Second), second.board)))
	rngs := map[sb.Player]*rand.Rand{sb.First: testutil.Rand(first.seed), sb.Second: testutil.Rand(second.seed)}
	for turn := g.Turn(); turn.Player != sb.Nobody; turn = g.Turn() {
		view := g.View(turn.Player)
		switch turn.Action {
		case sb.Shoot:
			sb.Must(g.Play(sb.Must(view.RandomMove(rngs[turn.Player]))))
		case sb.Disclose:
			sb.Must(g.Play(turn.Move(view.Allowed()[0])))
		default:
			sb.Must(g.Play(turn.Move()))
		}
	}
	return g
}

// playAtRandom yields each turn, and then makes a random move in it.
func playAtRandom(t *rapid.T, g *sb.Game) iter.Seq[sb.Turn] {
	rng := testutil.Rand(rapid.Uint64().Draw(t, "seed"))
	return func(yield func(sb.Turn) bool) {
		for g.Turn().Player != sb.Nobody && yield(g.Turn()) {
			move := sb.Must(g.View(g.Turn().Player).RandomMove(rng))
			sb.Must(g.Play(move))
		}
	}
}

func playToTheEnd(t *rapid.T, g *sb.Game) sb.Outcome {
	for range playAtRandom(t, g) {
	}
	outcome, _ := g.Outcome()
	return outcome
}
