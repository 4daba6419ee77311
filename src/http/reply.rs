//! Turns a job that writes into a response: whole if it is small, and else as a stream.

use std::io::{self, Write};
use std::time::Duration;

use axum::body::Body;
use axum::http::{HeaderValue, header};
use axum::response::Response;
use futures_util::{Stream, StreamExt, stream};
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::call::Call;
use super::estimate::Cost;
use super::gzip::Gzip;
use super::pipe::{PIECE_BYTES, Piece, Pipe};
use super::problem::Refusal;
use super::work::{CancelOnDrop, Work};
use crate::cancel::Cancel;

/// Compressing takes up to this many times as long as writing.
const GZIP_SLOWDOWN: usize = 12;
/// A job gives up its turn with each piece, so it never compresses more than one at a time.
const GZIP_NANOS_PER_PIECE: usize = 10 * PIECE_BYTES;

type Job = Box<dyn FnOnce(&mut Pipe, &Cancel) -> io::Result<()> + Send>;

pub struct Reply<'a> {
    call: &'a Call,
    media_type: &'static str,
    cost: Cost,
    pub compresses: bool,
}

impl<'a> Reply<'a> {
    pub fn new(call: &'a Call, media_type: &'static str, cost: Cost) -> Self {
        Self { call, media_type, cost, compresses: call.takes_gzip }
    }

    /// Runs `job` on the spot if it is tiny, and else as a stream.
    pub async fn send(
        self,
        job: impl FnOnce(&mut dyn Write, &Cancel) -> io::Result<()> + Send + 'static,
    ) -> Result<Response, Refusal> {
        let cost = self.cost_with_gzip();
        if !Work::is_inline(cost) {
            return self.stream(|pipe, cancel| job(pipe, cancel)).await;
        }
        let mut lease = self.call.app.work.admit_inline(cost)?;
        let mut plain = Vec::new();
        job(&mut plain, &Cancel::default())?;
        let mut gzip = Gzip::new(self.compresses);
        let data = gzip.encode(plain, true);
        // The client may never take it, so it has to fit the budget like anything else.
        lease.grow_to(data.capacity())?;
        Ok(self.response(lease.hold(data.capacity(), data).into(), gzip.is_in_use()))
    }

    /// Runs `job` on a thread. An error before its first piece is a refusal. After that, the
    /// connection breaks off, which every HTTP client reports.
    pub async fn stream(
        self,
        job: impl FnOnce(&mut Pipe, &Cancel) -> io::Result<()> + Send + 'static,
    ) -> Result<Response, Refusal> {
        self.stream_boxed(Box::new(job)).await
    }

    /// Not generic, so that it is compiled once and not for every route.
    async fn stream_boxed(self, job: Job) -> Result<Response, Refusal> {
        let work = &self.call.app.work;
        let until_first_piece = async {
            let (sender, mut pieces) = mpsc::channel(1);
            let guard = CancelOnDrop::default();
            let pipe = Pipe::open(work, self.cost_with_gzip(), self.compresses, guard.0.clone(), sender).await?;
            tokio::task::spawn_blocking(move || pipe.run(job));
            let first = pieces.recv().await.unwrap_or(Err(io::ErrorKind::UnexpectedEof.into()))?;
            if first.is_last {
                return Ok(self.response(first.bytes.into(), first.is_compressed));
            }
            let all_pieces = stream::iter([Ok(first.bytes)]).chain(later_pieces(pieces, guard, work.job_timeout));
            Ok(self.response(Body::from_stream(all_pieces), first.is_compressed))
        };
        work.in_time(&self.call.deadline, until_first_piece).await
    }

    fn cost_with_gzip(&self) -> Cost {
        let compressing = Cost::new((GZIP_SLOWDOWN * self.cost.nanos).min(GZIP_NANOS_PER_PIECE), 0);
        self.cost + compressing.only_if(self.compresses)
    }

    fn response(&self, body: Body, is_compressed: bool) -> Response {
        let mut response = Response::new(body);
        let headers = response.headers_mut();
        // Room for the headers that are added on the way out.
        headers.reserve(10);
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(self.media_type));
        if is_compressed {
            headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        }
        response
    }
}

/// Dropping the stream drops `guard`, which cancels the job.
fn later_pieces(
    pieces: mpsc::Receiver<io::Result<Piece>>,
    guard: CancelOnDrop,
    longest_wait: Duration,
) -> impl Stream<Item = io::Result<bytes::Bytes>> {
    stream::try_unfold(Some((pieces, guard)), move |unfinished| async move {
        let Some((mut pieces, guard)) = unfinished else { return Ok(None) };
        let received = timeout(longest_wait, pieces.recv()).await?;
        let piece = received.unwrap_or(Err(io::ErrorKind::UnexpectedEof.into()))?;
        let unfinished = if piece.is_last { None } else { Some((pieces, guard)) };
        Ok(Some((piece.bytes, unfinished)))
    })
}
