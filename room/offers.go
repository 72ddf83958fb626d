package room

import "github.com/seabattle/seabattle"

// Proposal is an offer that waits for an answer, or has just been declined. The zero Proposal
// means that there is no offer.
type Proposal struct {
	Offer    Offer `json:"offer"`
	By       Seat  `json:"by"`
	Declined bool  `json:"declined,omitzero"`
}

func (p Proposal) openFrom(s Seat) bool { return p.By == s && !p.Declined }

// Offer proposes a draw or a rematch. If the other player has made the same offer, Offer
// accepts it. An offer of a draw ends when the other player moves. In a rematch the player who
// was second fires first, unless the last game was canceled. A computer accepts a rematch and
// declines a draw.
func (r *Room) Offer(req Request, offer Offer) error {
	return r.act(req, func(r *Room, by Seat) error {
		if err := r.mayOffer(offer); err != nil {
			return err
		}
		againstBot := r.seat(by.Other()).Bot != ""
		if r.offer.openFrom(by.Other()) || againstBot && offer == Rematch {
			r.agree(offer)
			return nil
		}
		proposal := Proposal{Offer: offer, By: by, Declined: againstBot}
		if r.offer == proposal {
			return errUnchanged
		}
		r.offer = proposal
		return nil
	})
}

// Accept agrees to the other player's offer.
func (r *Room) Accept(req Request) error {
	return r.act(req, func(r *Room, by Seat) error {
		if !r.offer.openFrom(by.Other()) {
			return refuse(ErrNoOffer)
		}
		r.agree(r.offer.Offer)
		return nil
	})
}

// Decline rejects the other player's offer.
func (r *Room) Decline(req Request) error {
	return r.act(req, func(r *Room, by Seat) error {
		if !r.offer.openFrom(by.Other()) {
			return refuse(ErrNoOffer)
		}
		r.offer.Declined = true
		return nil
	})
}

// Withdraw takes back the user's own offer.
func (r *Room) Withdraw(req Request) error {
	return r.act(req, func(r *Room, by Seat) error {
		if !r.offer.openFrom(by) {
			return refuse(ErrNoOffer)
		}
		r.offer = Proposal{}
		return nil
	})
}

func (r *Room) mayOffer(offer Offer) error {
	switch {
	case offer == Draw:
		return r.mustBePlaying()
	case offer != Rematch:
		return refuseField(seabattle.ErrArgument, "offer", "there is no %v", offer)
	case r.Phase() != Over:
		return refuse(seabattle.ErrNotOver)
	case r.seat(Guest).vacant():
		return refuse(ErrNoOpponent)
	}
	return nil
}

// agree carries out an offer that mayOffer has passed.
func (r *Room) agree(offer Offer) {
	switch offer {
	case Draw:
		r.end(Result{Ending: AgreedDraw})
	case Rematch:
		r.nextRound()
	}
}
