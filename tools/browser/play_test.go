package browser

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/sudoku/sudoku/internal/rule"
)

const (
	// chains needs a turbot fish. Its r1c2 and r1c3 are 4 or 6, and 5.
	chains     = "7....2.9..8..9...1...53.2..........5159...4626..........3.45...4...7..2..1.2....7"
	chainsLink = "#puzzle=" + chains + "&v=1"

	small     = "1.....2..3.....4"
	smallLink = "#puzzle=" + small + "&v=1"

	play   = "#play-board"
	making = "#make-board"
)

func (p page) reads(selector, label string) {
	p.Helper()
	p.expect(script(`document.querySelector(%s)?.ariaLabel`, selector), label)
}

func TestPlayByKeyboardAlone(t *testing.T) {
	onBothSites(t, chainsLink, func(p page) {
		p.press(strings.Repeat(kb.Tab, 4) + kb.ArrowRight + "9")
		p.reads(":focus", exactly("9, in conflict; row 1, column 2"))
		p.has(play+" .conflict", 2)
		p.press("z", chromedp.ModifierCtrl)
		p.holds(play, exactly(chains))
		p.press("y", chromedp.ModifierCtrl)
		p.holds(play, "^79")
		p.press(kb.Backspace + " 46 " + kb.ArrowRight + "5" + kb.ArrowLeft + kb.ArrowLeft + "1")
		p.reads(cell(play, 1, 2), "^marks 4, 6;")

		p.do(chromedp.Reload())
		p.holds(play, exactly("7.5"+chains[3:]))
		p.reads(cell(play, 1, 2), "^marks 4, 6;")
	})
}

func TestNewGameToOrder(t *testing.T) {
	onBothSites(t, "", func(p page) {
		p.shows("#play-title", "Easy")
		p.click("#new-game", `label:has([value="6"])`, `label:has([value=diagonal])`, "#order .primary")
		p.shows("#play .heading", `Medium\s+6×6 · No repeats on either diagonal`)
		p.has(play+" .cell", 36)
		p.has(play+" .shape", 2)

		p.click("#new-game", `label:has([value="4"])`, `label:has([value=diagonal])`, "#order .primary")
		p.shows("#play .heading", `Easy\s+4×4 classic`) // none is medium
	})
}

func TestEachRuleIsOnOfferAndStaysOnScreen(t *testing.T) {
	onBothSites(t, smallLink, func(p page) {
		p.click("#new-game")
		p.expect(`[...document.querySelectorAll("#order [name=rules]")].map(e => e.value).sort()`,
			exactly(strings.Join(rule.ExtraNames(), ",")))
		p.click("label:has([value=easy])", "label:has([value=disjoint])", "label:has([value=rising-diagonal])")
		p.click("#order .primary")
		for _, tab := range []string{"play", "learn", "watch"} {
			p.click("#tab-" + tab)
			p.shows("#"+tab+"-rules", rule.DisjointGroups.Sentence+" "+rule.RisingDiagonal.Sentence)
			p.await(`document.querySelector("#` + tab + ` .shape")`)
		}
	})
}

func TestNoRuleIsNamedInThePage(t *testing.T) {
	paths, _ := filepath.Glob("../../internal/web/page/*.*s*")
	for _, path := range append(paths, "../../internal/web/page/index.html") {
		code, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range rule.ExtraNames() {
			if strings.Contains(string(code), name) {
				t.Errorf("%s names the rule %s", path, name)
			}
		}
	}
}

func TestLongWorkCanBeStopped(t *testing.T) {
	onBothSites(t, chainsLink, func(p page) {
		p.stall("generate")
		p.click("#new-game", "#order .primary")
		p.shows("#notice", "Making a puzzle")
		p.click("#notice button", "#ask-hint")
		p.shows("#hint-title", "Where to look")
		p.holds(play, exactly(chains))
		if p.isStatic {
			p.until("the busy worker to end", func() string {
				targets, err := chromedp.Targets(p.ctx)
				var workers string
				for _, target := range targets {
					isOurs := target.BrowserContextID == chromedp.FromContext(p.ctx).BrowserContextID
					if err == nil && target.Type == "worker" && isOurs {
						workers += "w"
					}
				}
				return workers
			}, func(workers string) bool { return workers == "w" })
		}
	})
}
