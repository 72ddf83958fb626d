package seabattle

import (
	"fmt"
	"strings"
)

// How a record gets from one move to the next turn, and asks the hooks on the way.

// settle finishes a move whose shots and return fire are all answered.
func (r *record) settle() {
	first, second := &r.sheets[0], &r.sheets[1]
	switch {
	case r.fault != "":
		r.void(r.fault)
	case first.ships == 0 && second.ships == 0:
		r.end(Nobody, Outcome{Reason: FleetSunk})
	case first.ships == 0:
		r.end(Nobody, Outcome{Winner: Second, Reason: FleetSunk})
	case second.ships == 0:
		r.end(Nobody, Outcome{Winner: First, Reason: FleetSunk})
	// Only a lie to a Side leaves a ship afloat on a grid with no cell left.
	case first.unfired == 0:
		r.end(Nobody, Outcome{Second, Forfeited, FalseAnswer})
	case second.unfired == 0:
		r.end(Nobody, Outcome{First, Forfeited, FalseAnswer})
	case r.v.rules.Ending == nil || !r.endByRule():
		r.advance()
	}
}

func (r *record) void(why string) {
	r.end(Nobody, Outcome{Reason: Void, Why: strings.ToValidUTF8(why, "\ufffd")})
}

func (r *record) endByRule() bool {
	verdict, nonsense := r.askEnding()
	switch {
	case nonsense != "":
		r.void(fmt.Sprintf("the end rule %q %s", hookName(r.v.rules.Ending), nonsense))
	case verdict.Over:
		r.end(Nobody, Outcome{verdict.Winner, ByRule, strings.ToValidUTF8(verdict.Why, "\ufffd")})
	}
	return r.outcome != nil
}

// advance sets the turn: disclosures first, then flights, then shots.
func (r *record) advance() {
	seq := r.moves + 1
	for ; len(r.disclosures) > 0; r.disclosures = r.disclosures[1:] {
		if owed := r.disclosures[0]; r.sheet(owed.player).undisclosed(owed.secret) > 0 {
			r.turn = Turn{Player: owed.player, Action: Disclose, Seq: seq, Secret: owed.secret}
			return
		}
	}
	for ; len(r.flights) > 0; r.flights = r.flights[1:] {
		owed := r.flights[0]
		if decks := r.sheet(owed.player).decksLeft(owed.class); decks > 0 {
			r.turn = Turn{Player: owed.player, Action: Relocate, Seq: seq, Class: r.v.className(owed.class), Decks: decks}
			return
		}
	}
	for {
		p, shots, nonsense := r.askTurns()
		if nonsense != "" {
			r.void(fmt.Sprintf("the turn rule %q %s", hookName(r.v.rules.Turns), nonsense))
			return
		}
		if r.missed[p.index()] == 0 {
			r.turn = Turn{Player: p, Action: Shoot, Seq: seq, Shots: min(shots, int(r.sheet(p.Opponent()).unfired))}
			return
		}
		r.missed[p.index()]--
		r.last = Volley{Player: p, EndsTurn: true}
		r.log.addBare(MissedTurn, p)
	}
}

// The ask methods run a hook, and say what was wrong with its decision, if anything.

func (r *record) askTurns() (p Player, shots int, nonsense string) {
	defer func() {
		if shots == 0 && nonsense == "" { // spares every shot the call to recover
			nonsense = panicked(recover())
		}
	}()
	switch p, shots = r.v.rules.Turns.NextTurn(Record{r}); {
	case !p.seated():
		nonsense = fmt.Sprintf("gave the turn to %v", p)
	case shots < 1:
		nonsense = fmt.Sprintf("gave %d shots", shots)
	}
	return p, shots, nonsense
}

func (r *record) askEffect(effect Effect, shooter Player, hit Shot) (reaction Reaction, nonsense string) {
	defer catch(&nonsense)
	switch reaction = effect.React(Record{r}, shooter, hit); {
	case reaction.MissTurns < 0 || reaction.MissTurns > maxMissedTurns:
		nonsense = fmt.Sprintf("asked for %d missed turns", reaction.MissTurns)
	case reaction.Disclose != 0 && !secretNames.Has(reaction.Disclose):
		nonsense = fmt.Sprintf("asked for %v", reaction.Disclose)
	}
	return reaction, nonsense
}

func (r *record) askEnding() (verdict Verdict, nonsense string) {
	defer catch(&nonsense)
	if verdict = r.v.rules.Ending.Judge(Record{r}); verdict.Over && !playerNames.Has(verdict.Winner) {
		nonsense = fmt.Sprintf("gave the game to %v", verdict.Winner)
	}
	return verdict, nonsense
}

// catch turns a hook's panic into nonsense: half a move must never be left behind.
func catch(nonsense *string) {
	if failure := recover(); failure != nil {
		*nonsense = panicked(failure)
	}
}

func panicked(failure any) string { return fmt.Sprintf("panicked: %v", failure) }
