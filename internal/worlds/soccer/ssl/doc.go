// Package ssl holds the messages of the RoboCup Small Size League, generated from proto/myriad/ssl.
package ssl
