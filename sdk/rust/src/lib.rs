//! The Rust side of Myriad's bus. `myriad modules generate` writes typed bindings over it for each module, and those
//! are what a program calls. They include this one file by its path, so it has no submodules and no dependencies.

use std::cell::UnsafeCell;
use std::fs::File;
use std::io::{BufReader, BufWriter, Read, Write};
use std::sync::atomic::{AtomicU32, Ordering};

/// Every frame begins with this.
const MAGIC: u32 = u32::from_le_bytes(*b"MYB1");

// These ports belong to no topic.
const HELLO: u32 = u32::MAX;
const PARAMETERS: u32 = HELLO - 1;
const METRIC: u32 = HELLO - 2;
const FINISH: u32 = HELLO - 3;

/// A header holds the port (or a frame's magic), the size of what follows, and a time in nanoseconds.
const HEADER_SIZE: usize = 16;
const NANOSECONDS_PER_SECOND: f64 = 1e9;

/// A type that can be part of a message. Reading trusts its data, which the bus has checked.
pub trait Wire: Sized {
    /// Returns the value that is zero, false or empty.
    fn zero() -> Self;
    /// Appends the value's bytes.
    fn put(&self, to: &mut Vec<u8>);
    /// Reads a value, and moves the slice past it.
    fn get(from: &mut &[u8]) -> Self;

    /// Appends several values. Numbers override this and `get_all` with a loop that compiles to one copy.
    fn put_all(items: &[Self], to: &mut Vec<u8>) {
        items.iter().for_each(|item| item.put(to));
    }

    fn get_all(count: usize, from: &mut &[u8]) -> Vec<Self> {
        (0..count).map(|_| Self::get(from)).collect()
    }
}

/// Splits some bytes off the front of a slice.
fn take<'a>(from: &mut &'a [u8], size: usize) -> &'a [u8] {
    let (taken, rest) = from.split_at(size);
    *from = rest;
    taken
}

macro_rules! impl_wire_for_numbers {
    ($($number:ty)*) => {$(
        impl Wire for $number {
            fn zero() -> Self {
                Self::default()
            }

            fn put(&self, to: &mut Vec<u8>) {
                to.extend_from_slice(&self.to_le_bytes());
            }

            fn get(from: &mut &[u8]) -> Self {
                Self::from_le_bytes(take(from, std::mem::size_of::<Self>()).try_into().unwrap())
            }

            fn put_all(items: &[Self], to: &mut Vec<u8>) {
                to.extend(items.iter().flat_map(|item| item.to_le_bytes()));
            }

            fn get_all(count: usize, from: &mut &[u8]) -> Vec<Self> {
                let size = std::mem::size_of::<Self>();
                let items = take(from, count * size).chunks_exact(size);
                items.map(|bytes| Self::from_le_bytes(bytes.try_into().unwrap())).collect()
            }
        }
    )*};
}

impl_wire_for_numbers!(i8 i16 i32 i64 u8 u16 u32 u64 f32 f64);

impl Wire for bool {
    fn zero() -> Self {
        false
    }

    fn put(&self, to: &mut Vec<u8>) {
        to.push(u8::from(*self));
    }

    fn get(from: &mut &[u8]) -> Self {
        u8::get(from) != 0
    }
}

impl Wire for String {
    fn zero() -> Self {
        Self::new()
    }

    fn put(&self, to: &mut Vec<u8>) {
        (self.len() as u32).put(to);
        to.extend_from_slice(self.as_bytes());
    }

    fn get(from: &mut &[u8]) -> Self {
        let length = u32::get(from) as usize;
        Self::from_utf8_lossy(take(from, length)).into_owned()
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn zero() -> Self {
        Self::new()
    }

    fn put(&self, to: &mut Vec<u8>) {
        (self.len() as u32).put(to);
        T::put_all(self, to);
    }

    fn get(from: &mut &[u8]) -> Self {
        T::get_all(u32::get(from) as usize, from)
    }
}

impl<T: Wire, const N: usize> Wire for [T; N] {
    fn zero() -> Self {
        std::array::from_fn(|_| T::zero())
    }

    fn put(&self, to: &mut Vec<u8>) {
        T::put_all(self, to);
    }

    fn get(from: &mut &[u8]) -> Self {
        std::array::from_fn(|_| T::get(from))
    }
}

/// A topic that the module reads.
pub struct Subscriber<T> {
    /// This is never empty. If nothing is new in this step, it holds the latest message of an earlier one.
    messages: Vec<T>,
    times: Vec<f64>,
}

impl<T: Wire> Default for Subscriber<T> {
    fn default() -> Self {
        Self { messages: vec![T::zero()], times: Vec::new() }
    }
}

impl<T> Subscriber<T> {
    /// Returns the newest message, or the topic's initial value before the first one.
    pub fn latest(&self) -> &T {
        &self.messages[self.messages.len() - 1]
    }

    /// Returns the messages that are new in this step: at most one, unless the manifest asks for every message.
    pub fn all(&self) -> &[T] {
        &self.messages[self.messages.len() - self.times.len()..]
    }

    /// Returns when each of those messages was published, in seconds.
    pub fn times(&self) -> &[f64] {
        &self.times
    }
}

/// A subscriber of any type, as a link sees it.
pub trait Inbox {
    /// Forgets all but the latest message, at the start of a step.
    fn begin(&mut self);
    /// Decodes a message that was published at a time in seconds.
    fn add(&mut self, time: f64, data: &[u8]);
}

impl<T: Wire> Inbox for Subscriber<T> {
    fn begin(&mut self) {
        self.messages.drain(..self.messages.len() - 1);
        self.times.clear();
    }

    fn add(&mut self, time: f64, mut data: &[u8]) {
        if self.times.is_empty() {
            self.messages.clear();
        }
        self.messages.push(T::get(&mut data));
        self.times.push(time);
    }
}

/// Entries that wait for the end of the step.
#[derive(Default)]
pub struct Outbox(Vec<u8>);

impl Outbox {
    fn add(&mut self, port: u32, fill: impl FnOnce(&mut Vec<u8>)) {
        let start = self.0.len();
        port.put(&mut self.0);
        // The size is filled in below, and the time of an entry in an answer is 0.
        self.0.resize(start + HEADER_SIZE, 0);
        fill(&mut self.0);

        let size = (self.0.len() - start - HEADER_SIZE) as u32;
        self.0[start + 4..start + 8].copy_from_slice(&size.to_le_bytes());
    }
}

/// A topic that the module publishes.
pub struct Publisher<T> {
    port: u32,
    #[doc(hidden)]
    pub outbox: Outbox,
    kind: std::marker::PhantomData<T>,
}

impl<T: Wire> Publisher<T> {
    /// Returns the publisher at a port.
    pub fn new(port: u32) -> Self {
        Self { port, outbox: Outbox::default(), kind: std::marker::PhantomData }
    }

    /// Sends a message. A step may send any number of them.
    pub fn publish(&mut self, message: &T) {
        self.outbox.add(self.port, |to| message.put(to));
    }
}

fn quit(cause: &str) -> ! {
    eprintln!("{cause}");
    std::process::exit(1)
}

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
struct Shared {
    in_path: [u8; 56],
    has_joined: AtomicU32,
    polls: AtomicU32,
    to_module: Mailbox,
    to_bus: Mailbox,
}

impl Shared {
    /// Maps the memory that the bus offers, unless it belongs to another pipe than this module's.
    #[cfg(target_os = "linux")]
    fn join() -> Option<&'static Self> {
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
    fn join() -> Option<&'static Self> {
        None
    }

    /// Opens the module's own mailbox, and puts a frame into the bus's. Returns false if it must go through the pipe.
    fn send<'a>(&self, mut parts: impl Iterator<Item = &'a [u8]>) -> bool {
        self.to_module.state.store(OPEN, Ordering::Release);
        // SAFETY: the bus has copied the last answer, and does not look again until the state is FULL.
        let mut room: &mut [u8] = unsafe { &mut *self.to_bus.frame.get() };
        let fits = parts.all(|part| part.len() <= room.len() && room.write_all(part).is_ok());
        self.to_bus.settle(if fits { FULL } else { CLOSED }) == OPEN && fits
    }

    /// Polls the module's mailbox as long as the bus advises. Returns the frame, unless it will come by the pipe.
    fn poll(&self) -> Option<&[u8]> {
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

/// One module's connection to the bus.
pub struct Link {
    pub dt: f64,
    pub seed: u64,
    /// This is the time of the current step, in nanoseconds.
    now: i64,
    input: BufReader<File>,
    output: BufWriter<File>,
    /// This is None if all frames go through the two files.
    shared: Option<&'static Shared>,
    /// This holds the entries of the last frame that came.
    body: Vec<u8>,
    /// This holds the metrics and the end of the run. Each publisher has an outbox of its own.
    control: Outbox,
    is_over: bool,
}

impl Link {
    /// Returns the link and the parameters, and gives the inboxes their initial values. Without a bus it exits.
    pub fn connect<P: Wire>(signature: &str, inboxes: &mut [&mut dyn Inbox]) -> (Self, P) {
        let path = |name| std::env::var_os(name).unwrap_or_default();
        let (Ok(input), Ok(output)) = (File::open(path("MYRIAD_IN")), File::create(path("MYRIAD_OUT"))) else {
            quit("this is a module of a simulation; start it with: myriad modules run")
        };
        let mut link = Self {
            dt: 0.0,
            seed: 0,
            now: 0,
            input: BufReader::new(input),
            output: BufWriter::new(output),
            shared: Shared::join(),
            body: Vec::new(),
            control: Outbox::default(),
            is_over: false,
        };
        if link.receive().is_err() {
            quit("the bus is not there, or is of another release; run myriad modules generate");
        }
        let mut parameters = P::zero();
        for (port, time, mut data) in entries(&link.body) {
            match port {
                HELLO => {
                    link.dt = f64::get(&mut data);
                    link.seed = u64::get(&mut data);
                    if data != signature.as_bytes() {
                        quit("the manifest has changed; run myriad modules generate");
                    }
                }
                PARAMETERS => parameters = P::get(&mut data),
                _ => inboxes[port as usize].add(time, data),
            }
        }
        // The first frame holds initial values, which are not messages.
        for inbox in inboxes {
            inbox.begin();
        }
        (link, parameters)
    }

    /// Returns the simulated time of this step, in seconds.
    pub fn time(&self) -> f64 {
        self.now.max(0) as f64 / NANOSECONDS_PER_SECOND
    }

    /// Ends the last step, and waits for the next. Returns false once the run is over.
    pub fn step(&mut self, inboxes: &mut [&mut dyn Inbox], outboxes: &mut [&mut Outbox]) -> bool {
        if self.is_over || self.send(outboxes).and_then(|()| self.receive()).is_err() {
            self.is_over = true;
            return false;
        }
        for inbox in inboxes.iter_mut() {
            inbox.begin();
        }
        for (port, time, data) in entries(&self.body) {
            if port != PARAMETERS {
                inboxes[port as usize].add(time, data);
            }
        }
        true
    }

    /// Replaces `parameters` if a scenario has changed them in this step. They are then the frame's first entry.
    pub fn update_parameters<P: Wire>(&self, parameters: &mut P) {
        if self.is_over {
            return;
        }
        if let Some((PARAMETERS, _, mut data)) = entries(&self.body).next() {
            *parameters = P::get(&mut data);
        }
    }

    /// Sets a named figure in the run's results.
    pub fn metric(&mut self, name: &str, value: f64) {
        self.control.add(METRIC, |to| {
            value.put(to);
            to.extend_from_slice(name.as_bytes());
        });
    }

    /// Ends this step, and with it the run. A failure is the reason why the run has failed.
    pub fn finish(&mut self, failure: Option<&str>, outboxes: &mut [&mut Outbox]) {
        if self.is_over {
            return;
        }
        self.is_over = true;
        self.control.add(FINISH, |to| {
            failure.is_some().put(to);
            to.extend_from_slice(failure.unwrap_or_default().as_bytes());
        });
        // If the bus is gone, there is nobody to tell.
        let _ = self.send(outboxes);
    }

    /// Sends all outboxes as one frame, and empties them.
    fn send(&mut self, outboxes: &mut [&mut Outbox]) -> std::io::Result<()> {
        let size = self.control.0.len() + outboxes.iter().map(|outbox| outbox.0.len()).sum::<usize>();
        let mut header = [0; HEADER_SIZE];
        header[..4].copy_from_slice(&MAGIC.to_le_bytes());
        header[4..8].copy_from_slice(&(size as u32).to_le_bytes());
        header[8..].copy_from_slice(&self.now.to_le_bytes());

        let bodies = outboxes.iter().map(|outbox| &outbox.0[..]).chain([&self.control.0[..]]);
        if self.shared.map_or(false, |shared| shared.send([&header[..]].into_iter().chain(bodies))) {
            outboxes.iter_mut().for_each(|outbox| outbox.0.clear());
            self.control.0.clear();
            return Ok(());
        }

        self.output.write_all(&header)?;
        for outbox in outboxes.iter_mut().map(|outbox| &mut **outbox).chain([&mut self.control]) {
            // No frame follows the last one, so that is always copied.
            let sent = if self.is_over { 0 } else { send_zero_copy(&mut self.output, &outbox.0) };
            self.output.write_all(&outbox.0[sent..])?;
            outbox.0.clear();
        }
        self.output.flush()
    }

    /// Waits for the next frame.
    fn receive(&mut self) -> std::io::Result<()> {
        let mut mailed = self.shared.and_then(Shared::poll);
        let input: &mut dyn Read = match &mut mailed {
            Some(frame) => frame,
            None => &mut self.input,
        };
        let mut header = [0; HEADER_SIZE];
        input.read_exact(&mut header)?;
        let fields = &mut &header[..];
        if u32::get(fields) != MAGIC {
            return Err(std::io::ErrorKind::InvalidData.into());
        }
        let size = u32::get(fields) as usize;
        self.now = i64::get(fields);
        self.body.resize(size, 0);
        input.read_exact(&mut self.body)
    }
}

/// Maps most of some long data into the pipe, and returns how many bytes that was. Those must not change until the next
/// frame comes, which proves that the bus has read them.
#[cfg(target_os = "linux")]
fn send_zero_copy(output: &mut BufWriter<File>, data: &[u8]) -> usize {
    use std::os::unix::io::AsRawFd;

    /// Shorter data is cheaper to copy.
    const MIN_SIZE: usize = 1 << 16;
    extern "C" {
        fn vmsplice(file: i32, iovec: &[usize; 2], count: usize, flags: u32) -> isize;
    }

    let file = output.get_ref().as_raw_fd();
    let mut rest = data;
    while rest.len() >= MIN_SIZE && output.flush().is_ok() {
        // SAFETY: the two words are an iovec of valid memory, which the kernel only reads.
        let count = unsafe { vmsplice(file, &[rest.as_ptr() as usize, rest.len()], 1, 0) };
        if count <= 0 {
            break;
        }
        rest = &rest[count as usize..];
    }
    data.len() - rest.len()
}

#[cfg(not(target_os = "linux"))]
fn send_zero_copy(_: &mut BufWriter<File>, _: &[u8]) -> usize {
    0
}

/// Yields the port, the time in seconds and the data of each entry in a frame's body.
fn entries(mut body: &[u8]) -> impl Iterator<Item = (u32, f64, &[u8])> {
    std::iter::from_fn(move || {
        if body.is_empty() {
            return None;
        }
        let port = u32::get(&mut body);
        let size = u32::get(&mut body) as usize;
        let time = i64::get(&mut body) as f64 / NANOSECONDS_PER_SECOND;
        Some((port, time, take(&mut body, size)))
    })
}
