package main

import (
	"reflect"
	"strings"
	"testing"

	"github.com/go-telegram/bot/models"

	"github.com/seabattle/seabattle"
)

var (
	ann      = models.User{ID: 101, FirstName: "Ann"}
	otherAnn = models.User{ID: 102, FirstName: "Ann"}
)

func wantText(t *testing.T, got sent, want string) {
	t.Helper()
	if !strings.Contains(got.text, want) {
		t.Fatalf("there is no %q in %+v", want, got)
	}
}

func TestTelegram_PlacesAndFiresByButtons(t *testing.T) {
	m := newMockTelegram(t)
	last := m.say(ann, "/start")
	for _, label := range []string{"Play the computer", "Clear", "↻", "J", "J1"} {
		last = m.press(ann, last, label)
	}
	board := seabattle.Must(m.open().load(t.Context(), "telegram:101")).snapshot().Board
	if got := strings.TrimSpace(board.String()); got != "battleship: J1-J4" {
		t.Errorf("the board is %q", got)
	}
	ready := m.press(ann, m.press(ann, last, "Random"), "Ready")
	column := m.press(ann, ready, "C")
	if column[0].method != "editMessageReplyMarkup" {
		t.Errorf("choosing a column sent %+v", column)
	}
	fired := lastTo(ann, m.press(ann, column, "C3"))
	wantText(t, fired, "C3")
	if fired.method != "sendPhoto" {
		t.Errorf("a move was answered by %s", fired.method)
	}

	before := m.dump()
	wantText(t, lastTo(ann, m.press(ann, column, "C4")), "earlier point")
	if !reflect.DeepEqual(m.dump(), before) {
		t.Error("an old button changed the database")
	}
}

func TestTelegram_ButtonsAreInTheReadersLanguageAndScheme(t *testing.T) {
	m := newMockTelegram(t)
	for _, text := range []string{"/lang ru", "/scheme cyrillic", "/play"} {
		m.say(ann, text)
	}
	last := m.say(ann, "/clear")
	for _, label := range []string{"крейсер", "Б", "Б2"} {
		last = m.press(ann, last, label)
	}
	board := seabattle.Must(m.open().load(t.Context(), "telegram:101")).snapshot().Board
	if got := strings.TrimSpace(board.String()); got != "cruiser: B2-D2" {
		t.Errorf("the board is %q", got)
	}
}

func TestTelegram_AButtonOfAnEarlierGameDoesNothing(t *testing.T) {
	m := newMockTelegram(t)
	m.say(ann, "/play")
	old := m.press(ann, m.say(ann, "/clear"), "A")
	m.say(ann, "/play")
	m.say(ann, "/clear")
	wantText(t, lastTo(ann, m.press(ann, old, "A1")), "earlier point")
}

func TestTelegram_KeepsAUsersIDApartFromTheirName(t *testing.T) {
	m := newMockTelegram(t)
	_, code, _ := strings.Cut(lastTo(ann, m.say(ann, "/invite")).text, "/join ")
	for _, guess := range []string{"Ann", "telegram:101", "101"} {
		wantText(t, lastTo(otherAnn, m.say(otherAnn, "/join "+guess)), "Nobody of that name")
	}
	wantText(t, lastTo(ann, m.say(ann, "/join "+code)), "your own game")
	wantText(t, lastTo(ann, m.say(otherAnn, "/join "+code)), "Ann (2) has joined.")
}

func TestTelegram_ANameStaysText(t *testing.T) {
	m := newMockTelegram(t)
	_, code, _ := strings.Cut(lastTo(ann, m.say(ann, "/invite")).text, "/join ")
	eve := models.User{ID: 103, FirstName: "/resign @eve a.com " + strings.Repeat("😀", 45)}
	wantText(t, lastTo(ann, m.say(eve, "/join "+code)), "resign eve a com 😀")
}

func TestTelegram_InAGroup(t *testing.T) {
	m := newMockTelegram(t)
	inGroup := func(text string) []sent {
		update := m.text(ann, text)
		update.Message.Chat = models.Chat{ID: -5, Type: models.ChatTypeGroup}
		return m.deliver(update)
	}
	for _, text := range []string{"/play@OtherBot", "B3 was a good shot"} {
		if all := inGroup(text); all != nil {
			t.Errorf("%q got %+v", text, all)
		}
	}
	all := inGroup("/play@seabot mines")
	if len(all) != 1 || all[0].chat != "101" {
		t.Errorf("the fleet must go to the private chat alone: %+v", all)
	}
	if name := seabattle.Must(m.open().load(t.Context(), "telegram:101")).room.Variant().Name(); name != "mines" {
		t.Errorf("the game is %s", name)
	}
}

func TestTelegram_ARepeatedUpdateIsPlayedOnce(t *testing.T) {
	m := newMockTelegram(t)
	m.say(ann, "/play")
	update := m.text(ann, "/random")
	m.deliver(update)
	before := m.dump()
	wantText(t, lastTo(ann, m.deliver(update)), "done already")
	if !reflect.DeepEqual(m.dump(), before) {
		t.Error("the database changed")
	}
}

func TestTelegram_WaitsWhenToldTo(t *testing.T) {
	m := newMockTelegram(t)
	m.mu.Lock()
	m.tooMany = 1
	m.mu.Unlock()
	if all := m.say(ann, "/play"); len(all) != 1 || all[0].method != "sendPhoto" {
		t.Errorf("got %+v, want the picture once", all)
	}
}

func TestTelegram_LargeBoardsAndLongMovesFitTheLimits(t *testing.T) {
	m := newMockTelegram(t)
	for i, preset := range []string{"minefield", "flying-dutchman", "blind-salvo", "arsenal"} {
		user := models.User{ID: int64(200 + i), FirstName: "Ann"}
		m.say(user, "/play "+preset)
		last := m.say(user, "/ready")
		for presses := 0; presses == 0 || last[0].method != "sendPhoto"; presses++ {
			if presses > 20 {
				t.Fatalf("%v: the first buttons lead to no move", preset)
			}
			last = m.press(user, last, lastTo(user, last).buttons[0].Text)
		}
	}
}

func TestTelegram_SplitsALongText(t *testing.T) {
	m := newMockTelegram(t)
	m.say(ann, "/play")
	shown := seabattle.Must(seabattle.Must(m.open().load(t.Context(), "telegram:101")).show("", nil))[0]
	for _, words := range []int{300, 400, 3000} {
		shown.news = strings.Repeat("🔥 ", words) + "end"
		if err := m.client().send(t.Context(), shown); err != nil {
			t.Fatal(err)
		}
		all := m.deliver(m.newUpdate())
		var got string
		for _, s := range all {
			got += s.text
		}
		last := all[len(all)-1]
		if strings.Count(got, "🔥") != words || all[0].method != "sendPhoto" || last.buttons == nil {
			t.Errorf("%d words were sent as %.200v", words, all)
		}
	}
}
