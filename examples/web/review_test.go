package main

import (
	"net/http"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestAReviewIsForAPlayerAfterTheGame(t *testing.T) {
	s := newSite(t)
	l := s.battle()
	s.do(l.host, "move", shot(1, "A1"))
	s.do(l.host, "move", shot(2, "B1"))
	reviewPath := "games/" + l.host + "/review"
	s.refused(s.get(reviewPath), http.StatusConflict, "not over")
	s.refused(s.get(reviewPath+"/1"), http.StatusConflict, "not over")

	s.do(l.guest, "move", resignation)
	testutil.Same(t, "the moves", len(fromJSON[reviewPage](s.get(reviewPath).Body).Moves), 2)
	row := fromJSON[position](s.get(reviewPath + "/2").Body).Sides[1].Cells[0]
	marks := []seabattle.Mark{row[0].Mark, row[1].Mark}
	testutil.Same(t, "A1 and B1 before the second shot", marks, []seabattle.Mark{seabattle.Wounded, seabattle.Intact})
	s.refused(s.get(reviewPath+"/9"), http.StatusBadRequest, "no move")
	s.refused(s.get("games/"+l.watch+"/review"), http.StatusForbidden, "spectator")

	s.do(l.host, "rematch", "")
	s.do(l.guest, "rematch", "")
	s.refused(s.get(reviewPath), http.StatusConflict, "not over")
}
