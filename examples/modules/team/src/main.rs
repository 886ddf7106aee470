//! Drives the blue team: the robot nearest the ball gets behind it and shoots, and the others spread out behind.
mod coach_bus;
use coach_bus::{Bus, Orders};
use std::f64::consts::{PI, TAU};

const GOAL_X: f64 = 4.5;

fn main() {
    let mut bus = Bus::connect();
    while bus.step() {
        let ([x, y, _], team) = (bus.pitch_ball.latest().position, bus.pitch_blue.latest());
        let distance = |i: usize| (x - team.x[i]).hypot(y - team.y[i]);
        let striker = (0..team.id.len()).min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        let aim = (-y).atan2(GOAL_X - x);
        let mut orders = Orders { id: team.id.clone(), ..Orders::default() };
        for i in 0..team.id.len() {
            let aside = (team.y[i] - y) * aim.cos() - (team.x[i] - x) * aim.sin();
            let is_ahead = (team.x[i] - x) * aim.cos() + (team.y[i] - y) * aim.sin() > -0.05;
            let (behind, left) = match Some(i) == striker {
                true if is_ahead => (0.3, 0.5 * aside.signum()),
                true => ((4.0 * aside.abs()).min(0.4), 0.0),
                false => (1.5, 0.8 * (i as f64 - 2.5)),
            };
            let to = [x - behind * aim.cos() - left * aim.sin(), y - behind * aim.sin() + left * aim.cos()];
            orders.vx.push((3.0 * (to[0] - team.x[i])).clamp(-2.0, 2.0));
            orders.vy.push((3.0 * (to[1] - team.y[i])).clamp(-2.0, 2.0));
            orders.turn.push(5.0 * ((aim - team.heading[i] + PI).rem_euclid(TAU) - PI));
            orders.kick.push(6.0);
        }
        bus.orders.publish(&orders);
        bus.metric("goals", bus.pitch_score.latest().blue.into());
    }
}
