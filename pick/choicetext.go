package pick

// String encodes the state as a short ASCII text, for [Choice.Apply]. It has at most 20 bytes,
// plus two for each cell picked. It does not identify the game, so a bot with several games in
// one chat must add its own ID of the game.
func (c *Choice) String() string {
	c = c.orEmpty()
	return c.encode(choiceCodec(c.view))
}

func (c *Choice) encode(codec codec) string {
	_, ability := c.findAbility(c.ability)
	confirmed := 0
	if c.confirmed {
		confirmed = 1
	}
	return codec.encode(c.picked, ability+1, c.menu.column, c.menu.page, confirmed)
}

// Apply sets the choice to the state in a text: the Data of a pressed [Key], or the result of
// [Choice.String]. If the text was written for another turn, as with an old button, the error
// is [seabattle.ErrSequence].
func (c *Choice) Apply(text string) error {
	if err := c.usable(); err != nil {
		return err
	}
	var ability, confirmed int
	var m menu
	cells, err := choiceCodec(c.view).decode(text, &ability, &m.column, &m.page, &confirmed)
	if err != nil {
		return err
	}
	if ability > len(c.all) {
		return errMalformed(text)
	}
	name := ""
	if ability > 0 {
		name = c.all[ability-1].Name
	}
	restored := *c
	if err := restored.Use(name); err != nil {
		return err
	}
	for _, at := range cells {
		if err := restored.Pick(at); err != nil {
			return err
		}
	}
	restored.menu = m
	restored.confirmed = confirmed > 0
	*c = restored
	return nil
}
