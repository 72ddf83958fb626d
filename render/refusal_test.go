package render_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

func errOf[T any](_ T, err error) error { return err }

func TestErrors(t *testing.T) {
	b := boardOf(sb.Rules{Scheme: sb.Respublika}, ship("A1", "B1", "C1", "D1"))
	v := b.Variant()
	game := randomGame(v, 1, 0)
	chart := sb.NewChart(v)
	must(0, chart.Note(sb.Shot{At: cell("B2"), Result: sb.Hit}))
	for _, test := range []struct {
		err              error
		english, russian string
	}{
		{nil, "", ""},
		{errOf(v.ParseCoord("Z3")), `"Z3": Z is Latin, and the columns are Cyrillic: Р Е С П У Б Л И К А.`,
			"«Z3» — не клетка. Нужны буква и число, от Р1 до А10; буквы: Р Е С П У Б Л И К А."},
		{errOf(v.ParseCoord("е11")), "Е11 is off the board, which runs from Р1 to А10.", "Е11 — за краем поля: оно идёт от Р1 до А10."},
		{errOf(v.ParseCoord("Е0")), "Е0 is off the board, which runs from Р1 to А10.", "Е0 — за краем поля: оно идёт от Р1 до А10."},
		{b.Check("", cell("A1")), "Р1 would overlap the battleship at Р1 Е1 С1 П1.", "Р1: место занято, на Р1 Е1 С1 П1 стоит линкор."},
		{b.Check("cruiser", cell("A5")), "The cruiser takes 3 cells.", "Крейсер занимает 3 клетки."},
		{b.Check("", cells("A5", "B6")...), "The destroyer cannot take the shape Р5 Е6.", "Р5 Е6: эсминец не может быть такой формы."},
		{errOf(sb.Line(cell("A5"), cell("B6"))), "Р5 Е6: a ship cannot lie that way.", "Р5 Е6: так корабль поставить нельзя."},
		{b.Check("battleship", cells("A5", "B5", "C5", "D5")...), "No battleship is left to place.", "Все такие фигуры (линкор) уже на поле."},
		{b.Check("raft", cell("A5")), "The fleet has no “raft”.", "Во флоте нет фигуры «raft»."},
		{errOf(b.Remove(cell("A5"))), "There is no piece at Р5.", "Для Р5 нет подходящей фигуры."},
		{errOf(sb.ParseBoard(v, "Р1-П1\nР2")), "Line 2: Р2 would touch the battleship at Р1 Е1 С1 П1.",
			"Строка 2. Р2: вплотную ставить нельзя, на Р1 Е1 С1 П1 стоит линкор."},
		{&sb.Error{Err: sb.ErrForbidden, Cause: fmt.Errorf("an island is %w", sb.ErrOffBoard)},
			"The rules allow no piece there: an island is off the board.", "По правилам здесь ставить нельзя: an island is off the board."},
		{errOf(game.Fire(sb.Second, cell("A1"))), "It is not your turn.", "Сейчас не ваш ход."},
		{chart.Note(sb.Shot{At: cell("B2"), Result: sb.Miss}), "Е2 has already been fired at.", "Е2: в одну клетку дважды не стреляют."},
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

func TestEveryErrorOfAPlayerHasRussian(t *testing.T) {
	for _, sentinel := range []error{
		sb.ErrOffBoard, sb.ErrShape, sb.ErrOverlap, sb.ErrTouching, sb.ErrForbidden, sb.ErrNotInFleet, sb.ErrIncomplete, sb.ErrNoRoom,
		sb.ErrGaveUp, sb.ErrNotYourTurn, sb.ErrAlreadyShot, sb.ErrGameOver, sb.ErrNotOver, sb.ErrWrongAction, sb.ErrCellCount,
		sb.ErrDisclosure, sb.ErrSequence, sb.ErrContradiction,
	} {
		for _, err := range []error{
			sentinel,
			&sb.Error{Err: sentinel, Cells: cells("A1")},
			&sb.Error{Err: sentinel, Class: "cruiser"},
			&sb.Error{Err: sentinel, Cells: cells("A1"), Class: "cruiser", Other: sb.Piece{Class: "mine", Cells: cells("A2")}},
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
