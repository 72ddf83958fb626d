package room

import "github.com/seabattle/seabattle"

// Permissions says which of the reader's requests would succeed, so that a front end can show
// only the buttons that work.
type Permissions struct {
	Join         bool `json:"join,omitzero"`
	Reopen       bool `json:"reopen,omitzero"`
	Arrange      bool `json:"arrange,omitzero"` // Place, Remove, PlaceRandom and SetPieces
	Undo         bool `json:"undo,omitzero"`
	Ready        bool `json:"ready,omitzero"`
	Play         bool `json:"play,omitzero"` // it is the reader's turn
	Resign       bool `json:"resign,omitzero"`
	OfferDraw    bool `json:"offerDraw,omitzero"`
	OfferRematch bool `json:"offerRematch,omitzero"`
	Accept       bool `json:"accept,omitzero"` // or Decline
	Withdraw     bool `json:"withdraw,omitzero"`
	Cancel       bool `json:"cancel,omitzero"`
	Claim        bool `json:"claim,omitzero"`
}

func (r *Room) permissions(me Seat, board *seabattle.Board, ground Ending) Permissions {
	phase := r.Phase()
	arrange := r.mayArrange(me) == nil
	answer := r.offer.openFrom(me.Other())
	withdraw := r.offer.openFrom(me)
	guestIsPlacing := phase == Placing && !r.seat(Guest).vacant()
	return Permissions{
		Reopen:       me == Host && (phase == Over || guestIsPlacing),
		Arrange:      arrange,
		Undo:         arrange && len(r.seat(me).Undo) > 0,
		Ready:        arrange && len(board.Missing()) == 0,
		Play:         phase == Playing && r.awaits(me),
		Resign:       phase == Playing,
		OfferDraw:    !answer && !withdraw && r.mayOffer(Draw) == nil,
		OfferRematch: !answer && !withdraw && r.mayOffer(Rematch) == nil,
		Accept:       answer,
		Withdraw:     withdraw,
		Cancel:       r.mayCancel(ground) == nil,
		Claim:        ground != 0,
	}
}
