package browser

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func (p page) onPhone(width, height int64) {
	p.Helper()
	p.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

func (p page) tap(selectors ...string) {
	p.Helper()
	for _, selector := range selectors {
		p.await(script(`document.querySelector(%s)?.checkVisibility()`, selector))
		p.do(chromedp.Tap(chromedp.CSS(selector)))
	}
}

func (p page) isOnScreen(selectors ...string) {
	p.Helper()
	for _, selector := range selectors {
		p.await(script(`[document.querySelector(%s).getBoundingClientRect()]
			.every(box => box.height > 0 && box.top > -1 && box.bottom < innerHeight + 1)`, selector))
	}
}

func (p page) number(code string) float64 {
	p.Helper()
	value, err := strconv.ParseFloat(p.eval(code), 64)
	if err != nil {
		p.Fatal(err)
	}
	return value
}

// middle returns where the middle of an element is on the screen.
func (p page) middle(selector string) (x, y float64) {
	p.Helper()
	box := script(`[document.querySelector(%s).getBoundingClientRect()]`, selector)
	return p.number(box + ".map(b => b.x + b.width / 2)"), p.number(box + ".map(b => b.y + b.height / 2)")
}

func (p page) hasMarksOfAtLeast(board string, pixels int) {
	p.Helper()
	marks := script(`document.querySelector(%s)`, board+" .marks")
	p.await(fmt.Sprintf(`%s && parseFloat(getComputedStyle(%[1]s).fontSize) >= %d`, marks, pixels))
}

func TestPlayByTouchOnAShortPhone(t *testing.T) {
	onBothSites(t, smallLink, func(p page) {
		p.onPhone(375, 553)
		p.isOnScreen(play, "#play-pad", "#ask-hint")
		p.tap("#fill", "#ask-hint")
		p.reads(cell(play, 1, 2), "^marks 2, 4")
		p.isOnScreen("#hint", play)
		p.tap("#hint-close")
		for i, digit := range "1243342143122134" {
			if small[i] == '.' {
				p.tap(cell(play, i/4+1, i%4+1), "#play-pad :nth-child("+string(digit)+")")
			}
		}
		p.shows("#solved", "Solved")
		p.isOnScreen("#solved")
	})
}

func TestANarrowPhoneNeverScrollsSideways(t *testing.T) {
	onBothSites(t, chainsLink, func(p page) {
		p.onPhone(320, 568)
		for _, tab := range []string{"learn", "make", "play", "watch"} {
			p.tap("#tab-" + tab)
			p.await(`document.querySelector("#` + tab + ` .cell")`)
			p.expect("document.documentElement.scrollWidth", "^320$")
		}
		p.hasMarksOfAtLeast("#watch", 7)

		p.tap("#tab-play")
		p.paste("1" + strings.Repeat(".", 255))
		p.has(play+" .cell", 256)
		p.tap("#fill", play+" .zoom")
		p.hasMarksOfAtLeast(play, 11)
		p.expect("document.documentElement.scrollWidth", "^320$")
	})
}

func TestANoticeHidesNoButtonAndADoubleTapOnlyClosesIt(t *testing.T) {
	onBothSites(t, smallLink, func(p page) {
		p.onPhone(375, 640)
		p.tap(cell(play, 1, 2), "#play-pad :nth-child(2)")
		p.paste(chains + "1")
		p.shows("#notice", "OK")
		p.eval(`scrollTo(0, 1000)`)
		p.await(`document.querySelector("#restart").getBoundingClientRect().bottom <
			document.querySelector("#notice").getBoundingClientRect().top`)
		x, y := p.middle("#notice button")
		p.do(chromedp.TapXY(x, y), chromedp.TapXY(x, y))
		p.shows("#notice", "^$")
		p.expect(fmt.Sprintf(`document.elementFromPoint(%v, %v).id`, x, y), "restart") // the page has moved down
		p.tap(cell(play, 1, 3), "#play-pad :nth-child(4)")
		p.holds(play, "^124")
	})
}

func TestSpaceDoesNotRepeatAClick(t *testing.T) {
	onBothSites(t, smallLink, func(p page) {
		p.click(cell(play, 1, 2), "#play-pad :nth-child(2)")
		p.press(" ")
		p.has("#pencil[aria-pressed=true]", 1)
		p.holds(play, "^12")
	})
}
