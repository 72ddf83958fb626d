package browsertest

import (
	"slices"
	"testing"
)

func TestManyGamesDoNotBuryTheMenu(t *testing.T) {
	const games = 5
	s := startServer(t)
	p := s.open(short, s.url())
	for range games {
		p.start("classic", "hunter", "")
		p.click("h1 a")
	}
	p.says("#more-games summary", "2")
	p.inSight("#games > ul a", "[name=bot]", "#start")
	p.look("many-games")

	p.click("#more-games summary")
	rows := value[[]string](p, `$$("#games a").map((a) => a.innerText)`)
	slices.Sort(rows)
	same(t, "rows that differ", games, len(slices.Compact(rows)))

	p.click("#games button")
	p.click("#no")
	p.confirm("#games button")
	p.awaitCount("#games a", games-1)
	p.reload()
	p.see("#games")
	same(t, "games after a reload", games-1, p.count("#games a"))
}

func TestTheListShowsAWaitingRematch(t *testing.T) {
	_, host, guest := friends(t, "classic")
	deploy(host, guest)
	guest.confirm("#resign")
	guest.click("#rematch")
	host.see("#accept")
	host.click("h1 a")
	host.says("#games .urgent", "offers a rematch")
}
