package main

import (
	"bytes"
	"errors"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
	"github.com/seabattle/seabattle/room"
)

const fleet = "A1-D1, F1-H1, A3-C3, E3-F3, H3-I3, A5-B5, D5, F5, H5, J5"

// A chat is a folder with a database and pictures. Each message is a run of its own.
type chat struct {
	*testing.T
	database, pictures string
}

func newChat(t *testing.T) chat {
	folder := t.TempDir()
	return chat{t, filepath.Join(folder, "a chat?.db"), filepath.Join(folder, "pictures")}
}

// send checks that the answer to a line holds each of the texts.
func (c chat) send(line string, want ...string) string {
	c.Helper()
	var out strings.Builder
	if err := runConsole(c.Context(), c.database, c.pictures, strings.NewReader(line), &out); err != nil {
		c.Fatal(err)
	}
	for _, text := range want {
		if !strings.Contains(out.String(), text) {
			c.Fatalf("%.80s: there is no %q in\n%s", line, text, &out)
		}
	}
	return out.String()
}

func (c chat) open() handler {
	db := seabattle.Must(openStore(c.Context(), c.database))
	c.Cleanup(func() { db.Close() })
	return handler{db, seabattle.Must(readPhrases())}
}

// room loads the room that Ann sits in.
func (c chat) room() *room.Room {
	return seabattle.Must(c.open().load(c.Context(), "Ann")).room
}

func (c chat) dump() map[string]record {
	records := map[string]record{}
	rows := seabattle.Must(c.open().db.Query(`SELECT key, revision, data FROM records`))
	for rows.Next() {
		var r record
		seabattle.Must(0, rows.Scan(&r.key, &r.revision, &r.data))
		records[r.key] = r
	}
	return seabattle.Must(records, rows.Err())
}

// begin starts a game of Ann and Bob with one fleet, and returns them in the order of their turns.
func (c chat) begin() (first, second string) {
	c.send("Ann: /invite", "Place your fleet.")
	c.send("Bob: /join Ann", "@Bob")
	for _, name := range []string{"Ann", "Bob"} {
		if answer := c.send(name+": /place "+fleet, "🚢🚢🚢🚢🟦"); strings.Count(answer, "@") != 1 {
			c.Fatalf("the other player hears of the placing:\n%s", answer)
		}
	}
	c.send("Ann: /ready")
	c.send("Bob: /ready", "@Ann", "@Bob", "Your shot.")
	if c.room().Player(room.Host) == seabattle.First {
		return "Ann", "Bob"
	}
	return "Bob", "Ann"
}

func TestTwoPeopleEachReadTheirOwnLanguageAndScheme(t *testing.T) {
	c := newChat(t)
	first, second := c.begin()
	c.send(second + ": /lang ru")
	c.send(second+": /scheme cyrillic", "1=А 2=Б")
	c.send(second+": а1", "не ваш ход")
	answer := c.send(first+": I will try bravo one 😀", "You fire at B1: hit.", "Б1", "🔥")
	if strings.Contains(answer, "🚢") {
		t.Errorf("a ship shows in the enemy's waters:\n%s", answer)
	}
	pictures := regexp.MustCompile(`(?m)^\[(.*)\]$`).FindAllStringSubmatch(answer, -1)
	if len(pictures) != 2 {
		t.Fatalf("want a picture for each:\n%s", answer)
	}
	for _, picture := range pictures {
		seabattle.Must(png.Decode(bytes.NewReader(seabattle.Must(os.ReadFile(picture[1])))))
	}
	c.send(first+": /hint", "🟥")
	c.send(first+": /resign", "Вы победили")
	c.send(first+": /rematch", "реванш")
	c.send(second+": /rematch", "Place your fleet.", "Расставьте флот.")
}

func TestAWholeGameAgainstTheComputer(t *testing.T) {
	c := newChat(t)
	c.send("Ann: /play", "🚢", "Ready?")
	c.send("Ann: /ready", "Your shot.")
	r := c.room()
	computer := r.Player(room.Guest)
	for _, piece := range r.Game().View(computer).Pieces(computer) {
		for _, at := range piece.Cells {
			c.send("Ann: "+at.String(), "You fire at "+at.String())
		}
	}
	c.send("Ann: /board", "You win!")
}

func TestEveryPresetCanBePlayed(t *testing.T) {
	for _, v := range slices.Concat(seabattle.Presets(), seabattle.HousePresets()) {
		c := newChat(t)
		c.send("Ann: /play " + v.Name() + "\nAnn: /ready")
		r := c.room()
		view := r.Game().View(r.Player(room.Host))
		if _, err := view.Preview(view.Turn().Use("sonar", seabattle.MustParseCoord("E5"))); err == nil {
			c.send("Ann: sonar E5", "D4–F6")
		} else if turn := view.Turn(); turn.Action == seabattle.Shoot {
			c.send("Ann: "+seabattle.Latin.FormatCoords(view.Allowed()[:turn.Shots]...), "You fire")
		} else {
			c.send("Ann: stay", ".png]")
		}
	}
}

func TestSmallTalkAndMistakesGetHelpAndChangeNothing(t *testing.T) {
	c := newChat(t)
	first, second := c.begin()
	before := c.dump()
	for line, want := range map[string]string{
		first + "#1: good game":                     "To fire, name a cell.",
		first + "#2: give me a 5 minute break":      "Your shot.",
		first + "#3: not B3, B4":                    "B4",
		first + "#4: B11":                           "off the board",
		first + "#5: /play":                         "or /resign",
		first + "#6: /random":                       "no longer",
		first + "#7: /lang xx":                      `"xx"`,
		first + "#8: " + strings.Repeat("ha ", 1e5): "@" + first,
		first + "#9: /board":                        "Enemy waters",
		second + "#1: B3":                           "not your turn",
		"Eve#1: B3":                                 "/play the computer",
		"Eve#2: /join Ann":                          "seat",
		"Eve#3: /join Nobody":                       "Nobody of that name",
		"Eve#4: /play chess":                        "chess",
		"Eve\x1b[2J: hello":                         "@Eve\ufffd[2J",
		"hello":                                     "Start with your name",
	} {
		c.send(line, want)
		if !reflect.DeepEqual(c.dump(), before) {
			t.Fatalf("%.80s changed the database", line)
		}
	}
}

func TestARepeatedMessageIsNotPlayedInTheNextGame(t *testing.T) {
	c := newChat(t)
	c.send("Ann: /play\nAnn: /ready\nAnn#1: B3", "You fire at B3")
	c.send("Ann: /resign\nAnn#2: /play\nAnn: /ready", "Your shot.")
	before := c.dump()
	c.send("Ann#1: B3", "done already")
	c.send("Ann#2: /play", "done already")
	if !reflect.DeepEqual(c.dump(), before) {
		t.Error("the database changed")
	}
}

func TestNobodyIsLeftToPlayAgainstAnEmptySeat(t *testing.T) {
	c := newChat(t)
	c.send("Eve: /invite\nAnn: /invite")
	c.send("Bob: /join Ann", "@Ann\nBob has joined.")
	c.send("Bob: /random\nBob: /ready")
	before := c.dump()
	for _, line := range []string{"Bob: /play", "Bob: /invite", "Bob: /join Eve", "Ann: /play"} {
		c.send(line, "/cancel")
		if !reflect.DeepEqual(c.dump(), before) {
			t.Fatalf("%s changed the database", line)
		}
	}
	if answer := c.send("Bob: /cancel", "@Ann"); strings.Count(answer, "called off") != 2 {
		t.Errorf("both must hear of it:\n%s", answer)
	}
	c.send("Bob: /rematch", "Bob offers a rematch.")
	c.send("Bob: /play", "Ready?")
	c.send("Ann: /rematch", "no opponent here")
	c.send("Ann: /play", "Ready?")
}

func TestAJoinAndTheHostsLeavingCannotBothSucceed(t *testing.T) {
	c := newChat(t)
	c.send("Ann: /invite")
	bob := seabattle.Must(c.open().load(c.Context(), "Bob"))
	seabattle.Must(bob.change(c.Context(), message{text: "/join Ann"}))
	c.send("Ann: /play")
	if err := bob.save(c.Context(), record{key: "receipt"}); !errors.Is(err, errConflict) {
		t.Errorf("got %v, want a conflict", err)
	}
}

func TestAUserWithNoRoomIsRefusedInTheirLanguage(t *testing.T) {
	c := newChat(t)
	phrases := seabattle.Must(readPhrases())
	for _, language := range []render.Language{render.Russian, render.Greek} {
		for key := range phrases[render.English] {
			if phrases[language][key] == "" {
				t.Errorf("%s has no %s", language, key)
			}
		}
		c.send("Eve: /lang " + language.String())
		c.send("Eve: /join Nobody", phrases[language]["error.no-offer"])
		c.send("Eve: /play foo", phrases[language]["error.argument"])
		c.send("Eve: /lang xx", phrases[language]["error.argument"])
	}
}

func TestALargeBoardIsSentAsAPictureAlone(t *testing.T) {
	answer := newChat(t).send("Ann: /play carrier", "Ready?", ".png]")
	if strings.Contains(answer, "🟦") {
		t.Errorf("a grid of 15×15 is sent as emoji:\n%s", answer)
	}
}

func TestABrokenRoomStopsNoOtherGame(t *testing.T) {
	c := newChat(t)
	c.send("Ann: /play")
	seabattle.Must(c.open().db.Exec(`UPDATE records SET data = '{' WHERE key LIKE 'room/%'`))
	c.send("Ann: /ready\nBob: /play", "Something went wrong", "Ready?")
}

func TestNobodyCanJoinThemselves(t *testing.T) {
	c := newChat(t)
	c.send("Bob: /invite\nAnn: /join Bob\nAnn: /cancel")
	before := c.dump()
	refusal := room.Phrases(render.English)["error.own-room"]
	for _, line := range []string{"Ann: /join Ann", "Bob: /join Bob"} {
		c.send(line, "\n"+refusal+"\n\n")
		if !reflect.DeepEqual(c.dump(), before) {
			t.Fatalf("%s changed the database", line)
		}
	}
}

func TestAMessageThatAlwaysConflictsStopsNoOther(t *testing.T) {
	c := newChat(t)
	seabattle.Must(c.open().db.Exec(`CREATE TRIGGER conflict BEFORE INSERT ON records
		WHEN NEW.key = 'user/Ann' BEGIN SELECT RAISE(IGNORE); END`))
	c.send("Ann: /invite\nBob: /invite", "@Ann\nSomething went wrong", "Place your fleet.")
}
