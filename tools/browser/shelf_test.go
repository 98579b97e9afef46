package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

func (p page) enter(board string, row, col int, keys string) {
	p.Helper()
	p.click(cell(board, row, col))
	p.press(keys)
}

// secondTab opens the page again, with the same storage.
func (p page) secondTab() page {
	p.Helper()
	id, err := chromedp.CallBrowser(p.ctx, target.CreateTarget, target.CreateTargetParams{
		URL: p.address, BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID, NewWindow: new(true),
	})
	if err != nil {
		p.Fatal(err)
	}
	ctx, closeTab := chromedp.NewContext(p.ctx, chromedp.WithTargetID(id.TargetID))
	p.Cleanup(closeTab)
	p.ctx = ctx
	p.do(chromedp.EmulateViewport(1280, 800))
	return p
}

func TestEarlierGamesStayOnTheShelf(t *testing.T) {
	onBothSites(t, chainsLink, func(p page) {
		p.enter(play, 1, 3, "5")
		p.follow(smallLink)
		p.holds(play, exactly(small))
		p.enter(play, 1, 2, "2")
		p.click("#new-game", "#order .primary")
		p.has(play+" .cell", 81)
		p.pick("#notice", "OK")
		p.do(chromedp.Reload())
		p.has(play+" .cell", 81)

		p.click("#play-shelf")
		p.shows("#shelf li", `(?s)^Medium.*In hand\|.*4×4 · 1 of 12 filled.*\|.*9×9 · 1 of 55 filled`)
		p.click("#shelf li:nth-child(2) .delete")
		p.shows("#shelf li", "Deleted")
		p.click("#shelf li:nth-child(3) .resume")
		p.holds(play, exactly("7.5"+chains[3:]))

		p.click("#restart")
		p.holds(play, exactly(chains))
		p.pick("#notice", "Go back")
		p.holds(play, exactly("7.5"+chains[3:]))
		p.click("#play-shelf")
		p.has("#shelf li", 1) // the deleted one has gone, and so have those that were never begun
	})
}

func TestEarlierDraftsStayOnTheShelf(t *testing.T) {
	onBothSites(t, smallLink, func(p page) {
		p.click("#tab-make")
		p.enter(making, 1, 1, "7")
		p.do(chromedp.DoubleClick(chromedp.CSS("#make-copy")))
		p.holds(making, exactly(small))
		p.click("#make-blank", "#order .primary")
		p.has(making+" .cell", 81)
		p.do(chromedp.Reload())
		p.shows("#verdict", "An empty grid")
		p.click("#make-shelf")
		p.has("#shelf li", 3)
		p.click("#shelf li:last-child .resume")
		p.holds(making, `^7\.{80}$`)
	})
}

func TestTheNewerOfTwoTabsWins(t *testing.T) {
	onBothSites(t, smallLink, func(first page) {
		first.click("#tab-make")
		first.enter(making, 1, 1, "1")
		first.click("#tab-play")
		second := first.secondTab()
		second.holds(play, exactly(small))
		second.enter(play, 1, 2, "2")
		second.click("#tab-make")
		second.enter(making, 1, 2, "9")

		first.holds(play, "^12")
		first.click(cell(play, 1, 3))
		first.shows("#clock", "0:0[2-9]|0:[1-5]")
		first.click("#tab-make")
		first.holds(making, "^19")
		first.do(chromedp.Reload())
		first.holds(making, "^19")
		first.click("#tab-play")
		first.holds(play, "^12")
		first.click("#play-shelf")
		first.has("#shelf li", 1)
	})
}

func TestAFailedLoadLosesNothing(t *testing.T) {
	onBothSites(t, smallLink, func(p page) {
		p.enter(play, 1, 2, "2")
		p.click("#tab-make")
		p.enter(making, 1, 1, "7")

		p.network.cutEngine()
		p.do(chromedp.Reload())
		p.shows("#verdict", "No draft yet")
		p.shows("#notice", "Retry")
		p.click("#tab-play")
		p.shows("#absent", "Nothing has been lost")
		p.network.mend()
		p.click("#play-retry")
		p.holds(play, "^12")
		p.click("#tab-make")
		p.holds(making, `^7\.{80}$`)

		p.network.fail(`/shelf\.js$|` + serviceWorker)
		p.do(chromedp.Reload())
		p.shows("#unstarted", "has not loaded")
		p.network.mend()
		p.do(chromedp.Reload())
		p.holds(making, `^7\.{80}$`)

		if p.isStatic {
			return // once the engine has loaded, no request can fail
		}
		p.network.fail("/solve$")
		p.enter(making, 1, 2, "8")
		p.shows("#verdict", "Not checked")
		p.network.mend()
		p.pick("#notice", "Retry")
		p.shows("#verdict", "Several solutions")
	})
}

func TestAnotherPuzzleEndsAnOrder(t *testing.T) {
	onBothSites(t, smallLink, func(p page) {
		p.stall("generate")
		p.click("#new-game", "#order .primary")
		p.shows("#notice", "Making a puzzle")
		p.paste("no puzzle")
		p.shows("#notice", "(?s)OK")
		p.paste(chains)
		p.holds(play, exactly(chains))
		p.await(`!document.querySelector("#notice").textContent.includes("Stop")`)
	})
}

func TestRubbedOutMarksComeBack(t *testing.T) {
	onBothSites(t, chainsLink, func(p page) {
		p.click("#fill")
		p.enter(play, 1, 3, "4") // it is 5
		p.reads(cell(play, 1, 2), "^marks 3, 6;")
		p.do(chromedp.Reload())
		p.enter(play, 1, 3, "5?")
		p.shows("#hint-title", "Where to look")
		p.reads(cell(play, 1, 2), "^marks 3, 4, 6")

		p.enter(play, 1, 3, "4")
		p.click("#fill")
		p.enter(play, 1, 3, "5?")
		p.shows("#hint-title", "Where to look")
		p.reads(cell(play, 1, 2), "^marks 3, 4, 6")
	})
}

func TestWhatTheReleaseSetAsideIsOnTheShelf(t *testing.T) {
	onBothSites(t, smallLink, func(p page) {
		p.reopenWith("sudoku.game", savedV1, "sudoku.game.unread", p.released("game.json"),
			"sudoku.draft", "{damaged", "sudoku.draft.unread", p.released("draft.json"))
		p.shows("#play-title", "Tea & cake")
		p.do(chromedp.Reload())
		p.shows("#play-title", "Tea & cake")
		p.click("#play-shelf")
		p.has("#shelf li", 2)
		p.click("#shelf .resume")
		p.hasReleasedGame()

		p.click("#tab-make")
		p.shows("#notice", "This draft cannot be opened")
		p.shows("#verdict", "An empty grid")
		p.click("#make-shelf", `#shelf [aria-label="Resume: Half a jigsaw"]`)
		p.hasReleasedDraft()
		if stored := p.eval(`JSON.stringify(localStorage)`); !strings.Contains(stored, "{damaged") {
			p.Errorf("what could not be read was thrown away: %s", stored)
		}
	})
}
