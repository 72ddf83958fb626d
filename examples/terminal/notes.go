package main

import (
	"slices"

	"github.com/seabattle/seabattle"
)

// notes are all that an adviser knows.
type notes struct {
	chart   *seabattle.Chart
	fired   int
	salvo   int               // the shots of a turn
	advised []seabattle.Coord // the shots of this turn that await answers
	fleeing []string          // the ships that may move once the turn is over
}

func (n notes) clone() notes {
	n.chart = n.chart.Clone()
	n.advised = slices.Clone(n.advised)
	n.fleeing = slices.Clone(n.fleeing)
	return n
}

// shipCells lists the cells with one of some marks, but not the known mines and the like.
func (n *notes) shipCells(marks ...seabattle.Mark) []seabattle.Coord {
	isOtherPiece := func(at seabattle.Coord) bool { return !n.chart.At(at).Role.IsShip() }
	return slices.DeleteFunc(slices.Collect(n.chart.Cells(marks...)), isOtherPiece)
}

func (n *notes) noteShot(shot seabattle.Shot) error {
	if err := n.chart.Note(shot); err != nil {
		return err
	}
	n.fired++
	cell := n.chart.At(shot.At)
	if cell.Mark == seabattle.Vacated && !slices.Contains(n.fleeing, cell.Class) {
		n.fleeing = append(n.fleeing, cell.Class)
	}
	answered := max(slices.Index(n.advised, shot.At), 0) // another shot replaces the first
	n.advised = slices.Delete(n.advised, answered, answered+1)
	if len(n.advised) > 0 {
		return nil
	}
	return n.endTurn()
}

// endTurn drops the advice, and notes the flights that nobody is told of.
func (n *notes) endTurn() error {
	for _, class := range n.fleeing {
		if n.chart.PiecesLeft(class) == 0 {
			continue
		}
		disclosed := n.shipCells(seabattle.Intact) // any of them may have been this ship's
		if err := n.chart.NoteFlight(seabattle.Flight{Class: class, Voided: disclosed}); err != nil {
			return err
		}
	}
	n.advised = nil
	n.fleeing = nil
	return nil
}
