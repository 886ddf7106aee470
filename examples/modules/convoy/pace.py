"""The pace car speeds up, cruises, brakes and cruises again. It ends the run when its time is up."""

from pace_bus import Bus, Pace


def acceleration_at(time: float) -> float:
    """Returns the acceleration in m/s² at a time in seconds."""
    if 1 <= time < 11:
        return 2
    if 16 <= time < 20:
        return -3
    return 0


bus = Bus()
position = 0.0
speed = 0.0
while bus.step():
    acceleration = acceleration_at(bus.time)
    bus.pace.publish(Pace(position=position, speed=speed, acceleration=acceleration))
    position += (speed + acceleration * bus.dt / 2) * bus.dt
    speed += acceleration * bus.dt
    if bus.time >= bus.parameters.duration:
        bus.finish()
