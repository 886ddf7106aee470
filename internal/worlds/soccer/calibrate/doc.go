// Package calibrate compares the simulated ball and robots with measured ones, and fits their settings.
//
// A Shot simulates one kick and gives a Trajectory. A Comparison measures a trajectory against a
// measured track or against published coefficients, and fits nothing.
//
// A fit has four stages. Data reads tracks from tables and game logs. A segmenter finds the
// segments of each track in which the ball moves freely, and a robot's log is cut into windows.
// Three quarters of these are fitted together by robust least squares. The last quarter is held
// out, to measure how well the fitted settings predict motion that they have not seen.
//
// All quantities are in metres, seconds and radians, unless a comment says otherwise.
package calibrate
