package notation

import (
	"strings"
	"testing"
)

func TestPackListTakesOnlyListsOf81Digits(t *testing.T) {
	word := strings.Repeat("120450780", 9)
	flat := "[" + strings.Join(strings.Split(word, ""), ",") + "]"
	nested := "[" + strings.Repeat("[1, 2, 0, 4, 5, 0, 7, 8, 0], ", 8) + "[1, 2, 0, 4, 5, 0, 7, 8, 0]]"
	for _, text := range []string{flat, nested} {
		if got := PackList(text); got != word {
			t.Errorf("%s: got %s", text, got)
		}
	}
	for _, change := range [][2]string{{"1,2", "12"}, {"1,", "1,,"}, {"1,", ""}, {"1,", "1,1,"}, {"0", "-1"},
		{"]", ""}} {
		if text := strings.Replace(flat, change[0], change[1], 1); PackList(text) != text {
			t.Errorf("%s was packed", text)
		}
	}
}
