package main

import (
	"context"
	"log"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"
)

// userPrefix begins the ID of each Telegram user. No name on standard input has a
// colon, so both messengers can share a database.
const userPrefix = "telegram:"

type telegram struct {
	handler
	api      *bot.Bot
	username string // the bot's own
}

// serveTelegram answers updates one at a time, until the context ends.
func serveTelegram(ctx context.Context, database, token string, options ...bot.Option) error {
	h, err := newHandler(ctx, database)
	if err != nil {
		return err
	}
	defer h.db.Close()
	t := &telegram{handler: h}
	options = append(options, bot.WithDefaultHandler(t.receive), bot.WithNotAsyncHandlers(), bot.WithSkipGetMe())
	t.api, err = bot.New(token, options...)
	if err != nil {
		return err
	}
	me, err := t.api.GetMe(ctx)
	if err != nil {
		return err
	}
	t.username = me.Username
	log.Printf("Serving @%s. Stop with Ctrl-C.", t.username)
	t.api.Start(ctx)
	return nil
}

func (t *telegram) receive(ctx context.Context, _ *bot.Bot, update *models.Update) {
	m, ok := t.messageOf(update)
	if !ok {
		return
	}
	note := ""
	for _, r := range t.answer(ctx, m) {
		if r.buttonsOnly {
			note = r.status
			logFailure(t.replaceButtons(ctx, update.CallbackQuery, r.buttons))
		} else {
			logFailure(t.send(ctx, r))
		}
	}
	if update.CallbackQuery != nil {
		logFailure(t.endPress(ctx, update.CallbackQuery, note))
	}
}

// logFailure goes on after a reply that could not be sent, as to a user who has blocked the bot.
func logFailure(err error) {
	if err != nil {
		log.Print("chat: ", err)
	}
}

// messageOf reads an update, unless it is nothing for this bot.
func (t *telegram) messageOf(update *models.Update) (m message, ok bool) {
	var from *models.User
	switch {
	case update.CallbackQuery != nil:
		from = &update.CallbackQuery.From
		m.text = update.CallbackQuery.Data
		m.pressed = !strings.HasPrefix(m.text, "/")
	case update.Message != nil && update.Message.From != nil:
		from = update.Message.From
		m.text = t.textOf(update.Message)
	}
	if m.text == "" {
		return m, false
	}
	m.user = userPrefix + strconv.FormatInt(from.ID, 10)
	m.name = displayName(from.FirstName)
	m.id = strconv.FormatInt(update.ID, 10) // the same when the update is repeated
	return m, true
}

// textOf takes the bot's name off a command such as /play@BotName. It is empty for
// another bot's command, and for what people say to each other in a group.
func (t *telegram) textOf(m *models.Message) string {
	text := strings.TrimSpace(m.Text)
	if !strings.HasPrefix(text, "/") {
		if m.Chat.Type != models.ChatTypePrivate {
			return ""
		}
		return text
	}
	word := strings.Fields(text)[0]
	command, addressee, addressed := strings.Cut(word, "@")
	if addressed && !strings.EqualFold(addressee, t.username) {
		return ""
	}
	return command + text[len(word):]
}

// displayName leaves out punctuation, since Telegram makes a link of /resign, @name or
// a.com even in plain text. It keeps the name within the room's limit.
func displayName(name string) string {
	const mostCharacters = 40
	keep := func(r rune) rune {
		if unicode.IsPunct(r) && r != '-' && r != '\'' {
			return ' '
		}
		return r
	}
	characters := []rune(strings.Join(strings.Fields(strings.Map(keep, name)), " "))
	return string(characters[:min(len(characters), mostCharacters)])
}
