package main

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/room"
)

// testdata/v1 holds saves that the first release wrote, and in links.json what
// it showed on each of their links. Never rewrite those files.
type shownLink struct {
	Token  string
	Screen shown
}

type shown struct {
	Phase                room.Phase
	Title, Invite, Watch string
	Columns, Log         []string
	Seated, Invited      bool
	Task                 *room.ScreenTask
	Sides                [2]shownSide
}

type shownSide struct {
	Name, Bot              string
	Vacant, Ready, Rematch bool
	Afloat                 int
	Cells                  []string
}

func summarise(s screen) shown {
	sum := shown{
		Phase:   s.Phase,
		Title:   s.Title,
		Invite:  s.Invite,
		Watch:   s.Watch,
		Columns: s.Columns,
		Log:     []string{},
		Seated:  s.Seated,
		Invited: s.Invited,
		Task:    s.Task,
	}
	for _, line := range s.Log {
		sum.Log = append(sum.Log, line.Text)
	}
	for i, side := range s.Sides {
		sum.Sides[i] = shownSide{side.Name, side.Bot, side.Vacant, side.Ready, side.Rematch, side.ShipsLeft, nil}
		for _, row := range side.Cells {
			sum.Sides[i].Cells = append(sum.Sides[i].Cells, summariseRow(row))
		}
	}
	return sum
}

// summariseRow writes three letters of each mark, or a dot for an unknown cell.
func summariseRow(row []room.ScreenCell) string {
	var marks []string
	for _, c := range row {
		if c.Mark == seabattle.Unknown {
			marks = append(marks, ".")
		} else {
			marks = append(marks, c.Mark.String()[:3])
		}
	}
	return strings.Join(marks, " ")
}

func neverExpiring(c *config) { c.idle = math.MaxInt64 }

func version1Site(t *testing.T) (*site, map[string]shownLink) {
	dir := t.TempDir()
	seabattle.Must(0, os.CopyFS(dir, os.DirFS("testdata/v1")))
	s := newSite(t, savingTo(dir), neverExpiring)
	links := fromJSON[map[string]shownLink](string(seabattle.Must(os.ReadFile(filepath.Join(dir, "links.json")))))
	await(s.listen(links["bot-placing host"].Token), func(s screen) bool { return s.Sides[1].Ready })
	return s, links
}

func TestVersion1SavesAndLinksOpen(t *testing.T) {
	s, links := version1Site(t)
	testutil.Same(t, "the number of links", len(links), 19)
	for _, table := range s.all() {
		seabattle.Must(0, table.save())
	}
	restarted := newSite(t, savingTo(s.dir), neverExpiring)
	for name, link := range links {
		testutil.Same(t, name, summarise(s.screen(link.Token)), link.Screen)
		testutil.Same(t, name+", saved again", summarise(restarted.screen(link.Token)), link.Screen)
	}
}

func TestVersion1GamesGoOn(t *testing.T) {
	s, links := version1Site(t)
	guest := s.join(links["vacant invite"].Token)
	s.deploy(guest)
	s.do(guest, "move", shot(1, "A1"))

	s.do(links["over host"].Token, "rematch", "")
	testutil.Same(t, "the phase after the second offer", s.screen(links["over guest"].Token).Phase, room.Placing)

	host := links["bot host"].Token
	next := s.listen(host)
	before := await(next, myTurn)
	s.do(host, "move", someMove(before))
	testutil.Same(t, "the move awaited", await(next, myTurn).Task.Seq, before.Task.Seq+2)
}

func TestADamagedVersion1SaveIsReportedAndSkipped(t *testing.T) {
	s, links := version1Site(t)
	host := links["playing host"]
	guest := links["playing guest"]
	checkDamage(t, s, host.Screen.Watch, links["over host"].Token, []damage{
		{`"first A1"`, `"second A1"`, "game: "},
		{`"preset":"classic"`, `"preset":"chess"`, "no preset"},
		{`"preset":"classic"`, `"preset":"salvo"`, "rules are not"},
		{host.Token, "short", "too short"},
		{host.Token, guest.Token, "cannot also be the guest"},
		{`"touched":"[^"]*"`, `"touched":null`, "is missing"},
		{`(?s)"ready":true(}\].*),"game":.*`, `"ready":false$1}`, "first seat: pieces are missing"},
		{`"ready":true`, `"ready":true,"pieces":[{"cells":["Z9"]}]`, "first seat: "},
	})
}
