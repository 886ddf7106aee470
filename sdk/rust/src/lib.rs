//! The Rust side of Myriad's bus. `myriad modules generate` writes typed bindings over it for each module, and those
//! are what a program calls. They include this file by its path, so it has no dependencies and never names `crate`.

mod frame;
mod link;
mod mailbox;
mod topic;
mod wire;

// Few programs use all of these.
#[allow(unused_imports)]
pub use self::{
    frame::Outbox,
    link::Link,
    topic::{Inbox, Publisher, Subscriber},
    wire::Wire,
};
