package cli

import (
	"github.com/spf13/cobra"

	"github.com/sudoku/sudoku/internal/command"
	"github.com/sudoku/sudoku/internal/web/server"
)

func newServe(a *app) *cobra.Command {
	q := command.ServeRequest{Options: server.Options{Timeout: server.DefaultTimeout}}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve a page to play and make puzzles, and an HTTP API",
		Long: `Serve a page to play and make puzzles, and an HTTP API.

The page plays, explains, watches and makes puzzles. POST /api/v1/solve with
{"puzzle": "…"} answers what 'solve --to json' prints, and likewise the other
commands; /api/v1/openapi.json describes them.

There is no password and no TLS. Unless --addr says otherwise, only this machine
can connect.`,
		Example: `  sudoku serve
  sudoku serve --addr :8080 --host puzzles.example.org
  sudoku serve --origin http://localhost:5173 --timeout 5s`,
		Args: cobra.NoArgs,
		RunE: run(a, command.Serve, &q),
	}
	flags := cmd.Flags()
	flags.StringVar(&q.Addr, "addr", "127.0.0.1:8080", "listen on `HOST:PORT`; port 0 is any free one")
	flags.StringSliceVar(&q.Hosts, "host", nil, "also answer to this `NAME`")
	flags.StringSliceVar(&q.Origins, "origin", nil, "let pages from this `URL` call the API; * for all")
	flags.IntVar(&q.Jobs, "jobs", 0, "work on `N` long requests at a time (default: one a thread, and at least 2)")
	timeoutFlag(cmd, &q.Timeout, "give up on a request after this long")
	return cmd
}
