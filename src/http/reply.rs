//! Turns a job that writes into a response: whole if it is small, and else piece by piece, so that
//! a reply of any size takes little memory and a client that reads slowly takes no worker.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::http::{HeaderValue, header};
use axum::response::Response;
use bytes::Bytes;
use tokio::runtime::Handle;
use tokio::sync::{OwnedSemaphorePermit, mpsc};
use zlib_rs::DeflateConfig;

use super::budget::Lease;
use super::client::Client;
use super::problem::Refusal;
use super::work::{StopOnDrop, Work};
use crate::cancel::Cancel;
use crate::cost::Cost;
use crate::deflate::Deflater;

/// One piece is being filled, one waits, and one is with the socket.
const PIECE: usize = 128 << 10;
const STREAM: Cost = Cost::new(0, 3 * PIECE);
/// A job that writes slowly sends a short piece when it flushes after this long.
const LONGEST_SILENCE: Duration = Duration::from_secs(3);
/// Smaller replies fit a packet or two as they are.
const WORTH_COMPRESSING: usize = 4096;
const COMPRESSOR: Cost = Cost::new(20_000, 400 << 10);

pub struct Reply {
    media_type: &'static str,
    /// What the whole job takes.
    cost: Cost,
}

struct Piece {
    bytes: Bytes,
    is_compressed: bool,
    is_last: bool,
}

impl Reply {
    pub fn new(media_type: &'static str, cost: Cost) -> Self {
        Self { media_type, cost }
    }

    /// An error before the first piece is a refusal. After it, the connection breaks off without
    /// the closing chunk, which every HTTP client reports.
    pub async fn send(
        self,
        work: &Arc<Work>,
        client: &Client,
        job: impl FnOnce(&mut dyn Write, &Cancel) -> io::Result<()> + Send + 'static,
    ) -> Result<Response, Refusal> {
        let compresses = client.takes_gzip && self.media_type != "image/png";
        let cost = if compresses { Cost::new(12 * self.cost.nanos, self.cost.bytes) } else { self.cost };
        let (body, is_compressed) = if Work::is_inline(cost) {
            let (lease, mut out) = (work.budget.lease(cost.bytes)?, Output::new(compresses, 0));
            job(&mut out.buffer, &Cancel::default())?;
            let (data, is_compressed) = out.take(true);
            (Body::from(lease.hold(data)), is_compressed)
        } else {
            let cost = cost + STREAM + if compresses { COMPRESSOR } else { Cost::default() };
            Box::pin(work.in_time(stream(work, cost, compresses, Box::new(job)))).await?
        };
        let mut response = Response::new(body);
        response.headers_mut().reserve(10);
        response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(self.media_type));
        if is_compressed {
            response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        }
        Ok(response)
    }
}

type Job = Box<dyn FnOnce(&mut dyn Write, &Cancel) -> io::Result<()> + Send>;

async fn stream(work: &Arc<Work>, cost: Cost, compresses: bool, job: Job) -> Result<(Body, bool), Refusal> {
    let (turn, lease) = work.admit(cost).await?;
    let (sender, mut pieces) = mpsc::channel(1);
    let stop = StopOnDrop::default();
    let (cancel, output) = (stop.0.clone(), Output::new(compresses, PIECE));
    let pipe = Pipe {
        work: work.clone(),
        cancel,
        output,
        sender,
        turn: Some(turn),
        has_begun: false,
        turn_began: Instant::now(),
    };
    tokio::task::spawn_blocking(move || pipe.run(job, lease));
    let first = pieces.recv().await.ok_or(Refusal::Internal)??;
    if first.is_last {
        return Ok((first.bytes.into(), first.is_compressed));
    }
    let (is_compressed, deadline) = (first.is_compressed, work.deadline);
    let body = futures_util::stream::try_unfold(Some((Some(first), pieces, stop)), move |state| async move {
        let Some((first, mut pieces, stop)) = state else { return io::Result::Ok(None) };
        let piece = match first {
            Some(first) => first,
            None => tokio::time::timeout(deadline, pieces.recv()).await?.ok_or(io::ErrorKind::UnexpectedEof)??,
        };
        Ok(Some((piece.bytes, (!piece.is_last).then_some((None, pieces, stop)))))
    });
    Ok((Body::from_stream(body), is_compressed))
}

/// The bytes that a job has written, compressed on the job's own thread as they are taken.
struct Output {
    buffer: Vec<u8>,
    compresses: bool,
    encoder: Option<Deflater>,
}

impl Output {
    fn new(compresses: bool, capacity: usize) -> Self {
        Self { buffer: Vec::with_capacity(capacity), compresses, encoder: None }
    }

    fn take(&mut self, is_last: bool) -> (Vec<u8>, bool) {
        let plain = std::mem::replace(&mut self.buffer, Vec::with_capacity(if is_last { 0 } else { PIECE }));
        if self.encoder.is_none() && !(self.compresses && (!is_last || plain.len() >= WORTH_COMPRESSING)) {
            return (plain, false);
        }
        // Adding 16 to the window's bits asks for the gzip wrapper.
        let gzip = || Deflater::new(DeflateConfig { level: 1, window_bits: 15 + 16, ..DeflateConfig::default() });
        let mut packed = Vec::new();
        self.encoder.get_or_insert_with(gzip).push(&plain, is_last, &mut packed);
        (packed, true)
    }
}

/// A job's writer, on its thread. It gives up its turn with every piece, and queues for the next
/// according to how long the last one took.
struct Pipe {
    work: Arc<Work>,
    cancel: Arc<Cancel>,
    output: Output,
    sender: mpsc::Sender<io::Result<Piece>>,
    turn: Option<OwnedSemaphorePermit>,
    has_begun: bool,
    turn_began: Instant,
}

impl Pipe {
    fn run(mut self, job: Job, lease: Lease) {
        let cancel = self.cancel.clone();
        let outcome = job(&mut self, &cancel);
        // What a failing job wrote last may say why it failed.
        let outcome = outcome.inspect_err(|_| _ = self.has_begun && self.send_piece().is_ok());
        let last = outcome.map(|()| self.output.take(true));
        self.turn = None;
        _ = self.sender.blocking_send(last.map(|(data, is_compressed)| Piece {
            bytes: lease.hold(data),
            is_compressed,
            is_last: true,
        }));
    }

    fn send_piece(&mut self) -> io::Result<()> {
        let (data, is_compressed) = self.output.take(false);
        let nanos = if self.has_begun { self.turn_began.elapsed().as_nanos() as usize } else { 0 };
        (self.turn, self.has_begun) = (None, true);
        Handle::current().block_on(async {
            let piece = Ok(Piece { bytes: data.into(), is_compressed, is_last: false });
            self.sender.send_timeout(piece, self.work.longest_stall).await.map_err(|_| io::ErrorKind::BrokenPipe)?;
            self.turn = Some(self.work.lane(nanos).turn().await);
            self.turn_began = Instant::now();
            Ok(())
        })
    }
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.cancel.check()?;
        if self.output.buffer.len() == PIECE {
            self.send_piece()?;
        }
        let taken = bytes.len().min(PIECE - self.output.buffer.len());
        self.output.buffer.extend_from_slice(&bytes[..taken]);
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.turn_began.elapsed() > LONGEST_SILENCE { self.send_piece() } else { Ok(()) }
    }
}
