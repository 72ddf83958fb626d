package render_test

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
)

func errOf[T any](_ T, err error) error { return err }

func TestWording_Error(t *testing.T) {
	b := boardOf(sb.Rules{Scheme: sb.Respublika}, ship("A1", "B1", "C1", "D1"))
	v := b.Variant()
	game := randomGame(v, 1, 0)
	chart := sb.NewChart(v)
	sb.Must(0, chart.Note(sb.Shot{At: cell("B2"), Result: sb.Hit}))
	for _, test := range []struct {
		err              error
		english, russian string
	}{
		{nil, "", ""},
		{errOf(v.ParseCoord("Z3")), `"Z3": Z is Latin, and the columns are Cyrillic: Р Е С П У Б Л И К А.`,
			"«Z3»: у буквы Z алфавит латинский, а нужен русский: Р Е С П У Б Л И К А."},
		{errOf(v.ParseCoord("е11")), "Е11 is off the board, which runs from Р1 to А10.",
			"Е11 — за краем поля: оно идёт от Р1 до А10."},
		{errOf(v.ParseCoord("Е0")), "Е0 is off the board, which runs from Р1 to А10.",
			"Е0 — за краем поля: оно идёт от Р1 до А10."},
		{b.Check("", cell("A1")), "Р1 would overlap the battleship at Р1 Е1 С1 П1.",
			"Р1: место занято, на Р1 Е1 С1 П1 стоит линкор."},
		{b.Check("cruiser", cell("A5")), "The cruiser takes 3 cells.", "Крейсер занимает 3 клетки."},
		{b.Check("", cells("A5", "B6")...), "The destroyer cannot take the shape Р5 Е6.",
			"Р5 Е6: эсминец не может быть такой формы."},
		{errOf(sb.Line(cell("A5"), cell("B6"))), "Р5 Е6: a ship cannot lie that way.",
			"Р5 Е6: так корабль поставить нельзя."},
		{b.Check("battleship", cells("A5", "B5", "C5", "D5")...), "No battleship is left to place.",
			"Все такие фигуры (линкор) уже на поле."},
		{b.Check("", cells("A5", "A6", "A7", "A8", "A9")...), "Р5 Р6 Р7 Р8 Р9: no 5-deck ship is left to place.",
			"Р5 Р6 Р7 Р8 Р9: 5-палубных кораблей ставить больше не нужно."},
		{b.Check("raft", cell("A5")), "The fleet has no “raft”.", "Во флоте нет фигуры «raft»."},
		{errOf(b.Remove(cell("A5"))), "There is no piece at Р5.", "Для Р5 нет подходящей фигуры."},
		{errOf(sb.ParseBoard(v, "Р1-П1\nР2")), "Line 2: Р2 would touch the battleship at Р1 Е1 С1 П1.",
			"Строка 2. Р2: вплотную ставить нельзя, на Р1 Е1 С1 П1 стоит линкор."},
		{&sb.Error{Err: sb.ErrForbidden, Cause: fmt.Errorf("an island is %w", sb.ErrOffBoard)},
			"The rules allow no piece there: an island is off the board.",
			"По правилам здесь ставить нельзя: an island is off the board."},
		{errOf(game.Fire(sb.Second, cell("A1"))), "It is not your turn.", "Сейчас не ваш ход."},
		{chart.Note(sb.Shot{At: cell("B2"), Result: sb.Miss}), "Е2 has already been fired at.",
			"Е2: в одну клетку дважды не стреляют."},
		{fmt.Errorf("seat 2: %w", sb.ErrGameOver), "The game is over.", "Игра окончена."},
		{&sb.Error{Err: sb.ErrTouching, Field: "boards[0]"}, "boards[0]: pieces touch", "boards[0]: pieces touch"},
		{io.EOF, "EOF", "EOF"},
		{(*sb.Error)(nil), "no error", "no error"},
		{errors.New("a\x1bb"), "a\ufffdb", "a\ufffdb"},
	} {
		for l, want := range map[render.Language]string{render.English: test.english, render.Russian: test.russian} {
			if got := (render.Wording{Language: l, Variant: v}).Error(test.err); got != want {
				t.Errorf("%v:\ngot  %q\nwant %q", test.err, got, want)
			}
		}
	}
}

func TestWording_ErrorSaysWhoseFleetIsIncomplete(t *testing.T) {
	v := sb.Must(sb.NewVariant(sb.Rules{Fleet: sb.Ships(3)}))
	full := sb.Must(sb.ParseBoard(v, "A1-C1"))
	ofFirst := errOf(sb.NewGame(sb.NewBoard(v), full))
	ofSecond := errOf(sb.NewGame(full, sb.NewBoard(v)))

	w := render.Wording{Language: render.Russian, Variant: v, Reader: sb.First}
	const missing = "Флот расставлен не весь: на очереди крейсер."
	testutil.Same(t, "the reader's", w.Error(ofFirst), missing)
	testutil.Same(t, "the opponent's", w.Error(ofSecond), "Соперник: "+missing)
	spectator := render.Wording{Variant: v}
	testutil.Same(t, "for a spectator", spectator.Error(ofFirst), `The first player: Still to place: 1 × "cruiser".`)
}

func TestWording_ErrorHasRussianForEverySentinel(t *testing.T) {
	for _, sentinel := range []error{
		sb.ErrOffBoard, sb.ErrShape, sb.ErrOverlap, sb.ErrTouching,
		sb.ErrForbidden, sb.ErrNotInFleet, sb.ErrIncomplete, sb.ErrNoRoom,
		sb.ErrGaveUp, sb.ErrNoUndo, sb.ErrNotYourTurn, sb.ErrAlreadyShot,
		sb.ErrGameOver, sb.ErrNotOver, sb.ErrWrongAction, sb.ErrCellCount,
		sb.ErrDisclosure, sb.ErrSequence, sb.ErrContradiction, sb.ErrLand, sb.ErrNoAbility, sb.ErrAim,
	} {
		for _, err := range []error{
			sentinel,
			&sb.Error{Err: sentinel, Cells: cells("A1")},
			&sb.Error{Err: sentinel, Class: "cruiser"},
			&sb.Error{Err: sentinel, Cells: cells("A1"), Class: "cruiser",
				Other: sb.Piece{Class: "mine", Cells: cells("A2")}},
		} {
			for _, v := range []*sb.Variant{nil, sb.Classic()} {
				got := render.Wording{Language: render.Russian, Variant: v}.Error(err)
				if strings.ContainsAny(got, "aeiou") || unfinished.MatchString(got) || strings.HasPrefix(got, ":") {
					t.Errorf("%#v: got %q", err, got)
				}
			}
		}
	}
}

func TestWording_ErrorPrefersTheLanguagesOwnPhrase(t *testing.T) {
	b := boardOf(sb.Rules{}, ship("A1", "B1", "C1", "D1"))
	touching, badCell := b.Check("", cell("A2")), errOf(b.Variant().ParseCoord("Ж3"))
	short := map[string]string{"error.touching": "Zu nah.", "error.syntax.cell": "„{input}“ ist kein Feld."}
	copied := render.English.Phrases()
	maps.Copy(copied, short)
	for _, l := range []render.Language{
		sb.Must(render.NewLanguage("de", short, nil)), sb.Must(render.NewLanguage("de", copied,
			nil)), sb.Must(render.Russian.Derive("de", short)),
	} {
		w := render.Wording{Language: l, Variant: b.Variant()}
		testutil.Same(t, "errors", []string{w.Error(touching), w.Error(badCell)},
			[]string{"Zu nah.", "„Ж3“ ist kein Feld."})
	}
}

func TestWording_ErrorGivesTheCauseInTheReadersLanguageAndScheme(t *testing.T) {
	v := sb.Classic()
	rows := func(n int) string { return strings.Repeat("..........\n", n) }
	for _, test := range []struct {
		err                     error
		english, russian, greek string
	}{
		{errOf(sb.ParseBoard(v, "#.........\n"+rows(8))), "9 rows where 10", "9 строк, а нужно 10",
			"9 γραμμές αντί για 10"},
		{errOf(sb.ParseBoard(v, rows(2)+"..¿.......\n"+rows(7))), `Line 3: В3: "¿"`, "Строка 3. В3: «¿»",
			"Γραμμή 3: В3: το «¿»"},
		{errOf(sb.ParseBoard(v, "B1-C2")), "Б1 В2: a ship", "Б1 В2: так корабль", "Б1 В2: ένα πλοίο"},
		{errOf(v.ParseCoord("B11")), "Б11 is off the board, which runs from А1 to К10", "Б11 — за краем",
			"Το Б11 είναι έξω"},
		{errOf(v.ParseCoord("B")), "number is missing", "не хватает числа", "λείπει ο αριθμός"},
	} {
		for l, want := range map[render.Language]string{render.English: test.english, render.Russian: test.russian,
			render.Greek: test.greek} {
			got := wordingOf(l, "classic", sb.Cyrillic).Error(test.err)
			if !strings.Contains(got, want) || l != render.English && strings.ContainsAny(got, "aeiou") {
				t.Errorf("%v:\ngot  %q\nwant %q", test.err, got, want)
			}
		}
	}
}

func TestWording_ErrorOfPlay(t *testing.T) {
	salvo, arsenal := randomGame(sb.MustPreset("salvo"), 1, 0), randomGame(sb.MustPreset("arsenal"), 1, 0)
	sb.Must(arsenal.Play(arsenal.Turn().Use("bomb", cell("B2"))))
	sb.Must(arsenal.Fire(sb.Second, cell("A1")))
	use := func(name string, at ...string) error {
		return errOf(arsenal.Play(arsenal.Turn().Use(name, cells(at...)...)))
	}
	chart := sb.NewChart(sb.Classic())
	sb.Must(0, chart.Note(sb.Shot{At: cell("B2"), Result: sb.Hit}))
	for _, test := range []struct {
		err              error
		english, russian string
	}{
		{errOf(salvo.Fire(sb.First, cell("A1"))), "This move takes 5 cells.", "Для этого хода нужно 5 клеток."},
		{errOf(salvo.Fire(sb.First, cells("B1", "B1", "B2", "B3", "B4")...)), "Б1 is named twice in one salvo.",
			"Клетка Б1 названа в залпе дважды."},
		{use("bomb", "H8"), "The bomb is used up.", "Особый ход «бомба» израсходован."},
		{use("laser"), "These rules have no ability “laser”.", "В этих правилах нет особого хода «laser»."},
		{use("cross"), "This move takes 1 cell.", "Для этого хода нужна 1 клетка."},
		{use("cross", "B2"), "The cross would reach no cell that is left.",
			"Особый ход «крест» не задел бы ни одной новой клетки."},
		{use("strafe", "E5", "F6"), "Name the two ends of 3 cells in a row or a column.",
			"Назовите оба конца отрезка длиной 3 в строке или в столбце."},
		{sb.NewBoard(sb.MustPreset("archipelago")).Check("", cell("D3")), "There is land at Г3.", "Г3: здесь суша."},
		{chart.Note(sb.Shot{At: cell("C3"), Result: sb.Hit}),
			"That contradicts what is known of В3 Б2: the spacing keeps such a piece away from there.",
			"Это противоречит тому, что известно о В3 Б2: такая фигура стояла бы вплотную к другой."},
	} {
		for l, want := range map[render.Language]string{render.English: test.english, render.Russian: test.russian} {
			if got := wordingOf(l, "classic", sb.Cyrillic).Error(test.err); got != want {
				t.Errorf("%v:\ngot  %q\nwant %q", test.err, got, want)
			}
		}
	}
}
