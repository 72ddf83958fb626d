package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func (s *site) hand(token string, step handStep) hand {
	s.Helper()
	return fromJSON[hand](s.do(token, "hand", toJSON(step)))
}

func cell(name string) *seabattle.Coord { return &coords(name)[0] }

// decks lists the cells of a player's own pieces.
func (s *site) decks(token string) (cells []seabattle.Coord) {
	for _, row := range s.screen(token).Sides[0].Cells {
		for _, c := range row {
			if c.Mark == seabattle.Intact {
				cells = append(cells, c.At)
			}
		}
	}
	return cells
}

func TestAClickThatIsSentTwicePlacesOnce(t *testing.T) {
	s := newSite(t)
	host := s.order(order{variantName: classic})
	click := handStep{State: s.hand(host, handStep{}).State, Click: cell("A1")}
	first := s.hand(host, click)
	testutil.Same(t, "the second answer", s.hand(host, click), first)
	testutil.Same(t, "the decks", s.decks(host), coords("A1", "B1", "C1", "D1"))
}

func TestANewHandHasItsOutline(t *testing.T) {
	s := newSite(t)
	held := s.hand(s.order(order{variantName: classic}), handStep{Point: cell("A1")})
	testutil.Same(t, "the outline", held.Outline, &outline{Cells: coords("A1", "B1", "C1", "D1")})
}

func TestARefusedClickGivesTheOutlineAndTheReason(t *testing.T) {
	s := newSite(t)
	host := s.order(order{variantName: classic})
	refused := s.hand(host, handStep{State: s.hand(host, handStep{}).State, Click: cell("I1")}).Outline
	testutil.Same(t, "the outline", refused.Cells, coords("I1", "J1"))
	testutil.Same(t, refused.Refusal+" names the edge", strings.Contains(refused.Refusal, "off the board"), true)
	testutil.Same(t, "the decks", s.decks(host), nil)
}

func TestTheHandHoldsTheShapeThatItNames(t *testing.T) {
	s := newSite(t, withRulesFiles)
	for _, preset := range []string{"bent", "planes", "paper-salvo"} {
		host := s.order(order{variantName: variantName{Preset: preset}})
		held := s.hand(host, handStep{})
		for i, shape := range s.screen(host).ToPlace[0].Shapes {
			held = s.hand(host, handStep{State: held.State, Shape: &i, Point: cell("E5")})
			var cells []seabattle.Coord
			across := held.Outline.Cells[0].Col - shape[0][0]
			down := held.Outline.Cells[0].Row - shape[0][1]
			for _, offset := range shape {
				cells = append(cells, seabattle.Coord{Col: offset[0] + across, Row: offset[1] + down})
			}
			if held.Shape != i || !slices.Equal(cells, held.Outline.Cells) {
				t.Errorf("%s: shape %d is %v, and the hand is %s", preset, i, shape, toJSON(held))
			}
			if preset == "planes" {
				testutil.Same(t, "the head", held.Outline.Cells[held.Vital[i]], held.Outline.Vital[0])
			}
		}
	}
}
