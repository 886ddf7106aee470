// Stands in for a receiver: the true position, blurred.
#include "gps_bus.h"

int main(void) {
  Bus *bus = bus_connect();
  srand(bus->seed);
  while (bus_step(bus)) {
    Fix fix;
    for (int i = 0; i < 2; i++) {
      fix.position[i] = bus->truth.latest.position[i] + bus->parameters.noise * (2.0 * rand() / RAND_MAX - 1);
      fix.velocity[i] = bus->truth.latest.velocity[i];
    }
    publish_fix(bus, &fix);
  }
}
