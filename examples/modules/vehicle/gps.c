// Stands in for a GPS receiver: it reports the true position with uniform noise.
#include "gps_bus.h"

int main(void) {
  Bus *bus = bus_connect();
  srand((unsigned)bus->seed);
  while (bus_step(bus)) {
    const Truth *truth = &bus->truth.latest;
    Fix fix;
    for (int axis = 0; axis < 2; axis++) {
      double error = bus->parameters.noise * (2.0 * rand() / RAND_MAX - 1);
      fix.position[axis] = truth->position[axis] + error;
      fix.velocity[axis] = truth->velocity[axis];
    }
    publish_fix(bus, &fix);
  }
}
