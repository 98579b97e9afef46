package browser

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"sync"
	"testing"
)

// network stands between a page and its site, to count requests and make some fail.
type network struct {
	address string

	mutex   sync.Mutex
	failing *regexp.Regexp
	paths   []string
}

// serviceWorker fails at first, since it would hide every later failure.
const serviceWorker = `offline\.js`

func newNetwork(t *testing.T, site string) *network {
	target, err := url.Parse(site)
	if err != nil {
		t.Fatal(err)
	}
	n := &network{failing: regexp.MustCompile(serviceWorker)}
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: target.Scheme, Host: target.Host})
	proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) {} // the page has cancelled
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// The server closes a body once the answer starts. If the proxy has yet to see its
		// end, it then drops the answer, so it gets a copy.
		body, _ := io.ReadAll(r.Body) // the page may have cancelled
		r.Body = io.NopCloser(bytes.NewReader(body))
		w.Header().Set("Cache-Control", "no-store")
		if n.admit(r.URL.Path) {
			proxy.ServeHTTP(w, r)
		} else {
			w.WriteHeader(http.StatusBadGateway)
		}
	}))
	t.Cleanup(front.Close)
	n.address = front.URL + target.Path
	return n
}

func (n *network) admit(path string) bool {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.paths = append(n.paths, path)
	return !n.failing.MatchString(path)
}

// fail refuses the paths that match a pattern, and no others.
func (n *network) fail(pattern string) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.failing = regexp.MustCompile(pattern)
}

func (n *network) cutEngine() { n.fail(serviceWorker + `|/api/|\.wasm$`) }
func (n *network) mend()      { n.fail(serviceWorker) }

// count returns how many requests so far were for a path.
func (n *network) count(path string) (count int) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	for _, seen := range n.paths {
		if seen == path {
			count++
		}
	}
	return count
}
