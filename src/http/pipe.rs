//! What a job on a thread writes its reply to. It sends the reply piece by piece and holds no turn
//! while it waits, so a reply of any size takes little memory and a slow client takes no worker.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use bytes::Bytes;
use tokio::runtime::Handle;
use tokio::sync::mpsc;

use super::budget::Lease;
use super::estimate::{COMPRESSOR, Cost};
use super::gzip::Gzip;
use super::problem::Refusal;
use super::work::{Turn, Work};
use crate::cancel::Cancel;

pub const PIECE_BYTES: usize = 128 << 10;
/// One piece is being filled, one waits, and one is with the socket.
const BUFFERS: Cost = Cost::new(0, 3 * PIECE_BYTES);
/// A job that writes slowly sends a short piece when it flushes after this long.
const LONGEST_SILENCE: Duration = Duration::from_secs(3);
/// How often a stream that needs more memory asks for it.
const ASK_AGAIN: Duration = Duration::from_millis(20);

pub struct Piece {
    pub bytes: Bytes,
    pub is_compressed: bool,
    pub is_last: bool,
}

pub struct Pipe {
    work: Arc<Work>,
    cancel: Arc<Cancel>,
    sender: mpsc::Sender<io::Result<Piece>>,
    buffer: Vec<u8>,
    gzip: Gzip,
    turn: Option<Turn>,
    lease: Lease,
    /// The part of the lease that is for the pipe itself.
    own_bytes: usize,
    has_begun: bool,
    silent_since: Instant,
}

impl Pipe {
    /// Waits until a job of this `cost` may start.
    pub async fn open(
        work: &Arc<Work>,
        cost: Cost,
        compresses: bool,
        cancel: Arc<Cancel>,
        sender: mpsc::Sender<io::Result<Piece>>,
    ) -> Result<Self, Refusal> {
        let own_cost = BUFFERS + COMPRESSOR.only_if(compresses);
        let (turn, lease) = work.admit(cost + own_cost).await?;
        Ok(Self {
            work: work.clone(),
            cancel,
            sender,
            buffer: Vec::with_capacity(PIECE_BYTES),
            gzip: Gzip::new(compresses),
            turn: Some(turn),
            lease,
            own_bytes: own_cost.bytes,
            has_begun: false,
            silent_since: Instant::now(),
        })
    }

    /// Runs `job` on this thread, and sends its last piece or its error.
    pub fn run(mut self, job: impl FnOnce(&mut Self, &Cancel) -> io::Result<()>) {
        let cancel = self.cancel.clone();
        let outcome = job(&mut self, &cancel);
        // What a failing job wrote last may say why it failed.
        if outcome.is_err() && self.has_begun && cancel.check().is_ok() {
            _ = self.send_piece();
        }
        let Self { mut gzip, buffer, turn, lease, sender, .. } = self;
        let last = outcome.map(|()| {
            let data = gzip.encode(buffer, true);
            Piece { bytes: lease.hold(data.capacity(), data), is_compressed: gzip.is_in_use(), is_last: true }
        });
        drop((turn, gzip));
        _ = sender.blocking_send(last);
    }

    /// Gives up the turn, and waits for the memory and the turn that the job's next step needs.
    pub fn wait_for_step(&mut self, cost: Cost) -> io::Result<()> {
        self.work.require_that_it_could_fit(self.own_bytes + cost.bytes)?;
        self.turn = None;
        let began = Instant::now();
        while self.lease.grow_to(self.own_bytes + cost.bytes).is_err() {
            self.cancel.check()?;
            if began.elapsed() > self.work.job_timeout {
                return Err(io::ErrorKind::OutOfMemory.into());
            }
            std::thread::sleep(ASK_AGAIN);
        }
        self.wait_for_turn(cost.nanos)
    }

    fn wait_for_turn(&mut self, nanos: usize) -> io::Result<()> {
        let turn = Handle::current().block_on(async {
            tokio::select! {
                biased;
                () = self.sender.closed() => Err(io::ErrorKind::BrokenPipe),
                turn = self.work.next_turn(nanos) => Ok(turn),
            }
        });
        self.turn = Some(turn?);
        Ok(())
    }

    fn send_piece(&mut self) -> io::Result<()> {
        let plain = std::mem::take(&mut self.buffer);
        let bytes = self.gzip.encode(plain, false).into();
        let piece = Piece { bytes, is_compressed: self.gzip.is_in_use(), is_last: false };
        self.turn = None;
        self.has_begun = true;
        let sending = async { self.sender.send_timeout(Ok(piece), self.work.longest_stall).await };
        if Handle::current().block_on(sending).is_err() {
            self.cancel.set();
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        self.silent_since = Instant::now();
        self.buffer.reserve_exact(PIECE_BYTES);
        // Writing one piece is always a short step.
        self.wait_for_turn(0)
    }
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.cancel.check()?;
        if self.buffer.len() == PIECE_BYTES {
            self.send_piece()?;
        }
        let taken = bytes.len().min(PIECE_BYTES - self.buffer.len());
        self.buffer.extend_from_slice(&bytes[..taken]);
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.silent_since.elapsed() > LONGEST_SILENCE { self.send_piece() } else { Ok(()) }
    }
}
