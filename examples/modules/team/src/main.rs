//! Drives the blue team: the robot nearest the ball gets behind it and shoots, and the others spread out behind.
//! Lengths are in metres, and angles in radians.
mod coach_bus;
use coach_bus::{Bus, Orders};
use std::f64::consts::{PI, TAU};

const GOAL_X: f64 = 4.5;
/// These gains turn an error of position or of heading into a speed, in 1/s.
const POSITION_GAIN: f64 = 3.0;
const HEADING_GAIN: f64 = 5.0;
const MAX_SPEED: f64 = 2.0;
const KICK_SPEED: f64 = 6.0;

/// A place relative to the ball, measured along the line from the ball to the goal and across it.
struct Place {
    behind: f64,
    left: f64,
}

/// Returns where the striker should go from where it is. If it is in front of the ball, it first goes round.
fn striker_place(now: Place) -> Place {
    if now.behind < 0.05 {
        return Place { behind: 0.3, left: 0.5 * now.left.signum() };
    }
    // It closes in on the ball only as it lines up with the goal.
    Place { behind: (4.0 * now.left.abs()).min(0.4), left: 0.0 }
}

fn defender_place(robot: usize) -> Place {
    Place { behind: 1.5, left: 0.8 * (robot as f64 - 2.5) }
}

fn main() {
    let mut bus = Bus::connect();
    while bus.step() {
        let [ball_x, ball_y, _] = bus.pitch_ball.latest().position;
        let team = bus.pitch_blue.latest();
        let distance_to_ball = |robot: usize| (ball_x - team.x[robot]).hypot(ball_y - team.y[robot]);
        let striker = (0..team.id.len()).min_by(|&a, &b| distance_to_ball(a).total_cmp(&distance_to_ball(b)));
        let aim = (-ball_y).atan2(GOAL_X - ball_x);
        let (sin, cos) = aim.sin_cos();

        let mut orders = Orders { id: team.id.clone(), ..Orders::default() };
        for robot in 0..team.id.len() {
            let dx = team.x[robot] - ball_x;
            let dy = team.y[robot] - ball_y;
            let now = Place { behind: -(dx * cos + dy * sin), left: dy * cos - dx * sin };
            let wanted = if Some(robot) == striker { striker_place(now) } else { defender_place(robot) };
            let wanted_x = ball_x - wanted.behind * cos - wanted.left * sin;
            let wanted_y = ball_y - wanted.behind * sin + wanted.left * cos;
            let heading_error = (aim - team.heading[robot] + PI).rem_euclid(TAU) - PI;

            orders.vx.push((POSITION_GAIN * (wanted_x - team.x[robot])).clamp(-MAX_SPEED, MAX_SPEED));
            orders.vy.push((POSITION_GAIN * (wanted_y - team.y[robot])).clamp(-MAX_SPEED, MAX_SPEED));
            orders.turn.push(HEADING_GAIN * heading_error);
            orders.kick.push(KICK_SPEED);
        }
        bus.orders.publish(&orders);
        bus.metric("goals", bus.pitch_score.latest().blue.into());
    }
}
