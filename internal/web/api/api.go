// Package api answers JSON requests. It knows nothing of HTTP, so that the same
// code serves package server and the static site's Web Worker.
package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/sudoku/sudoku/internal/ops"
)

// MaxRequest is the most bytes in a request.
const MaxRequest = 1 << 20

// TypeJSON is the media type of every answer that is not a file.
const TypeJSON = "application/json"

// Response is an answer, or an error, as it is sent.
type Response struct {
	Status int    // as in HTTP
	Type   string // the media type of Body
	Body   []byte
}

func jsonResponse(text []byte) Response { return Response{200, TypeJSON, append(text, '\n')} }

// jsonOf returns a value of one of our own types as a response.
func jsonOf(value any) Response { return jsonResponse(ops.MustMarshal(value)) }

// request is what a route takes: a struct that embeds deadline or source, and
// mostly a request of package ops.
type request interface {
	isSmall() bool
	limits() *deadline
}

// deadline is part of every request.
type deadline struct {
	Timeout float64 `json:"timeout" schema:"Timeout"` // seconds
}

func (d *deadline) limits() *deadline { return d }

// Route describes a route, for Parse and for the OpenAPI document.
type Route struct {
	Name, Summary string
	Example       string // a request that succeeds

	// Answer is a zero value of the answer's type. If nil, the answer is a file of
	// one of the media types in Files.
	Answer any
	Files  []string

	Statuses []string // of the answer, if they are not a solver's
	HasList  bool     // the answer may instead be {"results": [...]}

	newJob func() Job
}

// Defaults returns a pointer to a request that has no field given.
func (r Route) Defaults() any { return r.newJob().request }

var routes = map[string]Route{}

// ownRequest is a request that answers itself.
type ownRequest interface {
	request
	answer(context.Context) (Response, error)
}

// register adds a route, with the function that gives a request its defaults.
func register(route Route, newRequest func() ownRequest) {
	route.newJob = func() Job {
		r := newRequest()
		return Job{r, r.answer}
	}
	routes[route.Name] = route
}

// Routes returns the names that Parse takes, sorted.
func Routes() []string { return slices.Sorted(maps.Keys(routes)) }

// Describe returns the route with a name.
func Describe(name string) Route { return routes[name] }

// examplePuzzle is the member of a request that most examples have.
const examplePuzzle = `"puzzle": "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"`

// Job is a request that has been parsed, and not yet worked on.
type Job struct {
	request

	// answer gives an *ops.Misuse for a fault in the options, an *Error, or any other
	// error for a fault in the puzzle.
	answer func(context.Context) (Response, error)
}

// Parse reads the body of a request to a route.
func Parse(route string, body []byte) (Job, error) {
	if len(body) > MaxRequest {
		return Job{}, ErrTooLarge
	}
	r, ok := routes[route]
	if !ok {
		return Job{}, Errorf(404, "there is no route %.40q: the routes are %s", route, strings.Join(Routes(), ", "))
	}
	job := r.newJob()
	return job, job.decode(body)
}

func (j Job) decode(body []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(j.request)
	wrong, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	syntax, isSyntax := errors.AsType[*json.SyntaxError](err)
	switch {
	case err == io.EOF, isWrongType && wrong.Field == "":
		return badRequest(`the body must be a JSON object, such as {"puzzle": "…"}`)
	case err == io.ErrUnexpectedEOF:
		return badRequest("the JSON is cut short")
	case isWrongType:
		field := wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:]
		return badRequest("%s: found %.40s, and want %s", field, wrong.Value, kindOf(wrong.Type))
	case isSyntax:
		return badRequest("the body is not JSON at byte %d: %v", syntax.Offset, err)
	case err != nil:
		return badRequest("%.200s", strings.TrimPrefix(err.Error(), "json: "))
	case len(bytes.TrimSpace(body[decoder.InputOffset():])) > 0:
		return badRequest("there is more after the JSON object, from byte %d", decoder.InputOffset())
	case j.limits().Timeout < 0:
		return badRequest("timeout must not be negative")
	}
	return nil
}

func kindOf(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.Int, reflect.Int64:
		return "a whole number"
	case reflect.Uint64:
		return "a whole number from 0"
	case reflect.Float64:
		return "a number"
	case reflect.Slice:
		if t.Elem().Kind() == reflect.String {
			return "an array of strings"
		}
		if t.Elem().Kind() != reflect.Uint8 {
			return "an array"
		}
	case reflect.Struct:
		return "an object"
	}
	return "a string"
}

// IsSmall reports whether the job is about one puzzle of ordinary size, and so is
// likely, though not certain, to end within milliseconds.
func (j Job) IsSmall() bool { return j.isSmall() }

// Run does the job until it is done, the context ends, or its time is up. That is
// the request's own timeout, if it has one and it is less than most.
func (j Job) Run(ctx context.Context, most time.Duration) Response {
	if seconds := j.limits().Timeout; seconds > 0 && seconds < most.Seconds() {
		most = time.Duration(seconds * float64(time.Second))
	}
	ctx, cancel := context.WithTimeout(ctx, most)
	defer cancel()
	response, err := j.answer(ctx)
	if err != nil {
		return Refusal(err)
	}
	return response
}
