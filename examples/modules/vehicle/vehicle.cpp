// A hovercraft: a point mass that its fans push and the air drags. Each step is one of semi-implicit Euler.
#include "vehicle_bus.hpp"

int main() {
  Bus bus;
  topics::Truth state;
  while (bus.step()) {
    const double wind[] = {bus.wind.latest().x, bus.wind.latest().y};
    for (int axis : {0, 1}) {
      double drag = bus.parameters.drag * (wind[axis] - state.velocity[axis]);
      double force = bus.thrust.latest().force[axis] + drag;
      state.velocity[axis] += force / bus.parameters.mass * bus.dt;
      state.position[axis] += state.velocity[axis] * bus.dt;
    }
    bus.truth.publish(state);
  }
}
