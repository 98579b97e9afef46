// Package cli has the flags and the help of the sudoku command, and handles its signals.
// Package command does the work.
package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/command"
)

// stopGrace is how long a command has to wind down after a signal. One that takes
// longer is blocked on a pipe or a terminal.
const stopGrace = 200 * time.Millisecond

// app is one run of the program. Only one subcommand runs, so the flags that several
// have all set the same options.
type app struct{ command.Call }

// Main runs the program and returns its exit status.
func Main(args []string) int {
	a := new(app)
	a.Console = terminal.NewConsole(os.Stderr)
	defer a.CleanUp()

	signal.Ignore(syscall.SIGPIPE) // a closed pipe becomes a write error
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()

	done := make(chan error, 1)
	go func() { done <- a.execute(ctx, args) }()
	select {
	case err := <-done:
		return a.Conclude(err)
	case received := <-signals:
		signal.Stop(signals) // a second one ends the process outright
		cancel()
		a.awaitStop(done)
		return command.ExitBySignal + int(received.(syscall.Signal))
	}
}

func (a *app) awaitStop(done <-chan error) {
	var giveUp <-chan time.Time
	if !a.SavesOnStop.Load() {
		giveUp = time.After(stopGrace)
	}
	select {
	case err := <-done:
		if !errors.Is(err, context.Canceled) {
			a.Conclude(err)
		}
	case <-giveUp:
	}
}
