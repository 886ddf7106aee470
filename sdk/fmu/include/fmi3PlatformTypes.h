/* The standard spreads its declarations over three headers. Here they are all in one. */
#include "fmi3Functions.h"
