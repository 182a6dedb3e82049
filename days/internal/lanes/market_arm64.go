//go:build !purego

package lanes

func forecast(o *Offers, secret int, leaps *[secretBits]Words) {
	if best == plainGo {
		forecastGo(o, secret, leaps)
		return
	}
	forecastNEON(o, secret, leaps)
}

//go:noescape
func forecastNEON(o *Offers, secret int, leaps *[secretBits]Words)
