//go:build js && wasm

// Sudoku-wasm is the engine of the JavaScript module. It gives JavaScript the object
// sudoku, which has the names of the routes, and answer(route, body). That returns what
// the server would: {status, type, body}. The call blocks, so it belongs in a worker,
// and ending the worker cancels it.
package main

import (
	"context"
	"runtime/debug"
	"syscall/js"
	"time"

	"github.com/sudoku/sudoku/internal/web/api"
)

// longestJob can be long, since the caller can cancel and nobody else is waiting.
const longestJob = time.Hour

func main() {
	debug.SetGCPercent(400) // little is live, and the collector has no other thread to run on
	var routes []any
	for _, route := range api.Routes() {
		routes = append(routes, route)
	}
	js.Global().Set("sudoku", map[string]any{
		"routes": routes,
		"answer": js.FuncOf(func(_ js.Value, args []js.Value) any {
			response := answer(args[0].String(), args[1].String())
			return map[string]any{"status": response.Status, "type": response.Type, "body": string(response.Body)}
		}),
	})
	select {}
}

func answer(route, body string) api.Response {
	job, err := api.Parse(route, []byte(body))
	if err != nil {
		return api.Refusal(err)
	}
	return job.Run(context.Background(), longestJob)
}
