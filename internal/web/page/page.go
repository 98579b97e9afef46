// Package page holds the files of the page.
package page

import "embed"

// Files is the page as it is served.
//
//go:embed *.html *.css *.js *.svg
var Files embed.FS
