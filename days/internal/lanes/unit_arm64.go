//go:build !purego

package lanes

// best is a unit that every arm64 processor has. Only tests change it.
var best = neon
