// Package batch steps many matches at once, for the Python package to learn on.
//
// The Python package starts "myriad soccer batch", and exchanges binary requests and replies with it
// over standard input and output. Each pitch of the batch plays one episode at a time. Commands and
// states cross as flat arrays of float32, which NumPy uses without conversion.
package batch
