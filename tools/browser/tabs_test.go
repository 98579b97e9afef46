package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestHintsInThreeDepths(t *testing.T) {
	onBothSites(t, smallLink, func(p page) {
		p.click(cell(play, 1, 2))
		p.press("4?")
		p.shows("#hint", "wrong digit")
		p.reads(cell(play, 1, 2), "^4, wrong")

		p.press(kb.Delete + "?")
		p.shows("#hint", `Where to look\s+Look at`)
		p.has(play+" .lit", 4)
		p.click("#hint-more")
		p.shows("#hint", `What to look for.*\s+.*hidden single`)
		p.has(play+" .placed", 0)
		p.click("#hint-more")
		p.has(play+" .placed", 1)
		drawn := p.holds(play, "")
		p.click("#hint-more")
		p.has(play+" .placed", 0)
		p.holds(play, exactly(drawn))
	})
}

func TestWatch(t *testing.T) {
	onBothSites(t, chainsLink, func(p page) {
		p.click("#tab-watch")
		p.holds(".search:first-child", exactly(chains))
		p.choose("#watch-puzzle", "example")
		p.shows(".steps", exactly("step 0|step 0"))
		p.click("#watch-next")
		p.shows(".steps", exactly("step 1|step 1"))
		p.click("#watch-back")
		p.shows(".steps", exactly("step 0|step 0"))

		p.choose("#speed", "10")
		p.click("#watch-play")
		p.shows("#watch-verdict", "propagate” solved it with 41 guesses.*twins” solved it with 4 guesses")
		p.shows("#watch-play", "Play")

		p.choose("#watch-puzzle", "game")
		p.choose(".search select", "backtrack")
		p.holds(".search:first-child", exactly(chains))
		p.choose("#speed", "5")
		p.click("#watch-play")
		p.shows(".search:first-child .steps", `step \d\d`)
		p.click("#watch-play")
		p.shows("#watch-play", "Play")
		p.click("#watch-last")
		p.holds(".search:first-child", `^7[46]5812[1-9]{75}$`)
	})
}

func TestWatchShowsOnlyWhatIsTrue(t *testing.T) {
	const clashing = "11....2..3.....4"
	onBothSites(t, "#puzzle="+clashing+"&v=1", func(p page) {
		p.click("#tab-watch")
		p.shows(".steps", exactly("step 0|step 0"))
		p.holds(".search:first-child", exactly(clashing))
		p.has(".search:first-child .conflict", 2)

		const stubborn = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
		p.paste(stubborn)
		p.choose(".search:last-child select", "backtrack")
		p.holds(".search:last-child", exactly(stubborn))
		p.shows(".steps", exactly("step 0|step 0"))
		p.stall("trace")
		p.click("#watch-last")
		p.pick("#notice", "Stop")
		p.stall("")
		p.shows(".steps", exactly("step 0|step 0"))

		if p.isStatic {
			return // it has no requests to count or to fail
		}
		p.paste(chains)
		p.holds(".search:last-child", exactly(chains))
		p.shows(".steps", exactly("step 0|step 0"))
		before := p.network.count("/api/v1/trace")
		p.click("#watch-last")
		p.shows("#watch-verdict", "backtrack” solved it")
		if searches := p.network.count("/api/v1/trace") - before; searches != 1 { // the other's end was at hand
			p.Errorf("the end took %d searches", searches)
		}

		p.network.fail("/trace$")
		p.paste(small)
		p.shows("#notice", "Retry")
		p.holds(".search:last-child", exactly(small))
		p.shows(".guesses, #watch-verdict", `^\|*$`)
	})
}

func TestMake(t *testing.T) {
	const board = making
	onBothSites(t, chainsLink, func(p page) {
		p.click("#tab-make")
		p.shows("#verdict", "An empty grid")
		p.click("#make-copy")
		p.shows("#verdict", `(?s)One solution.*rated 6\.6`)

		p.click(cell(board, 1, 1))
		p.press("9")
		p.shows("#verdict", `(?s)No solution.*r1c1`)
		p.press(kb.Delete)
		p.shows("#verdict", "26 solutions")
		p.has(board+" .doubt", 48)
		p.click("#repair")
		p.holds(board, exactly(chains))
		p.press(kb.ArrowRight + kb.ArrowRight + "5")
		p.reads(cell(board, 1, 3), "^5, given, not needed")

		p.do(chromedp.SendKeys(chromedp.CSS("#make-title"), "A <b>"))
		p.click("#save-svg", "#save-text")
		if svg := p.downloaded("A-b.svg", "<svg"); !strings.Contains(svg, "A &lt;b&gt;") {
			p.Errorf("the title is not text in %.300s", svg)
		}
		text := p.downloaded("A-b.txt", "")
		if p.isStatic {
			p.shows("#save-pdf", "^$")
		} else {
			p.click("#save-pdf")
			p.downloaded("A-b.pdf", "%PDF")
			words, err := run(p.downloads, program(p.T, "pdftotext"), "-l", "1", "A-b.pdf", "-")
			if !strings.Contains(words, "A <b>") {
				p.Errorf("the first page has no title: %q, %v", words, err)
			}
		}

		p.do(chromedp.Reload())
		p.holds(board, exactly("7.5"+chains[3:]))
		p.click("#make-play")
		p.shows("#play-title", "A <b>")
		p.paste(small)
		p.holds(play, exactly(small))
		p.paste(text)
		p.shows("#play-title", "A <b>")
		p.holds(play, exactly("7.5"+chains[3:]))
	})
}
