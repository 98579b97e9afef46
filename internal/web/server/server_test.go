package server

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/sudoku/sudoku/internal/web/api"
)

const (
	hard     = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"
	ordinary = `{"puzzle":"` + hard + `"}`
)

// endless is a count that no deadline is long enough for. It has every digit, so that
// no symmetry shortens it.
var endless = `{"limit":0,"puzzle":"123456789ABCDEFGHIJKLMNOP` + strings.Repeat(".", 600) + `"}`

type running struct {
	*handler
	addr string
	stop func() error
}

func start(t *testing.T, opts Options, grace time.Duration) running {
	t.Helper()
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	h := newHandler(opts, listener.Addr())
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error, 1)
	go func() { done <- h.serve(ctx, listener, grace); close(done) }()
	stop := func() error { cancel(); return <-done }
	t.Cleanup(func() { _ = stop() })
	return running{h, listener.Addr().String(), stop}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type outcome struct {
	status int
	header http.Header
	body   string
}

func (o outcome) code() string {
	var refusal struct{ Error api.Error }
	_ = json.Unmarshal([]byte(o.body), &refusal) // any other body has no code
	return refusal.Error.Code
}

func (s running) post(ctx context.Context, route, body string) outcome {
	request := must(http.NewRequestWithContext(ctx, "POST", "http://"+s.addr+apiPath+route, strings.NewReader(body)))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return outcome{body: err.Error()}
	}
	defer response.Body.Close()
	return outcome{response.StatusCode, response.Header, string(must(io.ReadAll(response.Body)))}
}

// postLater returns once the request is at work.
func (s running) postLater(t *testing.T, ctx context.Context, route, body string) <-chan outcome {
	t.Helper()
	before := len(s.gate.long.places)
	answered := make(chan outcome, 1)
	go func() { answered <- s.post(ctx, route, body) }()
	await(t, "the work to start", func() bool { return len(s.gate.long.places) > before })
	return answered
}

func await(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for giveUp := time.Now().Add(20 * time.Second); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatal("still waiting for", what)
		}
	}
}

// handle passes a request straight to a handler that believes it listens at an address.
func handle(opts Options, ip string, r *http.Request) outcome {
	w := httptest.NewRecorder()
	newHandler(opts, &net.TCPAddr{IP: net.ParseIP(ip)}).ServeHTTP(w, r)
	return outcome{w.Code, w.Header(), w.Body.String()}
}

func local(method, path, body string) outcome {
	return handle(Options{}, "127.0.0.1", httptest.NewRequest(method, "http://localhost"+path, strings.NewReader(body)))
}

func TestRefusals(t *testing.T) {
	padded := func(length int) string { return ordinary + strings.Repeat(" ", length-len(ordinary)) }
	for _, c := range []struct {
		method, path, body string
		status             int
		code               string
	}{
		{"POST", "/api/v1/solve", padded(api.MaxRequest), 200, ""},
		{"POST", "/api/v1/solve", padded(api.MaxRequest + 1), 413, "too_large"},
		{"POST", "/api/v1/solve", `{"puzzle":"123"}`, 400, "bad_puzzle"},
		{"GET", "/api/v1/solve", "", 405, "wrong_method"},
		{"POST", "/", "", 405, "wrong_method"},
		{"POST", "/api/v1/slove", "", 404, "not_found"},
		{"GET", "/page/../server.go", "", 404, "not_found"},
	} {
		if got := local(c.method, c.path, c.body); got.status != c.status || got.code() != c.code {
			t.Errorf("%s %s: %d %.200s, want %d %s", c.method, c.path, got.status, got.body, c.status, c.code)
		}
	}
	unannounced := httptest.NewRequest("POST", "http://localhost/api/v1/solve",
		io.MultiReader(strings.NewReader(padded(api.MaxRequest+1))))
	if got := handle(Options{}, "127.0.0.1", unannounced); got.status != 413 {
		t.Errorf("a body of unknown length: %d %s", got.status, got.body)
	}
}

func TestHostAndOrigin(t *testing.T) {
	opts := Options{
		Hosts:   []string{"puzzles.test"},
		Origins: []string{"https://friend.test", "https://Port.test:443", "http://port.test:443"},
	}
	for _, c := range []struct {
		listen, host, origin string
		status               int
		shared               bool
	}{
		{"127.0.0.1", "127.0.0.1:8080", "", 200, false},
		{"127.0.0.1", "[::1]:8080", "http://[::1]:8080", 200, false},
		{"127.0.0.1", "LocalHost:8080", "http://localhost:8080", 200, false},
		{"127.0.0.1", "puzzles.test", "https://puzzles.test", 200, false},
		{"127.0.0.1", "localhost:8080", "https://friend.test", 200, true},
		{"127.0.0.1", "localhost:8080", "https://port.test", 200, true},
		{"127.0.0.1", "localhost:8080", "http://port.test:443", 200, true},
		{"127.0.0.1", "localhost:8080", "http://port.test", 403, false},
		{"127.0.0.1", "puzzles.test:443", "https://puzzles.test", 200, false},
		{"127.0.0.1", "puzzles.test:443", "http://puzzles.test", 403, false},
		{"127.0.0.1", "other.test:8080", "http://other.test:8080", 403, false},
		{"127.0.0.1", "localhost.other.test", "", 403, false},
		{"127.0.0.1", "192.0.2.1:8080", "", 403, false},
		{"127.0.0.1", "localhost:8080", "http://localhost:9090", 403, false},
		{"127.0.0.1", "localhost:8080", "null", 403, false},
		{"0.0.0.0", "192.0.2.1:8080", "http://192.0.2.1:8080", 200, false},
		{"0.0.0.0", "192.0.2.1:8080", "http://other.test", 403, false},
		{"0.0.0.0", "other.test:8080", "", 403, false},
	} {
		r := httptest.NewRequest("POST", "/api/v1/solve", strings.NewReader(ordinary))
		if r.Host = c.host; c.origin != "" {
			r.Header.Set("Origin", c.origin)
		}
		got := handle(opts, c.listen, r)
		if shared := got.header.Get("Access-Control-Allow-Origin") != ""; got.status != c.status || shared != c.shared {
			t.Errorf("%+v: status %d, shared %v", c, got.status, shared)
		}
	}
}

func TestPageIsServedUnderItsPolicy(t *testing.T) {
	for path, file := range assets() {
		got := local("GET", path, "")
		if got.status != 200 || file.kind == "" || got.header.Get("Content-Type") != file.kind || !strings.HasPrefix(got.header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s: %d %v", path, got.status, got.header)
		}
	}
	again := httptest.NewRequest("GET", "http://localhost/", nil)
	again.Header.Set("If-None-Match", local("GET", "/", "").header.Get("Etag"))
	if got := handle(Options{}, "127.0.0.1", again); got.status != http.StatusNotModified {
		t.Errorf("an unchanged page: status %d", got.status)
	}
}

func TestWorkEndsAtTheDeadline(t *testing.T) {
	s := start(t, Options{Timeout: 20 * time.Millisecond}, 0)
	asksForMore := strings.Replace(endless, "{", `{"timeout":1e300,`, 1)
	got := s.post(t.Context(), "count", asksForMore)
	if got.status != 200 || !strings.Contains(got.body, `"status":"unknown"`) {
		t.Errorf("%d %s", got.status, got.body)
	}
}

func TestLongWorkIsBoundedAndStopsWithItsClient(t *testing.T) {
	s := start(t, Options{Jobs: 1, Timeout: time.Hour}, 0)
	s.gate.long.maxWaiting = 0
	client, leave := context.WithCancel(t.Context())
	defer leave()
	s.postLater(t, client, "count", endless)

	smallButEndless := `{"level":"extreme","size":6,"symmetry":"rotate90","seed":1}`
	for route, body := range map[string]string{"count": endless, "generate": smallButEndless} {
		got := s.post(t.Context(), route, body)
		if got.status != 503 || got.code() != "busy" || got.header.Get("Retry-After") != "1" {
			t.Errorf("a second long %s: %d %v %.200s", route, got.status, got.header, got.body)
		}
	}
	if got := s.post(t.Context(), "solve", ordinary); got.status != 200 {
		t.Errorf("an ordinary request beside it: %d %s", got.status, got.body)
	}
	leave()
	await(t, "the work to stop", func() bool { return len(s.gate.long.places)+len(s.gate.quick.places) == 0 })
}

func TestSmallJobThatRunsLongChangesRooms(t *testing.T) {
	g := newGate(1, 1)
	leave, _ := g.enter(t.Context(), true, func() { t.Error("evicted, though there was a place") })
	await(t, "the move", func() bool { return len(g.long.places) == 1 && len(g.quick.places) == 0 })
	if leave(); len(g.long.places) != 0 {
		t.Error("its place was not given back")
	}
}

func TestSlowClientsTimeOut(t *testing.T) {
	s := start(t, Options{clientTime: 50 * time.Millisecond}, 0)
	head := "POST /api/v1/solve HTTP/1.1\r\nHost: localhost\r\n"
	for sent, want := range map[string]string{
		head: "", head + "Content-Length: 100000\r\n\r\n{": "HTTP/1.1 408 Request Timeout\r\n",
	} {
		conn := must(net.Dial("tcp", s.addr))
		defer conn.Close()
		fmt.Fprint(conn, sent)
		_ = conn.SetReadDeadline(time.Now().Add(20 * time.Second))
		if line, err := bufio.NewReader(conn).ReadString('\n'); line != want || want == "" && err != io.EOF {
			t.Errorf("after %q: %q, %v", sent, line, err)
		}
	}
	await(t, "the upload's place", func() bool { return len(s.gate.uploads.places) == 0 })
}

// deafClient takes none of an answer until it is closed.
type deafClient struct {
	http.ResponseWriter
	isOffered, isClosed chan struct{}
}

func (c deafClient) Write([]byte) (int, error) {
	close(c.isOffered)
	<-c.isClosed
	return 0, io.ErrClosedPipe
}

func TestAnUnreadAnswerHoldsMemoryAndNoJobsPlace(t *testing.T) {
	s := start(t, Options{Jobs: 1}, 0)
	large := `{"puzzles":["` + strings.Repeat(hard+`","`, 200) + hard + `"]}`
	client := deafClient{httptest.NewRecorder(), make(chan struct{}), make(chan struct{})}
	go s.ServeHTTP(client, httptest.NewRequest("POST", "http://localhost/api/v1/solve", strings.NewReader(large)))
	<-client.isOffered
	if got := s.post(t.Context(), "solve", large); got.status != 200 {
		t.Errorf("a long request beside it: %d %.200s", got.status, got.body)
	}

	release, _ := s.gate.hold(maxUnsent)
	for body, want := range map[string]int{large: 503, ordinary: 200} {
		if got := s.post(t.Context(), "solve", body); got.status != want {
			t.Errorf("with no memory to spare: %d %.200s, want %d", got.status, got.body, want)
		}
	}
	release()
	close(client.isClosed)
	await(t, "the memory", func() bool { return s.gate.unsent.Load() == 0 })
}

func TestWorkMayOutlastThePatienceWithClients(t *testing.T) {
	s := start(t, Options{clientTime: 100 * time.Millisecond, Timeout: 300 * time.Millisecond}, 0)
	began := time.Now()
	if got := s.post(t.Context(), "count", endless); got.status != 200 || time.Since(began) < s.Timeout {
		t.Errorf("%d %.100s after %v", got.status, got.body, time.Since(began))
	}
}

func TestShutdownAnswersRequestsInFlight(t *testing.T) {
	for _, c := range []struct {
		timeout, grace time.Duration
		status         int
	}{{400 * time.Millisecond, time.Hour, 200}, {time.Hour, 0, 503}} {
		s := start(t, Options{Timeout: c.timeout}, c.grace)
		answered := s.postLater(t, t.Context(), "count", endless)
		if err := s.stop(); err != nil {
			t.Error(err)
		}
		if got := <-answered; got.status != c.status {
			t.Errorf("%+v: %d %.100s", c, got.status, got.body)
		}
	}
}
