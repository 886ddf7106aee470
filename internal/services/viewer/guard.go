package viewer

import (
	"crypto/subtle"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// contentSecurityPolicy lets the page load its own files and reach its own socket, and nothing else.
// Style attributes are allowed because a browser's own text editing writes them.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; " +
	"style-src-attr 'unsafe-inline'; img-src 'self' data: blob:; media-src blob:; font-src 'self'; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// A guard keeps out other sites' pages, and users of other machines who lack the token.
type guard struct {
	// host and port are those of the printed address.
	host, port string
	// token is empty on loopback, and so is machine, this machine's own name.
	token, machine string
}

// url returns the address that the user should open.
func (g *guard) url() string {
	address := "http://" + net.JoinHostPort(g.host, g.port) + "/"
	if g.token != "" {
		address += "?token=" + g.token
	}
	return address
}

// protect sets the security headers, and passes on only the requests that the guard accepts.
func (g *guard) protect(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		switch {
		case !g.isOwnHost(r.Host):
			refuse(w, "This host name is not the viewer's. Open the address that Myriad printed.")
		case !isSameOrigin(r):
			refuse(w, "Another site may not use the viewer.")
		case !g.checkToken(w, r):
			refuse(w, "The token is missing or wrong. Open the whole address that Myriad printed.")
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func refuse(w http.ResponseWriter, reason string) { http.Error(w, reason, http.StatusForbidden) }

// isOwnHost guards against DNS rebinding: it refuses a name that a stranger could have pointed at
// this machine. Any port is accepted, so that tunnels work.
func (g *guard) isOwnHost(hostAndPort string) bool {
	host := (&url.URL{Host: hostAndPort}).Hostname()
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.IsLoopback() || g.token != ""
	}
	isNamed := func(name string) bool { return strings.EqualFold(host, name) }
	return host != "" && (isNamed("localhost") || isNamed(g.host) || isNamed(g.machine))
}

func isSameOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	if origin == "" {
		return true
	}
	return strings.EqualFold(origin, "http://"+r.Host) || strings.EqualFold(origin, "https://"+r.Host)
}

// checkToken takes the token from the address, and leaves it in a cookie for the page's own files.
func (g *guard) checkToken(w http.ResponseWriter, r *http.Request) bool {
	if g.token == "" {
		return true
	}
	isRight := func(token string) bool { return subtle.ConstantTimeCompare([]byte(token), []byte(g.token)) == 1 }
	// All ports of a host share their cookies, so the name includes the port.
	name := "myriad-" + g.port
	if isRight(r.URL.Query().Get("token")) {
		http.SetCookie(w, &http.Cookie{
			Name:     name,
			Value:    g.token,
			Path:     "/",
			HttpOnly: true,
			SameSite: http.SameSiteStrictMode,
		})
		return true
	}
	cookie, err := r.Cookie(name)
	return err == nil && isRight(cookie.Value)
}
