// Package review grades each move of one player, and measures how lucky that player was.
//
// [Game] returns a [MoveReview] for each move: its chance of a hit, the expert bot's move, a
// [Grade] with a [Reason], and its luck. It uses only what the player knew at the time, so a good
// shot that missed is still graded as good. [Luck] computes only the luck, and is faster.
//
// Luck is counted in shots. Against fleets that are placed uniformly at random, its average is zero
// for any shooter. So you can measure skill as the number of shots plus the luck. That needs fewer
// games than the number of shots alone.
//
// The texts of a review are phrases of a [render.Language], whose keys start with "review.".
package review
