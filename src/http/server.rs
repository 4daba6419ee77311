//! The server loop. `axum::serve` has no header deadline, connection cap or drain deadline.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};

use super::app::App;
use super::settings::Settings;
use super::{connection, routes};

/// A whole class may connect in the same second.
const BACKLOG: u32 = 4096;

/// For jobs that still run when their connection has gone.
const SPARE_THREADS: usize = 16;

/// Serves until SIGTERM or Ctrl-C.
pub fn serve(settings: Settings) -> io::Result<()> {
    // A stream whose client is slow parks its thread; the memory budget bounds their number.
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .enable_all()
        .max_blocking_threads(settings.max_connections + SPARE_THREADS)
        .build()?;
    let outcome = runtime.block_on(accept_until_stopped(settings));
    runtime.shutdown_background();
    outcome
}

async fn accept_until_stopped(settings: Settings) -> io::Result<()> {
    let Settings { host, port, .. } = &settings;
    let listener = listen(host, *port).await.map_err(|error| {
        let advice = if error.kind() == io::ErrorKind::AddrInUse {
            "; the port is taken, so choose another with --port"
        } else {
            ""
        };
        io::Error::new(error.kind(), format!("cannot listen on {host}:{port}: {error}{advice}"))
    })?;
    let mut stop = pin!(stop_signal()?);
    let slots = Arc::new(Semaphore::new(settings.max_connections));
    let app = App::new(settings);
    let router = routes::of_app(app.clone());
    let draining = watch::Sender::new(());
    tracing::info!("listening on http://{}", listener.local_addr()?);
    loop {
        let next = async { (slots.clone().acquire_owned().await, listener.accept().await) };
        let (slot, accepted) = tokio::select! {
            next = next => next,
            () = &mut stop => break,
        };
        match accepted {
            Ok((socket, _)) => {
                let app = app.clone();
                let router = router.clone();
                let drain = draining.subscribe();
                tokio::spawn(async move {
                    app.observer.connections.inc();
                    connection::serve(socket, router, drain, &app.settings).await;
                    app.observer.connections.dec();
                    drop(slot);
                });
            }
            // Most likely there is no descriptor left, and one will be free soon.
            Err(error) => {
                tracing::warn!("cannot accept a connection: {error}");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
    drop(listener);
    tracing::info!("draining {} connections", draining.receiver_count());
    draining.send_replace(());
    _ = timeout(app.settings.drain_timeout, draining.closed()).await;
    Ok(())
}

async fn listen(host: &str, port: u16) -> io::Result<TcpListener> {
    let address = tokio::net::lookup_host((host, port)).await?.next().ok_or(io::ErrorKind::AddrNotAvailable)?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this option would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
