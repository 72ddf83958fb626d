// Package review goes through one player's moves after a game, and tells luck from skill.
//
// [Game] gives each move a [MoveReview]: its chance, the expert's choice, a [Grade] with
// its [Reason], and its luck. It uses only what the player knew at the time, so a
// good shot that missed is still good. [Luck] gives the luck alone, in less time.
//
// Luck is counted in shots. Against fleets that are placed uniformly it averages zero,
// whoever shoots. So the shots that a player fired, plus their luck, is a measure of
// skill that needs fewer games than the shots alone.
//
// The words of a review are phrases of a [render.Language], under "review.".
package review
