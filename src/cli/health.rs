//! `mazed health`, so that a container image needs no HTTP client.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use super::ending::complain;
use super::settings::port;

#[derive(clap::Args)]
pub struct Arguments {
    /// The service's address
    #[arg(long, env = "MAZED_HOST", default_value = "127.0.0.1")]
    host: String,
    /// The service's port [default: $PORT, or 8080]
    #[arg(long, env = "MAZED_PORT", default_value = "", hide_default_value = true, value_parser = port)]
    port: u16,
}

impl Arguments {
    pub fn is_up(&self) -> bool {
        self.status_line().inspect_err(complain).is_ok_and(|line| line.ends_with(b" 200"))
    }

    fn status_line(&self) -> io::Result<[u8; 12]> {
        let mut socket = TcpStream::connect((&self.host[..], self.port))?;
        socket.set_read_timeout(Some(Duration::from_secs(3)))?;
        socket.write_all(b"GET /healthz HTTP/1.0\r\n\r\n")?;
        let mut line = [0; 12];
        socket.read_exact(&mut line).map(|()| line)
    }
}
