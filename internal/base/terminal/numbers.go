package terminal

import (
	"fmt"
	"strconv"
	"time"
)

// Plural returns words such as "1 puzzle" and "2,500 puzzles".
func Plural(n int64, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Thousands(n) + " " + noun + "s"
}

// Thousands writes a count with commas: "49,158".
func Thousands(n int64) string {
	text := strconv.FormatInt(n, 10)
	for at := len(text) - 3; at > 0 && text[at-1] != '-'; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// Rate writes a count a second: "1,200/s" or "0.25/s".
func Rate(count int64, elapsed time.Duration) string {
	perSecond := float64(count) / max(elapsed, time.Microsecond).Seconds()
	if perSecond < 10 {
		return fmt.Sprintf("%.2f/s", perSecond)
	}
	return Thousands(int64(perSecond)) + "/s"
}
