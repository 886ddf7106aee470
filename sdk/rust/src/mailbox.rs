//! The shared memory that carries short frames on Linux.

use std::cell::UnsafeCell;
use std::io::Write;
use std::sync::atomic::{AtomicU32, Ordering};

// These are the states of a mailbox.
const CLOSED: u32 = 0;
const OPEN: u32 = 1;
const FULL: u32 = 2;

const MAILBOX_CAPACITY: usize = 32764;

/// A mailbox spares a short frame the pipe, if its receiver has opened it and not yet gone to sleep.
#[repr(C)]
struct Mailbox {
    state: AtomicU32,
    frame: UnsafeCell<[u8; MAILBOX_CAPACITY]>,
}

// SAFETY: only the one link touches a frame, through a mutable reference to itself.
unsafe impl Sync for Mailbox {}
impl std::panic::RefUnwindSafe for Mailbox {}

impl Mailbox {
    /// Moves on from the state OPEN, and returns the state that there was.
    fn settle(&self, new_state: u32) -> u32 {
        self.state.compare_exchange(OPEN, new_state, Ordering::AcqRel, Ordering::Acquire).unwrap_or_else(|state| state)
    }
}

/// The memory that the bus shares with a module.
#[repr(C)]
pub(super) struct Shared {
    in_path: [u8; 56],
    has_joined: AtomicU32,
    polls: AtomicU32,
    to_module: Mailbox,
    to_bus: Mailbox,
}

impl Shared {
    /// Maps the memory that the bus offers, unless it belongs to another pipe than this module's.
    #[cfg(target_os = "linux")]
    pub(super) fn join() -> Option<&'static Self> {
        use std::fs::File;
        use std::os::unix::io::AsRawFd;

        const READ_AND_WRITE: i32 = 3;
        const MAP_SHARED: i32 = 1;
        const MAP_FAILED: isize = -1;
        extern "C" {
            fn mmap(at: *mut u8, size: usize, protection: i32, flags: i32, file: i32, offset: isize) -> *mut u8;
        }

        let in_path = std::env::var("MYRIAD_IN").ok()? + "\0";
        let file = File::options().read(true).write(true).open(std::env::var_os("MYRIAD_MAILBOXES")?).ok()?;
        let size = std::mem::size_of::<Self>();
        if file.metadata().ok()?.len() != size as u64 {
            return None;
        }
        // SAFETY: this asks for a new mapping, at an address of the kernel's choice.
        let memory = unsafe { mmap(std::ptr::null_mut(), size, READ_AND_WRITE, MAP_SHARED, file.as_raw_fd(), 0) };
        if memory as isize == MAP_FAILED {
            return None;
        }
        // SAFETY: the mapping has the right size, is valid with any content, and is never unmapped.
        let shared = unsafe { &*memory.cast::<Self>() };
        if !shared.in_path.starts_with(in_path.as_bytes()) {
            return None;
        }
        shared.has_joined.store(1, Ordering::Release);
        Some(shared)
    }

    #[cfg(not(target_os = "linux"))]
    pub(super) fn join() -> Option<&'static Self> {
        None
    }

    /// Opens the module's own mailbox, and puts a frame into the bus's. Returns false if it must take the pipe.
    pub(super) fn send<'a>(&self, mut parts: impl Iterator<Item = &'a [u8]>) -> bool {
        self.to_module.state.store(OPEN, Ordering::Release);
        // SAFETY: the bus has copied the last answer, and does not look again until the state is FULL.
        let mut room: &mut [u8] = unsafe { &mut *self.to_bus.frame.get() };
        let fits = parts.all(|part| part.len() <= room.len() && room.write_all(part).is_ok());
        self.to_bus.settle(if fits { FULL } else { CLOSED }) == OPEN && fits
    }

    /// Polls the module's mailbox as long as the bus advises. Returns the frame, unless it will come by the pipe.
    pub(super) fn poll(&self) -> Option<&[u8]> {
        for _ in 0..self.polls.load(Ordering::Relaxed) {
            if self.to_module.state.load(Ordering::Relaxed) != OPEN {
                break;
            }
            std::thread::yield_now();
        }
        // SAFETY: the bus leaves a full mailbox alone until it is opened again.
        (self.to_module.settle(CLOSED) == FULL).then(|| unsafe { &*self.to_module.frame.get() }.as_slice())
    }
}
