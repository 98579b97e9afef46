package canon

import "hash/fnv"

// digest does without package crypto, whose self-tests would add 50 kB to a page's download.
func digest(form []uint8) [16]byte {
	hash := fnv.New128a()
	hash.Write(form)
	return [16]byte(hash.Sum(nil))
}
