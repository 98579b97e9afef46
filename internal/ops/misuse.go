package ops

import (
	"fmt"
	"slices"
	"strings"
)

// Option is the name of a request's field, as an argument of [Misusef].
type Option string

// Misuse is a fault in a request's options. Error names them as the API does.
type Misuse struct {
	format string
	args   []any
}

// Misusef returns a *Misuse.
func Misusef(format string, args ...any) error { return &Misuse{format, args} }

func (m *Misuse) Error() string { return fmt.Sprintf(m.format, m.args...) }

// ForFlags is Error with the options named as the command line does.
func (m *Misuse) ForFlags() string {
	args := slices.Clone(m.args)
	for i, arg := range args {
		if name, ok := arg.(Option); ok {
			args[i] = "--" + strings.ReplaceAll(string(name), "_", "-")
		}
	}
	return fmt.Sprintf(m.format, args...)
}

// Blame returns nil, or an error as the fault of an option.
func Blame(name Option, err error) error {
	if err == nil {
		return nil
	}
	return Misusef("%s: %.300v", name, err)
}

// CheckChoice returns an error unless an option's word is one of the choices.
func CheckChoice(name Option, word string, choices ...string) error {
	if slices.Contains(choices, word) {
		return nil
	}
	return Misusef("%s %.40q: choose from %s", name, word, strings.Join(choices, ", "))
}

// CheckRange returns an error unless an option's number is from least to most.
func CheckRange[T int | float64](name Option, number, least, most T) error {
	if least <= number && number <= most {
		return nil
	}
	const words = "%s is %.15g, and must be from %.15g to %.15g"
	return Misusef(words, name, float64(number), float64(least), float64(most))
}
