package bot

import "github.com/seabattle/seabattle"

// BalanceReport is what [Balance.Measure] found.
type BalanceReport struct {
	// Seats is the score between the equal players, by seat: Wins[0] is First's.
	// Its WinRate is the first seat's share, which is 0.5 in a fair variant.
	Seats Score `json:"seats"`
	// FirstWins, SecondWins and Draws are the shares of those games.
	FirstWins  Interval `json:"firstWins"`
	SecondWins Interval `json:"secondWins"`
	Draws      Interval `json:"draws"`
	// Endings counts those games by how they ended, such as by a rule.
	Endings map[seabattle.Reason]int `json:"endings"`
	// RuleEndings counts those that a rule ended by the outcome's Why, such as
	// [seabattle.OutOfTurns].
	RuleEndings map[string]int `json:"ruleEndings,omitempty"`

	// Moves is the mean length of those games, in moves of both players. A salvo
	// is one move, a missed turn is none, and the move of a ship by an ability is two.
	Moves Interval `json:"moves"`
	// GamesByMoves counts the games of each length, for a histogram.
	GamesByMoves map[int]int `json:"gamesByMoves"`

	// Better is the score of the better player, who has Wins[0]. If that player
	// played no games, Better, ShipsAhead and PointsAhead are zero values.
	Better Score `json:"better"`
	// ShipsAhead is how many more ships the better player sinks than loses in a game.
	ShipsAhead Interval `json:"shipsAhead"`
	// PointsAhead is the same for the score: see [seabattle.View.Score].
	PointsAhead Interval `json:"pointsAhead"`

	// Abilities has the variant's abilities, in its order.
	Abilities []AbilityUse `json:"abilities,omitempty"`
}

// AbilityUse is how many times a player uses an ability in a game, on average.
// Of the built-in levels, only Random and Expert use abilities.
type AbilityUse struct {
	Name     string   `json:"name"`
	ByEqual  Interval `json:"byEqual"`  // by each of the equal players
	ByBetter Interval `json:"byBetter"` // by the better player
}

// balanceSums adds up the games of a Balance.
type balanceSums struct {
	seats, better Score
	endings       map[seabattle.Reason]int
	ruleEndings   map[string]int
	gamesByMoves  map[int]int
	moves         tally
	shipsAhead    tally
	pointsAhead   tally
	abilities     []abilitySums
	anyShotFired  bool // by the equal players
}

type abilitySums struct {
	name   string
	both   tally // the two equal players together, since they are not independent
	better tally
}

func newBalanceSums(v *seabattle.Variant) *balanceSums {
	s := &balanceSums{
		endings:      map[seabattle.Reason]int{},
		ruleEndings:  map[string]int{},
		gamesByMoves: map[int]int{},
	}
	for _, ability := range v.Abilities() {
		s.abilities = append(s.abilities, abilitySums{name: ability.Name})
	}
	return s
}

// addEqual counts a game between the equal players.
func (s *balanceSums) addEqual(_ int, g *seabattle.Game) {
	s.seats.add(seabattle.First, g)
	outcome, _ := g.Outcome()
	s.endings[outcome.Reason]++
	if outcome.Reason == seabattle.ByRule {
		s.ruleEndings[outcome.Why]++
	}
	moves, uses := countMoves(g)
	s.moves.add(float64(moves))
	s.anyShotFired = s.anyShotFired || hasShot(g)
	s.gamesByMoves[moves]++
	for i := range s.abilities {
		a := &s.abilities[i]
		a.both.add(float64(uses[abilityOf{seabattle.First, a.name}] + uses[abilityOf{seabattle.Second, a.name}]))
	}
}

// addUnequal counts game n of the match in which the better player is Bots[0].
func (s *balanceSums) addUnequal(n int, g *seabattle.Game) {
	seat := seatOfBot0(n)
	s.better.add(seat, g)
	view := g.View(seabattle.Nobody)
	s.shipsAhead.add(float64(shipsLost(view, seat.Opponent()) - shipsLost(view, seat)))
	s.pointsAhead.add(float64(view.Score(seat) - view.Score(seat.Opponent())))
	_, uses := countMoves(g)
	for i := range s.abilities {
		a := &s.abilities[i]
		a.better.add(float64(uses[abilityOf{seat, a.name}]))
	}
}

func (s *balanceSums) report() BalanceReport {
	r := BalanceReport{
		Seats:        s.seats,
		FirstWins:    shareOf(float64(s.seats.Wins[0]), s.seats.Games),
		SecondWins:   shareOf(float64(s.seats.Wins[1]), s.seats.Games),
		Draws:        shareOf(float64(s.seats.Draws), s.seats.Games),
		Endings:      s.endings,
		RuleEndings:  s.ruleEndings,
		Moves:        s.moves.interval(),
		GamesByMoves: s.gamesByMoves,
		Better:       s.better,
		ShipsAhead:   s.shipsAhead.interval(),
		PointsAhead:  s.pointsAhead.interval(),
	}
	for _, a := range s.abilities {
		both := a.both.interval()
		each := Interval{Value: both.Value / 2, Low: both.Low / 2, High: both.High / 2, Games: both.Games}
		r.Abilities = append(r.Abilities, AbilityUse{Name: a.name, ByEqual: each, ByBetter: a.better.interval()})
	}
	return r
}

// abilityOf is one player's ability.
type abilityOf struct {
	player seabattle.Player
	name   string
}

// countMoves counts the moves of a game, and those that used each ability.
func countMoves(g *seabattle.Game) (moves int, uses map[abilityOf]int) {
	uses = map[abilityOf]int{}
	for e := range g.Events() {
		moves = e.Seq
		if e.Kind == seabattle.Used {
			uses[abilityOf{e.Player, e.Ability}]++
		}
	}
	return moves, uses
}

func hasShot(g *seabattle.Game) bool {
	for e := range g.Events() {
		if e.Kind == seabattle.Fired {
			return true
		}
	}
	return false
}

func shipsLost(view seabattle.View, owner seabattle.Player) int {
	chart := view.ChartOf(owner)
	return seabattle.NewChart(chart.Variant()).ShipsLeft() - chart.ShipsLeft()
}
