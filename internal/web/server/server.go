// Package server serves package api over HTTP, and the page that uses it.
package server

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	_ "github.com/sudoku/sudoku/format"             // for workbooks, zstd and more, which the static site lacks
	_ "github.com/sudoku/sudoku/internal/ops/press" // likewise, for PDF and PNG
	"github.com/sudoku/sudoku/internal/web/api"
)

// DefaultTimeout is how long a request's work may take unless Options say.
const DefaultTimeout = 30 * time.Second

const apiPath = "/api/v1/"

// Options adjusts a server. The zero Options suits one person's machine.
type Options struct {
	Timeout time.Duration // of a request's work
	Jobs    int           // long requests at a time; by default one a core, and at least two

	Hosts   []string // names that the server answers to, beyond localhost
	Origins []string // other sites whose pages may call the API, or "*"

	clientTime time.Duration // that a client may take to send or to receive
}

// Serve answers requests until the context ends. It then lets those in flight
// finish, cuts short any that take over five seconds, and returns nil.
func Serve(ctx context.Context, listener net.Listener, opts Options) error {
	h := newHandler(opts, listener.Addr())
	return h.serve(ctx, listener, 5*time.Second)
}

type handler struct {
	Options
	guard  guard
	gate   *gate
	routes []string
}

func newHandler(opts Options, addr net.Addr) *handler {
	opts.Timeout = cmp.Or(opts.Timeout, DefaultTimeout)
	opts.clientTime = cmp.Or(opts.clientTime, 10*time.Second)
	cores := runtime.GOMAXPROCS(0)
	return &handler{opts, newGuard(opts, addr), newGate(cores, cmp.Or(opts.Jobs, max(2, cores))), api.Routes()}
}

var errClosing = api.Errorf(http.StatusServiceUnavailable, "the server is shutting down")

func (h *handler) serve(ctx context.Context, listener net.Listener, grace time.Duration) error {
	work, cutShort := context.WithCancelCause(context.Background())
	defer cutShort(nil)
	s := &http.Server{
		Handler:        h,
		BaseContext:    func(net.Listener) context.Context { return work },
		MaxHeaderBytes: 32 << 10,
		ReadTimeout:    h.clientTime,
		WriteTimeout:   h.clientTime, // it starts afresh once the work is done
		IdleTimeout:    6 * h.clientTime,
	}
	failed := make(chan error, 1)
	go func() { failed <- s.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	defer time.AfterFunc(grace, func() { cutShort(errClosing) }).Stop()
	last, cancel := context.WithTimeout(context.Background(), grace+time.Second)
	defer cancel()
	if s.Shutdown(last) != nil {
		return s.Close()
	}
	return nil
}

// policy lets the page load its own files, and nothing else.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// The headers of every answer are assigned, since Header.Set would take a twentieth of a solve request.
var policyValue, noSniffValue = []string{policy}, []string{"nosniff"}

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header["Content-Security-Policy"], header["X-Content-Type-Options"] = policyValue, noSniffValue
	if err := h.guard.admit(header, r); err != nil {
		h.send(w, api.Refusal(err))
		return
	}
	path := r.URL.Path
	route, isAPI := strings.CutPrefix(path, apiPath)
	isWork := isAPI && slices.Contains(h.routes, route)
	methods, file, isFile := []string{http.MethodPost}, asset{}, false
	if !isWork {
		methods = []string{http.MethodGet, http.MethodHead}
		file, isFile = assets()[path]
	}
	switch {
	case !isWork && !isFile:
		routes := strings.Join(h.routes, ", ")
		err := api.Errorf(http.StatusNotFound, "nothing is at %.80q: the routes under %s are %s", path, apiPath, routes)
		h.send(w, api.Refusal(err))
	case r.Method == http.MethodOptions:
		header.Set("Allow", strings.Join(methods, ", "))
		header.Set("Access-Control-Allow-Headers", "Content-Type")
		w.WriteHeader(http.StatusNoContent)
	case !slices.Contains(methods, r.Method):
		header.Set("Allow", strings.Join(methods, ", "))
		h.send(w, api.Refusal(api.Errorf(http.StatusMethodNotAllowed, "this route takes %s", methods[0])))
	case isFile:
		file.serve(w, r)
	default:
		h.answer(w, r, route)
	}
}

func (h *handler) answer(w http.ResponseWriter, r *http.Request, route string) {
	response, err := h.work(w, r, route)
	release, ok := h.gate.hold(int64(len(response.Body)))
	defer release()
	switch {
	case err != nil:
		response = api.Refusal(err)
	case !ok:
		response = api.Refusal(errBusy)
	}
	h.send(w, response)
}

// work returns the answer to a request to the API, or why there is none.
func (h *handler) work(w http.ResponseWriter, r *http.Request, route string) (none api.Response, err error) {
	if r.ContentLength > api.MaxRequest {
		return none, api.ErrTooLarge
	}
	ctx, stop := context.WithCancelCause(r.Context())
	defer stop(nil)
	if r.ContentLength < 0 || r.ContentLength > smallBody {
		if !h.gate.uploads.enter(ctx) {
			return none, errBusy
		}
		defer h.gate.uploads.leave()
	}
	body, err := readBody(w, r)
	if err != nil {
		return none, err
	}
	job, err := api.Parse(route, body)
	if err != nil {
		return none, err
	}
	leave, ok := h.gate.enter(ctx, job.IsSmall(), func() { stop(errBusy) })
	if !ok {
		return none, errBusy
	}
	defer leave()
	response := job.Run(ctx, h.Timeout)
	if refusal, wasStopped := errors.AsType[*api.Error](context.Cause(ctx)); wasStopped {
		return none, refusal
	}
	return response, nil
}

func readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, api.MaxRequest))
	_, isTooLarge := errors.AsType[*http.MaxBytesError](err)
	switch {
	case err == nil:
		return body, nil
	case isTooLarge:
		return nil, api.ErrTooLarge
	case errors.Is(err, os.ErrDeadlineExceeded):
		return nil, api.Errorf(http.StatusRequestTimeout, "the request took too long to arrive")
	}
	return nil, api.Errorf(http.StatusBadRequest, "the body cannot be read: %v", err)
}

// send ignores errors, which only mean that the client has gone.
func (h *handler) send(w http.ResponseWriter, response api.Response) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(h.clientTime))
	header := w.Header()
	header["Content-Type"] = []string{response.Type}
	header["Content-Length"] = []string{strconv.Itoa(len(response.Body))}
	if response.Status == http.StatusServiceUnavailable {
		header.Set("Retry-After", "1")
	}
	w.WriteHeader(response.Status)
	_, _ = w.Write(response.Body)
}
