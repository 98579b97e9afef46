package api

import (
	"errors"
	"fmt"

	"github.com/sudoku/sudoku/internal/ops"
)

// Error is why a request was refused.
type Error struct {
	Status  int    `json:"-"`    // as in HTTP
	Code    string `json:"code"` // for programs
	Message string `json:"message"`
}

func (e *Error) Error() string { return e.Message }

var codes = map[int]string{
	400: "bad_request", 403: "forbidden", 404: "not_found", 405: "wrong_method",
	408: "too_slow", 413: "too_large", 503: "busy", 504: "out_of_time",
}

// Errorf returns an Error with the code of its status.
func Errorf(status int, format string, args ...any) *Error {
	return &Error{status, codes[status], fmt.Sprintf(format, args...)}
}

// ErrTooLarge refuses a request past MaxRequest.
var ErrTooLarge = tooLarge("the request is over the limit of %d MiB", MaxRequest>>20)

func badRequest(format string, args ...any) error { return Errorf(400, format, args...) }
func tooLarge(format string, args ...any) error   { return Errorf(413, format, args...) }

// Refusal returns the response for an error. One that is not an Error, an
// ops.Misuse or the context's is a fault in the puzzle.
func Refusal(err error) Response {
	refusal, isOurs := errors.AsType[*Error](err)
	switch misuse, isMisuse := errors.AsType[*ops.Misuse](err); {
	case isOurs:
	case isMisuse:
		refusal = Errorf(400, "%v", misuse)
	case ops.IsStop(err):
		refusal = Errorf(504, "the work was not finished in the time allowed")
	default:
		refusal = &Error{400, "bad_puzzle", err.Error()}
	}
	return Response{refusal.Status, TypeJSON, fmt.Appendf(nil, `{"error":%s}`+"\n", ops.MustMarshal(refusal))}
}
