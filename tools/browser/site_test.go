package browser

import (
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func TestTheStaticSiteWorksOfflineAndCanBeInstalled(t *testing.T) {
	t.Parallel()
	inBrowser(t, chromium, static, smallLink, func(p page) { // the shell installs nothing
		p.network.fail("^$")
		p.do(chromedp.Reload())
		p.await(`navigator.serviceWorker.controller`)
		found, err := chromedp.Call(p.ctx, cdppage.GetInstallabilityErrors, struct{}{})
		if err != nil {
			p.Fatal(err)
		}
		for _, obstacle := range found.InstallabilityErrors {
			if obstacle.ErrorID != "in-incognito" { // as every test's tab is
				p.Errorf("it cannot be installed: %s", obstacle.ErrorID)
			}
		}

		p.network.fail(".")
		p.do(chromedp.Navigate(p.address + "index.html?from=home"))
		p.holds(play, exactly(small))
		p.click("#new-game", "#order .primary")
		p.has(play+" .cell", 81)
	})
}
