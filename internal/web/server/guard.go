package server

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/web/api"
)

// guard keeps other sites' pages from using a visitor's browser to reach the server,
// either directly, which shows in Origin, or by pointing a name of their own at its
// address, which shows in Host.
type guard struct {
	names, origins []string
	isLocal        bool // it listens only on loopback
}

func newGuard(opts Options, addr net.Addr) guard {
	tcp, isTCP := addr.(*net.TCPAddr)
	g := guard{names: append([]string{"localhost"}, opts.Hosts...), isLocal: isTCP && tcp.IP.IsLoopback()}
	for _, origin := range opts.Origins {
		g.origins = append(g.origins, plainOrigin(origin))
	}
	if name, err := os.Hostname(); err == nil && !g.isLocal {
		g.names = append(g.names, name, name+".local")
	}
	return g
}

// admit checks a request, and adds the headers that let a permitted site read the answer.
func (g *guard) admit(header http.Header, r *http.Request) error {
	if name := (&url.URL{Host: r.Host}).Hostname(); !g.answersTo(name) {
		return api.Errorf(http.StatusForbidden,
			"this server does not answer to the name %.80q: start it with --host and that name", name)
	}
	if g.origins != nil {
		header.Set("Vary", "Origin")
	}
	switch origin := r.Header.Get("Origin"); {
	case origin == "", isOriginOf(r.Host, origin):
	case slices.Contains(g.origins, "*") || slices.Contains(g.origins, plainOrigin(origin)):
		header.Set("Access-Control-Allow-Origin", origin)
		header.Set("Access-Control-Expose-Headers", "Retry-After")
	default:
		return api.Errorf(http.StatusForbidden,
			"pages from %.80q may not use this server: start it with --origin and that address", origin)
	}
	return nil
}

// plainOrigin writes an origin as browsers do: in lower case, without its scheme's own port.
func plainOrigin(origin string) string {
	origin = strings.ToLower(origin)
	if strings.HasPrefix(origin, "https://") {
		return strings.TrimSuffix(origin, ":443")
	}
	return strings.TrimSuffix(origin, ":80")
}

func isOriginOf(host, origin string) bool {
	origin = plainOrigin(origin)
	return origin == plainOrigin("http://"+host) || origin == plainOrigin("https://"+host)
}

func (g *guard) answersTo(name string) bool {
	if addr, err := netip.ParseAddr(name); err == nil && (addr.IsLoopback() || !g.isLocal) {
		return true // no site can point a number elsewhere
	}
	return slices.ContainsFunc(g.names, func(ours string) bool { return strings.EqualFold(ours, name) })
}
