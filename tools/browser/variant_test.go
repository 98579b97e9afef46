package browser

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// caged has one solution, 1243342143122134, which its givens alone do not settle.
const (
	cagedGivens = "1.....2..3......"
	caged       = "#puzzle=" + cagedGivens +
		"&clues=cage=7:r4c3,r4c4+thermo=r3c3,r3c4,r4c4+sandwich=2:r1c1,r1c2,r1c3,r1c4&v=2"
)

func TestPlayAVariant(t *testing.T) {
	onBothSites(t, smallLink, func(p page) {
		p.paste(caged)
		p.shows("#play-rules", "dashed cage")
		p.expect(`[...document.querySelectorAll("#play-board text")].map(e => e.textContent)`, "^(7,2|2,7)$")
		p.enter(play, 4, 3, "1")
		p.reads(cell(play, 4, 3), exactly("1, in conflict; row 4, column 3, Killer cage 7"))
		p.shows("#play-combinations s", "^34$")
		p.press("3")
		p.has(play+" .conflict", 0)
		p.shows("#play-combinations b", "^34$")

		p.click("#share", "#share-progress")
		link := p.expect(`document.querySelector("#share-link").value`, "cage%3D7:r4c3,r4c4.*&v=2$")
		p.reopenWith()
		p.shows("#play-title", "Easy")
		p.paste(link)
		p.reads(cell(play, 4, 3), exactly("3; row 4, column 3, Killer cage 7"))
		p.do(chromedp.Reload())
		p.reads(cell(play, 4, 3), exactly("3; row 4, column 3, Killer cage 7"))
	})
}

func TestAFullGridThatBreaksAClueIsNotSolved(t *testing.T) {
	onBothSites(t, "#puzzle=.243342143122134&clues=even%3Dr1c1&v=2", func(p page) {
		p.enter(play, 1, 1, "1")
		p.has(play+" .conflict", 1)
		p.shows("#solved", "^$")
		p.follow("#puzzle=.243342143122134&clues=odd%3Dr1c1&v=2")
		p.holds(play, `^\.`)
		p.enter(play, 1, 1, "1")
		p.shows("#solved", "Solved")
	})
}

func (p page) dragByMouse(from, to string) {
	p.Helper()
	x, y := p.middle(from)
	toX, toY := p.middle(to)
	p.do(chromedp.DragAndDropXY(x, y, toX, toY, 8))
}

func (p page) dragByTouch(cells ...string) {
	p.Helper()
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		params := input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)}
		if _, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, params); err != nil {
			p.Fatal(err)
		}
	}
	kind := input.DispatchTouchEventTypeTouchStart
	for _, cell := range cells {
		x, y := p.middle(cell)
		touch(kind, &input.TouchPoint{X: x, Y: y})
		kind = input.DispatchTouchEventTypeTouchMove
	}
	touch(input.DispatchTouchEventTypeTouchEnd)
}

func (p page) takeTool(name string) {
	p.Helper()
	p.has("#make-tool [value="+name+"]", 1)
	p.choose("#make-tool", name)
}

func TestDrawClues(t *testing.T) {
	onBothSites(t, smallLink, func(p page) {
		p.click("#tab-make")
		p.paste(cagedGivens)
		p.shows("#verdict", "Several solutions")

		p.takeTool("cage")
		p.dragByMouse(cell(making, 4, 3), cell(making, 4, 4))
		p.press("9" + kb.Enter)
		p.shows("#notice", "sum")
		p.dragByMouse(cell(making, 4, 3), cell(making, 4, 4))
		p.press("7" + kb.Enter)
		p.reads(cell(making, 4, 4), "Killer cage 7$")

		p.takeTool("sandwich")
		p.press(kb.ArrowDown + kb.Home)
		p.press(kb.ArrowRight, chromedp.ModifierShift)
		p.press("2" + kb.Enter)
		p.reads(cell(making, 1, 4), "Sandwich 2$")
		p.press("z", chromedp.ModifierCtrl)
		p.reads(cell(making, 1, 4), "column 4$")
		p.press("y", chromedp.ModifierCtrl)
		p.reads(cell(making, 1, 4), "Sandwich 2$")

		p.onPhone(375, 667)
		p.takeTool("thermo")
		p.dragByTouch(cell(making, 3, 3), cell(making, 3, 4), cell(making, 4, 4))
		p.reads(cell(making, 4, 4), "Killer cage 7, Thermometer$")
		p.shows("#verdict", "One solution")

		// Until the game has loaded too, its notice may cover a button, and a verdict may move one.
		p.do(chromedp.Reload())
		p.holds(play, exactly(small))
		p.shows("#verdict-rating", ".")
		p.tap(cell(making, 4, 4))
		p.pick("#make-clues", "Remove Killer cage 7")
		p.reads(cell(making, 4, 4), "column 4, Thermometer$")
		p.tap("#make summary", "#make label:has([value=antiking])")
		p.shows("#make-rules", "touch at a corner")
	})
}

func TestDrawRegions(t *testing.T) {
	onBothSites(t, smallLink, func(p page) {
		p.click("#tab-make", "#make-copy")
		p.holds(making, exactly(small))
		p.takeTool("regions")
		p.dragByMouse(cell(making, 1, 2), cell(making, 1, 3))
		p.shows("#verdict", "(?s)Unfinished regions.*r1c1 has 5.*r1c4 has 3")
		p.do(chromedp.Reload())
		p.shows("#verdict", "Unfinished regions")
		p.takeTool("regions")
		p.click(cell(making, 2, 3), cell(making, 2, 2), "#drawing-add")
		p.shows("#make-rules", "4×4 jigsaw")
		p.reads(cell(making, 2, 2), "region 2$")
		p.click("#make-undo")
		p.shows("#verdict", "Unfinished regions")
	})
}

func TestMakeShowsTheTrueCandidates(t *testing.T) {
	onBothSites(t, smallLink, func(p page) {
		p.click("#tab-make")
		p.paste("12433421........")
		p.reads(cell(making, 3, 1), "^marks 2, 4")
		p.enter(making, 3, 1, "4")
		p.reads(cell(making, 4, 1), "^marks 2;")
		p.click("#make-true")
		p.has(making+" .marks", 0)
	})
}

func TestExportedLinksOpenAgain(t *testing.T) {
	onBothSites(t, caged, func(p page) {
		p.click("#tab-make", "#make-copy")
		signs := map[string]string{"sudokupad": "sudokupad.app", "fpuzzles": "f-puzzles.com", "iss-link": "Cage~7"}
		for to, sign := range signs {
			p.reads(cell(making, 4, 4), "Killer cage 7, Thermometer$")
			p.click("#exports [value=" + to + "]")
			p.has("#sharing[open]", 1)
			link := p.expect(`document.querySelector("#share-link").value`, sign)
			p.press(kb.Escape)
			p.paste(small)
			p.holds(making, exactly(small))
			p.paste(link)
			p.holds(making, exactly(cagedGivens))
			p.reads(cell(making, 1, 1), "Sandwich 2$")
			p.pick("#notice", "OK")
		}
	})
}

func TestOrderAVariantOrALength(t *testing.T) {
	onBothSites(t, smallLink, func(p page) {
		p.click("#new-game", `label:has([value="5-8"])`, "#order .primary")
		p.shows("#play-title", "About [5-8] minutes")
		p.click("#new-game", "label:has([value=easy])", `label:has([value="6"])`, "#order label:has([value=killer])")
		p.click("#order .primary")
		p.shows("#play-rules", "6×6.*dashed cage")
	})
}

func TestWatchAVariant(t *testing.T) {
	onBothSites(t, caged, func(p page) {
		p.click("#tab-watch")
		p.shows(".steps", exactly("step 0|step 0"))
		p.choose(".search select", "backtrack")
		p.click("#watch-last")
		p.shows("#watch-rules", "dashed cage")
		p.holds("#searches", "^(1243342143122134){2}$")
	})
}

func TestMakeNamesNeedlessCluesByTheirPlaces(t *testing.T) {
	t.Parallel()
	onSite(t, server, smallLink, func(p page) {
		p.click("#tab-make")
		p.paste("1243342143122134 cage=3:r1c1,r1c2 cage=7:r1c3,r1c4")
		p.shows("#verdict-text", "^Any one of the 16 ringed givens and the 2 clues at r1c1, r1c3 could go.$")
	})
}
