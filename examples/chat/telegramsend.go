package main

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"time"
	"unicode/utf16"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"
)

// Telegram's limits on texts. It counts in UTF-16 units, so an emoji may count as two.
const (
	maxMessage = 4096
	maxCaption = 1024
	maxNote    = 200 // shown after a button is pressed
)

// send writes to the user's private chat, even for a command from a group, since a
// picture shows their fleet. No parse mode is set, so all text stays plain.
func (t *telegram) send(ctx context.Context, r reply) error {
	chat := strings.TrimPrefix(r.to, userPrefix)
	text := joinLines(r.news, r.status)
	if r.picture != nil {
		if _, rest := cutText(text, maxCaption); rest == "" {
			return t.sendPicture(ctx, chat, r.picture, text, r.buttons)
		}
		if err := t.sendPicture(ctx, chat, r.picture, "", nil); err != nil {
			return err
		}
	}
	for text != "" {
		params := &bot.SendMessageParams{ChatID: chat}
		params.Text, text = cutText(text, maxMessage)
		if text == "" {
			params.ReplyMarkup = markupOf(r.buttons)
		}
		if err := call(ctx, func() (*models.Message, error) { return t.api.SendMessage(ctx, params) }); err != nil {
			return err
		}
	}
	return nil
}

func (t *telegram) sendPicture(ctx context.Context, chat string, png []byte, caption string, buttons [][]button) error {
	return call(ctx, func() (*models.Message, error) {
		return t.api.SendPhoto(ctx, &bot.SendPhotoParams{
			ChatID:      chat,
			Photo:       &models.InputFileUpload{Filename: "game.png", Data: bytes.NewReader(png)},
			Caption:     caption,
			ReplyMarkup: markupOf(buttons),
		})
	})
}

// replaceButtons changes those under the message whose button was pressed.
func (t *telegram) replaceButtons(ctx context.Context, press *models.CallbackQuery, buttons [][]button) error {
	pressed := press.Message.Message
	if pressed == nil {
		return errors.New("the message with that button is too old to change")
	}
	params := &bot.EditMessageReplyMarkupParams{
		ChatID:      pressed.Chat.ID,
		MessageID:   pressed.ID,
		ReplyMarkup: markupOf(buttons),
	}
	return call(ctx, func() (*models.Message, error) { return t.api.EditMessageReplyMarkup(ctx, params) })
}

// endPress stops the spinner on a button, and shows a short note.
func (t *telegram) endPress(ctx context.Context, press *models.CallbackQuery, note string) error {
	params := &bot.AnswerCallbackQueryParams{CallbackQueryID: press.ID}
	params.Text, _ = cutText(note, maxNote)
	return call(ctx, func() (bool, error) { return t.api.AnswerCallbackQuery(ctx, params) })
}

func markupOf(buttons [][]button) models.ReplyMarkup {
	if len(buttons) == 0 {
		return nil
	}
	rows := make([][]models.InlineKeyboardButton, len(buttons))
	for i, row := range buttons {
		for _, b := range row {
			rows[i] = append(rows[i], models.InlineKeyboardButton{Text: b.label, CallbackData: b.data})
		}
	}
	return &models.InlineKeyboardMarkup{InlineKeyboard: rows}
}

// call makes a request. If Telegram says to slow down, it waits as long as it is told
// and tries again, a few times.
func call[T any](ctx context.Context, request func() (T, error)) error {
	const maxTries = 4
	for try := 1; ; try++ {
		_, err := request()
		var tooMany *bot.TooManyRequestsError
		if !errors.As(err, &tooMany) || try == maxTries {
			return err
		}
		select {
		case <-time.After(time.Duration(tooMany.RetryAfter) * time.Second):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// cutText returns as much of a text as fits a limit, up to a space if there is one.
func cutText(text string, limit int) (part, rest string) {
	length := 0
	for i, r := range text {
		length += utf16.RuneLen(r)
		if length <= limit {
			continue
		}
		if space := strings.LastIndexAny(text[:i], " \n"); space > 0 {
			return text[:space], text[space+1:]
		}
		return text[:i], text[i:]
	}
	return text, ""
}
