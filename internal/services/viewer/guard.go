package viewer

import (
	"crypto/subtle"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// policy lets the page load its own files and reach its own socket, and nothing else. A browser's own text editing writes style attributes.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; img-src 'self' data: blob:; media-src blob:; " +
	"font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// A guard keeps out other sites' pages, and other machines' users who lack the token.
type guard struct {
	host, port string // of the printed address
	// token and machine, the host's own name, are empty on loopback.
	token, machine string
}

func (g *guard) url() string {
	address := "http://" + net.JoinHostPort(g.host, g.port) + "/"
	if g.token != "" {
		address += "?token=" + g.token
	}
	return address
}

func (g *guard) protect(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "no-referrer")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		switch {
		case !g.isOwnHost(r.Host):
			http.Error(w, "This host name is not the viewer's. Open the address that Myriad printed.", http.StatusForbidden)
		case !isSameOrigin(r):
			http.Error(w, "Another site may not use the viewer.", http.StatusForbidden)
		case !g.checkToken(w, r):
			http.Error(w, "The token is missing or wrong. Open the whole address that Myriad printed.", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// isOwnHost refuses a name that a stranger could have pointed at this machine. Any port will do, for the sake of tunnels.
func (g *guard) isOwnHost(hostAndPort string) bool {
	host := (&url.URL{Host: hostAndPort}).Hostname()
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.IsLoopback() || g.token != ""
	}
	return host != "" && (strings.EqualFold(host, "localhost") || strings.EqualFold(host, g.host) || strings.EqualFold(host, g.machine))
}

func isSameOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	return origin == "" || strings.EqualFold(origin, "http://"+r.Host) || strings.EqualFold(origin, "https://"+r.Host)
}

// checkToken takes the token from the address, and leaves it in a cookie for the page's own files.
func (g *guard) checkToken(w http.ResponseWriter, r *http.Request) bool {
	if g.token == "" {
		return true
	}
	isRight := func(token string) bool { return subtle.ConstantTimeCompare([]byte(token), []byte(g.token)) == 1 }
	name := "myriad-" + g.port // a host's ports share their cookies
	if isRight(r.URL.Query().Get("token")) {
		http.SetCookie(w, &http.Cookie{Name: name, Value: g.token, Path: "/", HttpOnly: true, SameSite: http.SameSiteStrictMode})
		return true
	}
	cookie, err := r.Cookie(name)
	return err == nil && isRight(cookie.Value)
}
