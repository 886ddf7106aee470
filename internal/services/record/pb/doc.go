// Package pb holds the messages of a recording. It is generated from proto/myriad/recording.
package pb
