// A hovercraft: a mass that its fans push and the air drags.
#include "vehicle_bus.hpp"

int main() {
  Bus bus;
  topics::Truth now;
  while (bus.step()) {
    const double air[] = {bus.wind.latest().x, bus.wind.latest().y};
    for (int i : {0, 1}) {
      double force = bus.thrust.latest().force[i] + bus.parameters.drag * (air[i] - now.velocity[i]);
      now.velocity[i] += force / bus.parameters.mass * bus.dt;
      now.position[i] += now.velocity[i] * bus.dt;
    }
    bus.truth.publish(now);
  }
}
