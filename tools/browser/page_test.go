package browser

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// page is a tab with storage of its own. Its methods end the test if they fail.
type page struct {
	*testing.T
	ctx       context.Context
	address   string
	isStatic  bool
	downloads string
	network   *network
}

// onBothSites runs a test on a page that has opened a link to a game.
func onBothSites(t *testing.T, link string, test func(page)) {
	t.Parallel()
	t.Run("server", func(t *testing.T) { onSite(t, server, link, test) })
	t.Run("static", func(t *testing.T) { onSite(t, static, link, test) })
}

func onSite(t *testing.T, site func() (string, error), link string, test func(page)) {
	inBrowser(t, shell, site, link, test)
}

func inBrowser(
	t *testing.T, start func() (context.Context, error), site func() (string, error), link string, test func(page),
) {
	program(t, chromiumName())
	address, err := site()
	if err != nil {
		t.Fatal(err)
	}
	parent, err := start()
	if err != nil {
		t.Fatal(err)
	}
	ctx, closeTab := chromedp.NewContext(parent, chromedp.WithNewBrowserContext(), chromedp.WithNewWindow(true))
	defer closeTab()
	network := newNetwork(t, address)
	p := page{t, ctx, network.address, strings.HasSuffix(address, "/site/"), t.TempDir(), network}
	p.do(chromedp.EmulateViewport(1280, 800))
	faults := p.collectFaults()
	_, err = chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior:         browser.SetDownloadBehaviorBehaviorAllow,
		BrowserContextID: chromedp.FromContext(ctx).BrowserContextID,
		DownloadPath:     p.downloads,
	})
	if err != nil {
		t.Fatal(err)
	}
	p.seedOrders()
	p.do(chromedp.Navigate(p.address + link))
	p.await(`document.querySelector("#play-board .cell")`)
	test(p)
	if found := faults(); found != nil {
		t.Errorf("the console has %q", found)
	}
}

//go:embed testdata/orders.js
var ordersScript string

// seedOrders makes the page get the same puzzles in every run.
func (p page) seedOrders() {
	params := cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: ordersScript}
	if _, err := chromedp.Call(p.ctx, cdppage.AddScriptToEvaluateOnNewDocument, params); err != nil {
		p.Fatal(err)
	}
}

// stall keeps the engine at work on each request to a route until it is cancelled, so
// that a test can stop it on a machine of any speed. "" stalls none.
func (p page) stall(route string) { p.eval(script(`window.endlessRoute = %s`, route)) }

// collectFaults gathers exceptions and breaches of the security policy.
func (p page) collectFaults() (finish func() []string) {
	ctx, stop := context.WithCancel(p.ctx)
	messages, done := chromedp.Console(ctx), make(chan []string, 1)
	go func() {
		var faults []string
		for message, err := range messages {
			if err != nil {
				break
			}
			isRefusal := message.Source == "network" || strings.Contains(message.String(), "fetching the script")
			if !isRefusal {
				faults = append(faults, message.String())
			}
		}
		done <- faults
	}()
	return func() []string { stop(); return <-done }
}

const longestWait = 30 * time.Second

func (p page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

// script fills each %s of some JavaScript with a quoted string.
func script(code string, texts ...string) string {
	var quoted []any
	for _, text := range texts {
		literal, _ := json.Marshal(text) // every string has a JSON form
		quoted = append(quoted, literal)
	}
	return fmt.Sprintf(code, quoted...)
}

func (p page) eval(code string) string {
	p.Helper()
	asString := "(async () => String(await (" + code + ")))()"
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[string](asString, chromedp.EvalAwaitPromise))
	if err != nil {
		p.Fatalf("%s: %v", code, err)
	}
	return value
}

// until waits for a look at something to satisfy, and else shows the last look.
func (p page) until(what string, look func() string, satisfies func(string) bool) string {
	p.Helper()
	for giveUp := time.Now().Add(longestWait); ; time.Sleep(30 * time.Millisecond) {
		seen := look()
		if satisfies(seen) {
			return seen
		}
		if time.Now().After(giveUp) {
			notice := p.eval(`document.querySelector("#notice")?.textContent`)
			p.Fatalf("%s: got %q; the last notice was %q", what, seen, notice)
		}
	}
}

func (p page) expect(code, pattern string) string {
	p.Helper()
	look := func() string { return p.eval(code) }
	return p.until(code+" to match "+pattern, look, regexp.MustCompile(pattern).MatchString)
}

func (p page) await(condition string) { p.Helper(); p.expect("Boolean("+condition+")", "true") }

// shows waits for the visible text of an element to match a pattern.
func (p page) shows(selector, pattern string) string {
	p.Helper()
	return p.expect(script(`[...document.querySelectorAll(%s)]
		.filter(e => e.checkVisibility()).map(e => e.innerText).join("|")`, selector), pattern)
}

func (p page) has(selector string, count int) {
	p.Helper()
	p.expect(script(`document.querySelectorAll(%s).length`, selector), fmt.Sprintf("^%d$", count))
}

// holds waits for the digits of a board, with '.' for a blank, to match a pattern.
func (p page) holds(board, pattern string) string {
	p.Helper()
	return p.expect(script(`[...document.querySelectorAll(%s)]
		.map(c => !c.firstElementChild && c.textContent || ".").join("")`, board+" .cell"), pattern)
}

func exactly(text string) string { return "^" + regexp.QuoteMeta(text) + "$" }

func cell(board string, row, col int) string {
	return fmt.Sprintf("%s [role=row]:nth-child(%d) .cell:nth-child(%d)", board, row, col)
}

func (p page) click(selectors ...string) {
	p.Helper()
	for _, selector := range selectors {
		p.await(script(`document.querySelector(%s)?.matches(":not([aria-disabled=true])") &&
			document.querySelector(%[1]s).checkVisibility()`, selector))
		p.eval(script(`document.querySelector(%s).scrollIntoView({block: "nearest"})`, selector))
		p.do(chromedp.Click(chromedp.CSS(selector)))
	}
}

// pick clicks the visible button that has a label.
func (p page) pick(within, label string) {
	p.Helper()
	p.await(script(`[...document.querySelectorAll(%s)].filter(b => b.checkVisibility() && b.textContent === %s)
		.map(b => b.dataset.picked = "yes").length`, within+" button", label))
	p.click("[data-picked]")
	p.eval(`[...document.querySelectorAll("[data-picked]")].map(b => delete b.dataset.picked)`)
}

func (p page) press(keys string, modifiers ...chromedp.Modifier) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// choose sets a list or a slider, whose own pop-up a test cannot reach.
func (p page) choose(selector, value string) {
	p.Helper()
	p.eval(script(`[document.querySelector(%s)].map(e => {
		e.value = %s;
		for (const type of ["input", "change"]) e.dispatchEvent(new Event(type));
	})`, selector, value))
}

func (p page) paste(text string) {
	p.Helper()
	p.eval(script(`[new DataTransfer()].map(data => {
		data.setData("text/plain", %s);
		document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData: data, bubbles: true}));
	})`, text))
}

func (p page) downloaded(name, prefix string) string {
	p.Helper()
	return p.until("the download "+name, func() string {
		content, _ := os.ReadFile(filepath.Join(p.downloads, name)) // it may not have arrived
		return string(content)
	}, func(content string) bool { return content != "" && strings.HasPrefix(content, prefix) })
}
