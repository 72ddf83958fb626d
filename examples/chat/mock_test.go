package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"image/png"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"github.com/seabattle/seabattle"
)

// mockTelegram is the Bot API on loopback, with the limits that its documentation gives.
// A request that breaks one fails the test.
type mockTelegram struct {
	chat
	url     string
	updates chan *models.Update
	polled  chan struct{}

	mu         sync.Mutex
	sent       []sent
	tooMany    int // how many more requests get 429
	notBefore  time.Time
	lastUpdate int64
}

// sent is a message, or new buttons for one.
type sent struct {
	method, chat, text string
	buttons            []models.InlineKeyboardButton
}

const mockToken = "1:secret"

func newMockTelegram(t *testing.T) *mockTelegram {
	m := &mockTelegram{chat: newChat(t), updates: make(chan *models.Update)}
	m.polled = make(chan struct{})
	server := httptest.NewServer(m)
	m.url = server.URL
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- serveTelegram(ctx, m.database, mockToken, bot.WithServerURL(server.URL)) }()
	t.Cleanup(func() {
		stop()
		if err := <-stopped; err != nil {
			t.Error(err)
		}
		server.Close()
	})
	<-m.polled
	return m
}

// client sends to the mock without reading updates.
func (m *mockTelegram) client() *telegram {
	return &telegram{api: seabattle.Must(bot.New(mockToken, bot.WithServerURL(m.url)))}
}

func (m *mockTelegram) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	folder, method := path.Split(r.URL.Path)
	if folder != "/bot"+mockToken+"/" {
		m.Errorf("a request for %s", r.URL.Path)
	}
	_ = r.ParseMultipartForm(10 << 20) // a request with no fields has no body
	result := `{"message_id": 1}`
	switch method {
	case "getMe":
		result = `{"id": 1, "username": "SeaBot"}`
	case "getUpdates":
		result = m.nextUpdate(r.Context())
	case "answerCallbackQuery":
		result = "true"
		m.checkLength(r.FormValue("text"), 0, 200)
	default:
		if !m.record(method, r) {
			w.WriteHeader(http.StatusTooManyRequests)
			fmt.Fprint(w, `{"ok": false, "error_code": 429, "parameters": {"retry_after": 1}}`)
			return
		}
	}
	fmt.Fprintf(w, `{"ok": true, "result": %s}`, result)
}

func (m *mockTelegram) nextUpdate(ctx context.Context) string {
	for {
		select {
		case m.polled <- struct{}{}:
		case update := <-m.updates:
			data, _ := json.Marshal([]*models.Update{update})
			return string(data)
		case <-ctx.Done():
			return "[]"
		}
	}
}

// record keeps what is sent, unless the request is one too many.
func (m *mockTelegram) record(method string, r *http.Request) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if time.Now().Before(m.notBefore) {
		m.Error("a request came before retry_after was over")
	}
	if m.tooMany > 0 {
		m.tooMany--
		m.notBefore = time.Now().Add(time.Second)
		return false
	}
	switch method {
	case "sendMessage":
		m.checkLength(r.FormValue("text"), 1, 4096)
	case "sendPhoto":
		m.checkLength(r.FormValue("caption"), 0, 1024)
		m.checkPhoto(r)
	}
	if r.FormValue("parse_mode") != "" {
		m.Error("a parse mode would turn names into markup")
	}
	text := cmp.Or(r.FormValue("text"), r.FormValue("caption"))
	m.sent = append(m.sent, sent{method, r.FormValue("chat_id"), text, m.checkedButtons(r.FormValue("reply_markup"))})
	return true
}

func (m *mockTelegram) checkLength(text string, least, most int) {
	if n := len(utf16.Encode([]rune(text))); n < least || n > most {
		m.Errorf("a text of %d characters, where %d to %d are allowed", n, least, most)
	}
}

func (m *mockTelegram) checkPhoto(r *http.Request) {
	file, _, err := r.FormFile("photo")
	if err != nil {
		m.Error(err)
		return
	}
	if size, err := png.DecodeConfig(file); err != nil || size.Width+size.Height > 10_000 {
		m.Errorf("a photo of %d×%d: %v", size.Width, size.Height, err)
	}
}

func (m *mockTelegram) checkedButtons(markup string) []models.InlineKeyboardButton {
	var keyboard models.InlineKeyboardMarkup
	if err := json.Unmarshal([]byte(cmp.Or(markup, "{}")), &keyboard); err != nil {
		m.Error(err)
	}
	buttons := slices.Concat(keyboard.InlineKeyboard...)
	wideRow := func(row []models.InlineKeyboardButton) bool { return len(row) > 8 }
	badButton := func(b models.InlineKeyboardButton) bool { return b.Text == "" || len(b.CallbackData) > 64 }
	tooMany := len(buttons) > 100 || slices.ContainsFunc(keyboard.InlineKeyboard, wideRow)
	if tooMany || slices.ContainsFunc(buttons, badButton) {
		m.Errorf("a keyboard past the limits: %s", markup)
	}
	return buttons
}

// deliver returns all that the bot sends for an update. The bot polls again only once it
// has begun the update before, so an empty update after this one shows that it is done.
func (m *mockTelegram) deliver(update *models.Update) []sent {
	m.updates <- update
	m.updates <- &models.Update{ID: update.ID}
	<-m.polled
	m.mu.Lock()
	defer m.mu.Unlock()
	all := m.sent
	m.sent = nil
	return all
}

func (m *mockTelegram) newUpdate() *models.Update {
	m.lastUpdate++
	return &models.Update{ID: m.lastUpdate}
}

func (m *mockTelegram) text(from models.User, text string) *models.Update {
	update := m.newUpdate()
	private := models.Chat{ID: from.ID, Type: models.ChatTypePrivate}
	update.Message = &models.Message{From: &from, Chat: private, Text: text}
	return update
}

func (m *mockTelegram) say(from models.User, text string) []sent {
	return m.deliver(m.text(from, text))
}

// press presses the button with a label, under the last thing that a user was sent.
func (m *mockTelegram) press(from models.User, all []sent, label string) []sent {
	m.Helper()
	buttons := lastTo(from, all).buttons
	i := slices.IndexFunc(buttons, func(b models.InlineKeyboardButton) bool { return b.Text == label })
	if i < 0 {
		m.Fatalf("there is no button %q in %+v", label, all)
	}
	under := &models.Message{ID: 1, Date: 1, Chat: models.Chat{ID: from.ID}}
	update := m.newUpdate()
	update.CallbackQuery = &models.CallbackQuery{ID: "q", From: from, Data: buttons[i].CallbackData}
	update.CallbackQuery.Message.Message = under
	return m.deliver(update)
}

func lastTo(user models.User, all []sent) (last sent) {
	for _, s := range all {
		if s.chat == strconv.FormatInt(user.ID, 10) {
			last = s
		}
	}
	return last
}
