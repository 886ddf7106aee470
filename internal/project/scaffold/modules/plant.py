"""A cart on a rail."""

from plant_bus import Bus, State

bus = Bus()
x = v = 0.0
while bus.step():
    bus.state.publish(State(x=x, v=v))
    v += bus.command.latest.force / bus.parameters.mass * bus.dt
    x += v * bus.dt
