package render

// Only the basic ANSI colours are used, so that they follow the terminal's theme.
const (
	bold       = "1"
	faint      = "2"
	underlined = "4"
	reversed   = "7"
	red        = "31"
	boldRed    = "1;31"
	green      = "32"
	sand       = "33"
	yellow     = "1;33"
	blue       = "34"
	magenta    = "35"
	cyan       = "36"
	boldCyan   = "1;36"
)

func (p *panel) ansiColor(l *look) string {
	s := l.textSymbol()
	if s == heatFigure {
		return heatColor(l.chance / p.hottest)
	}
	codes := symbols[s].color
	if l.aimed && s != aimedAt {
		codes += ";" + underlined
	}
	if l.latest {
		codes += ";" + reversed
	}
	return codes
}

// heatColor takes a chance as a share of the highest.
func heatColor(share float64) string {
	switch {
	case share > 0.999:
		return yellow + ";" + reversed
	case share > 0.8:
		return yellow
	case share > 0.5:
		return ""
	}
	return faint
}
