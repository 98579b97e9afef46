package browser

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// Each of these is started when a test first needs it, so that a test of the served
// page alone does not wait for WebAssembly to build.
var (
	chromium = sync.OnceValues(startChromium)
	shell    = sync.OnceValues(startShell)
	server   = sync.OnceValues(startServer)
	built    = sync.OnceValue(buildSite)
	static   = sync.OnceValues(startStatic)
)

var (
	scratch  string                 // holds the command, and the folders site and js
	cleanups = make(chan func(), 4) // one for each thing that is started
)

func TestMain(m *testing.M) {
	var err error
	scratch, err = os.MkdirTemp("", "sudoku-browser")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(scratch)
	m.Run()
	close(cleanups)
	for cleanup := range cleanups {
		cleanup()
	}
}

// lacks skips a test for want of something. If SUDOKU_BROWSER is set, as it is in CI, it fails.
func lacks(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("SUDOKU_BROWSER") != "" {
		t.Fatal("needs " + what)
	}
	t.Skip("needs " + what)
}

func program(t *testing.T, name string) (path string) {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		lacks(t, name+" on the PATH")
	}
	return path
}

func run(dir, name string, args ...string) (string, error) {
	command := exec.Command(name, args...)
	command.Dir = dir
	out, err := command.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s %v: %w\n%s", name, args, err, out)
	}
	return string(out), nil
}

func chromiumName() string { return cmp.Or(os.Getenv("SUDOKU_BROWSER"), "chromium") }

func startChromium() (context.Context, error) { return startBrowser(chromiumName()) }

// startShell starts Chromium without its windows, if that is installed. It shows a page in
// the same way, in a third of the time.
func startShell() (context.Context, error) {
	path, err := exec.LookPath("chromium-headless-shell")
	if err != nil {
		return chromium()
	}
	return startBrowser(path)
}

func startBrowser(path string) (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeBrowser := chromedp.NewContext(allocator)
	cleanups <- func() {
		closeBrowser()
		release()
	}
	return ctx, chromedp.Do(ctx)
}

func startServer() (address string, err error) {
	command := filepath.Join(scratch, "sudoku.exe")
	if _, err := run("../..", "go", "build", "-o", command, "./cmd/sudoku"); err != nil {
		return "", err
	}
	process := exec.Command(command, "serve", "--addr", "127.0.0.1:0")
	messages, err := process.StderrPipe()
	if err := cmp.Or(err, process.Start()); err != nil {
		return "", err
	}
	cleanups <- func() {
		process.Process.Kill()
		process.Wait()
	}
	welcome, _ := bufio.NewReader(messages).ReadString('\n')
	address = regexp.MustCompile(`http://\S+`).FindString(welcome)
	if address == "" {
		return "", errors.New("the server said: " + welcome)
	}
	return address, nil
}

func buildSite() error {
	_, err := run(".", "go", "run", "../site", "-js", filepath.Join(scratch, "js"), filepath.Join(scratch, "site"))
	return err
}

func startStatic() (address string, err error) {
	host := httptest.NewServer(http.FileServer(http.Dir(scratch)))
	cleanups <- host.Close
	return host.URL + "/site/", built() // not at the root, as on most hosts
}
