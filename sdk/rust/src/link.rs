//! The connection to the bus, and the exchange of one frame in each direction for each step.

use std::fs::File;
use std::io::{BufReader, BufWriter, Read, Write};

use super::frame::{entries, Outbox, FINISH, HEADER_SIZE, HELLO, MAGIC, METRIC, NANOSECONDS_PER_SECOND, PARAMETERS};
use super::mailbox::Shared;
use super::topic::Inbox;
use super::wire::Wire;

fn quit(cause: &str) -> ! {
    eprintln!("{cause}");
    std::process::exit(1)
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
