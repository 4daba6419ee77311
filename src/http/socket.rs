//! What a socket can tell about its client: whether it has left, and whether it still reads.

use std::convert::Infallible;
use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncWrite, Interest};
use tokio::net::TcpStream;
use tokio::time::{Instant, Sleep, sleep};

/// Every reply begins with `HTTP/`.
const FIRST_BYTE_OF_A_REPLY: &[u8] = b"H";
/// How often to look for the end of input that is still being read.
const LOOK_AGAIN: Duration = Duration::from_millis(20);

/// The buffers of kernels and proxies take megabytes at once, and then nothing for as long as a slow
/// client needs to read them. So this many bytes earn a client one more write timeout.
const BYTES_PER_TIMEOUT: f64 = 512.0 * 1024.0;
/// The most timeouts that a client can save up, which is enough for 10 MiB of buffers.
pub const MOST_TIMEOUTS: u32 = 20;

pub struct Socket<'a> {
    stream: &'a TcpStream,
    /// No earlier reply is part written.
    is_flushed: AtomicBool,
    first_byte_is_sent: AtomicBool,
}

impl<'a> Socket<'a> {
    pub fn new(stream: &'a TcpStream) -> Self {
        Self { stream, is_flushed: AtomicBool::new(true), first_byte_is_sent: AtomicBool::new(false) }
    }

    /// Runs for as long as a reply is being prepared.
    ///
    /// A client that has left and one that has only closed its sending half look alike, until they
    /// are sent something: the first answers with a reset. So the reply's first byte goes out early.
    pub async fn provoke_reset_if_closed(&self) -> Infallible {
        while !self.first_byte_is_sent.load(Relaxed) {
            let has_closed = self.stream.ready(Interest::READABLE).await.is_ok_and(|state| state.is_read_closed());
            if has_closed && self.is_flushed.load(Relaxed) && self.stream.try_write(FIRST_BYTE_OF_A_REPLY).is_ok() {
                self.first_byte_is_sent.store(true, Relaxed);
            } else {
                sleep(LOOK_AGAIN).await;
            }
        }
        std::future::pending().await
    }

    fn poll_write(&self, context: &mut Context, parts: &[IoSlice]) -> Poll<io::Result<usize>> {
        self.is_flushed.store(false, Relaxed);
        if self.first_byte_is_sent.load(Relaxed) {
            self.first_byte_is_sent.store(false, Relaxed);
            return Poll::Ready(Ok(FIRST_BYTE_OF_A_REPLY.len()));
        }
        loop {
            ready!(self.stream.poll_write_ready(context))?;
            match self.stream.try_write_vectored(parts) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                outcome => return Poll::Ready(outcome),
            }
        }
    }
}

/// Writes to a socket, and fails when its client has stopped reading.
pub struct SocketWriter<'a> {
    socket: &'a Socket<'a>,
    timeout: Duration,
    /// Time that the client has earned by taking bytes, and not yet spent by making us wait.
    credit: Duration,
    /// When the present wait began, and its alarm.
    wait: Option<(Instant, Pin<Box<Sleep>>)>,
}

impl<'a> SocketWriter<'a> {
    pub fn new(socket: &'a Socket<'a>, timeout: Duration) -> Self {
        Self { socket, timeout, credit: Duration::ZERO, wait: None }
    }

    fn note_progress(&mut self, bytes: usize) {
        if let Some((began, _)) = self.wait.take() {
            self.credit = self.credit.saturating_sub(began.elapsed());
        }
        let earned = self.timeout.mul_f64(bytes as f64 / BYTES_PER_TIMEOUT);
        self.credit = (self.credit + earned).min(self.timeout * (MOST_TIMEOUTS - 1));
    }

    fn poll_alarm(&mut self, context: &mut Context) -> Poll<()> {
        let allowed = self.timeout + self.credit;
        let (_, alarm) = self.wait.get_or_insert_with(|| (Instant::now(), Box::pin(sleep(allowed))));
        alarm.as_mut().poll(context)
    }
}

impl AsyncWrite for SocketWriter<'_> {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        parts: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        match self.socket.poll_write(context, parts)? {
            Poll::Ready(bytes) => {
                self.note_progress(bytes);
                Poll::Ready(Ok(bytes))
            }
            Poll::Pending => self.poll_alarm(context).map(|()| Err(io::ErrorKind::TimedOut.into())),
        }
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        self.socket.is_flushed.store(true, Relaxed);
        Poll::Ready(Ok(()))
    }

    /// The connection shuts the socket down itself, once it knows that the ending is orderly.
    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
