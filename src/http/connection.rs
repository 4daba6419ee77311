//! One connection, from its first request until its client has the last reply or has left.

use std::pin::pin;

use axum::Router;
use axum::body::HttpBody;
use axum::http::{Request, Version};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use socket2::SockRef;
use tokio::io::{AsyncWriteExt, Interest};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{Duration, timeout};
use tower::Service;

use super::settings::Settings;
use super::socket::{Socket, SocketWriter};

/// The most that a connection buffers, which is also the limit on a request's headers.
const BUFFER_BYTES: usize = 32 << 10;
/// Without this limit the kernel queues megabytes for each client that does not read.
#[cfg(target_os = "linux")]
const UNSENT_BYTES: u32 = 128 << 10;

/// Serves one connection. Shutdown signals on `drain`, and waits for it to be dropped.
pub async fn serve(mut stream: TcpStream, router: Router, drain: watch::Receiver<()>, settings: &Settings) {
    _ = stream.set_nodelay(true);
    #[cfg(target_os = "linux")]
    let _ = SockRef::from(&stream).set_tcp_notsent_lowat(UNSENT_BYTES);

    if answer_requests(&mut stream, router, drain, settings).await == Ending::Orderly {
        _ = SockRef::from(&stream).set_linger(None);
        _ = stream.shutdown().await;
        // Closing a socket with unread input resets it, and the client may lose the reply that says why.
        _ = timeout(settings.body_timeout, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
    }
}

#[derive(PartialEq)]
enum Ending {
    Orderly,
    Broken,
}

async fn answer_requests(
    stream: &mut TcpStream,
    router: Router,
    mut drain: watch::Receiver<()>,
    settings: &Settings,
) -> Ending {
    let (reader, write_half) = stream.split();
    let stream = write_half.as_ref();
    let socket = &Socket::new(stream);
    let answer = |request: Request<Incoming>| {
        let version = request.version();
        let reply = router.clone().call(request);
        async move {
            let reply = tokio::select! {
                biased;
                reply = reply => reply,
                never = socket.provoke_reset_if_closed() => match never {},
            };
            reply.inspect(|reply| {
                // An HTTP/1.0 stream has no end mark but the end of the connection. So until that is
                // orderly, closing the socket resets it, even if the process is killed.
                if version == Version::HTTP_10 && reply.body().size_hint().exact().is_none() {
                    _ = SockRef::from(stream).set_linger(Some(Duration::ZERO));
                }
            })
        }
    };

    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(settings.header_timeout);
    http.max_buf_size(BUFFER_BYTES).half_close(true);
    let both_ways = tokio::io::join(reader, SocketWriter::new(socket, settings.write_timeout));
    let mut connection = pin!(http.serve_connection(TokioIo::new(both_ways), service_fn(answer)));
    let until_drained = async {
        tokio::select! {
            biased;
            outcome = &mut connection => outcome,
            _ = drain.changed() => {
                connection.as_mut().graceful_shutdown();
                connection.await
            }
        }
    };
    tokio::select! {
        biased;
        outcome = until_drained => if outcome.is_ok() { Ending::Orderly } else { Ending::Broken },
        _reset = stream.ready(Interest::ERROR) => Ending::Broken,
    }
}
