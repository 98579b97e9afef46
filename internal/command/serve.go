package command

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/web/server"
)

// maxJobs is far past any gain, and keeps a typing slip from eating the memory.
const maxJobs = 1024

type ServeRequest struct {
	server.Options
	Addr string
}

func Serve(ctx context.Context, c *Call, q *ServeRequest) error {
	if err := q.validate(); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", q.Addr)
	if err != nil {
		return fmt.Errorf("%w: --addr takes another HOST:PORT", err)
	}
	if host, _, _ := net.SplitHostPort(q.Addr); host != "" {
		q.Hosts = append(q.Hosts, host)
	}
	c.SavesOnStop.Store(true)
	c.Console.Printf("%s", welcome(listener.Addr().(*net.TCPAddr)))
	return server.Serve(ctx, listener, q.Options)
}

func (q *ServeRequest) validate() error {
	if q.Timeout == 0 {
		return fmt.Errorf("--timeout must be more than 0; the default is %v", server.DefaultTimeout)
	}
	for _, host := range q.Hosts {
		if u, err := url.Parse("//" + host); err != nil || u.Hostname() != host {
			return fmt.Errorf("--host %q: give a name alone, such as puzzles.example.org", host)
		}
	}
	for _, origin := range q.Origins {
		u, err := url.Parse(origin)
		isOrigin := err == nil && u.Host != "" && strings.EqualFold(u.Scheme+"://"+u.Host, origin)
		if !isOrigin && origin != "*" {
			return fmt.Errorf("--origin %q: give a scheme and a host with no path, such as https://example.org", origin)
		}
	}
	return ops.CheckRange("jobs", cmp.Or(q.Jobs, 1), 1, maxJobs)
}

func welcome(addr *net.TCPAddr) string {
	host, reach := addr.IP.String(), "other machines can connect too; "
	if addr.IP.IsUnspecified() {
		host = "localhost"
	} else if addr.IP.IsLoopback() {
		reach = ""
	}
	return fmt.Sprintf("Serving http://%s/ (%sCtrl-C stops it)", net.JoinHostPort(host, strconv.Itoa(addr.Port)), reach)
}
