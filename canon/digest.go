//go:build !js

package canon

import "crypto/sha256"

func digest(form []uint8) [32]byte { return sha256.Sum256(form) }
