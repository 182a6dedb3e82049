package lanes

// onEachUnit runs a test on the Go twin, and on each vector unit that this processor has.
func onEachUnit[T interface{ Run(string, func(T)) bool }](t T, test func(T)) {
	widest := best
	defer func() { best = widest }()
	names := map[unit]string{plainGo: "go", avx2: "avx2", avx512: "avx512", neon: "neon"}
	lesser := map[unit][]unit{avx2: {plainGo}, avx512: {plainGo, avx2}, neon: {plainGo}}
	for _, best = range append(lesser[widest], widest) {
		t.Run(names[best], test)
	}
}
