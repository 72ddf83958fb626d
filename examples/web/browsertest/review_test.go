package browsertest

import (
	"strings"
	"testing"
)

func TestAFinishedGameIsReviewed(t *testing.T) {
	host, guest := startServer(t).seat("classic", small, desktop)
	guest.put(1, "A1")
	deploy(host, guest)
	host.fire("A1")
	host.fire("B1")
	host.fire(guest.water()[0])
	same(t, "a review during the game", false, value[bool](host, `visible("#open-review")`))
	guest.confirm("#resign")

	host.click("#open-review")
	host.says("#news", "1/3")
	host.see(foreign("A1") + "[data-mark=intact][aria-selected].warm")
	host.click("#next")
	host.says("#news", "2/3")
	host.see(foreign("A1") + "[data-mark=wounded]")
	host.see("#luck svg")
	host.look("review")
	host.hasNoEnglish("#news, #review h3, #review p, #copy-notation")

	keyMove := host.text("#key-moves button")
	host.click("#key-moves button")
	host.says("#news", keyMove)
	notation := value[string](host, `$("#notation").value`)
	same(t, "the notation has the shots", true, strings.Contains(notation, "B1"))
	host.do(`navigator.clipboard.writeText = async (text) => (window.copied = text)`)
	host.click("#copy-notation")
	host.until("window.copied === %q", notation)
}
