//! Loads a file, unless it is too large to be read safely.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::error::ErrorCode;
use crate::generate::Mask;
use crate::http::estimate;
use crate::read::MOST_BYTES;

/// The bytes of `file`, or of standard input for `-`.
pub fn contents(file: &Path, max_cells: usize) -> io::Result<Vec<u8>> {
    let too_large = |why: String| io::Error::from(ErrorCode::TooLarge.because(format!("{file:?} {why}")));
    let bytes = match load(file) {
        Ok(Some(bytes)) => bytes,
        Ok(None) => return Err(too_large(format!("is over the limit of {MOST_BYTES} bytes"))),
        Err(error) if error.kind() == io::ErrorKind::OutOfMemory => {
            return Err(too_large("does not fit in memory".into()));
        }
        Err(error) => return Err(io::Error::other(format!("cannot read {file:?}: {error}"))),
    };
    // An allocation that fails ends the process, and the other files' verdicts with it. Asking for
    // the memory first costs nothing, since none of it is touched.
    let needed = estimate::read(&bytes, max_cells).bytes;
    let mut trial = Vec::<u8>::new();
    if std::hint::black_box(&mut trial).try_reserve_exact(needed).is_err() {
        return Err(too_large(format!("needs about {} MiB of memory to be read, which is not there", needed >> 20)));
    }
    std::hint::black_box(trial);
    Ok(bytes)
}

/// The mask in that file, or else the rows that the argument spells.
pub fn mask_in(argument: &str) -> io::Result<Mask> {
    let file = Path::new(argument);
    Ok(if argument.contains('#') && !file.exists() { argument.parse()? } else { Mask::read(&contents(file, 0)?)? })
}

/// `None` if there are more than [`MOST_BYTES`].
fn load(file: &Path) -> io::Result<Option<Vec<u8>>> {
    let limit = MOST_BYTES as u64;
    let mut bytes = Vec::new();
    if file == "-" {
        io::stdin().take(limit + 1).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(file)?;
        let size = file.metadata()?.len();
        if size > limit {
            return Ok(None);
        }
        bytes.try_reserve_exact(size as usize)?;
        // A device or a pipe has no size, and may have no end.
        file.take(limit + 1).read_to_end(&mut bytes)?;
    }
    Ok(Some(bytes).filter(|bytes| bytes.len() <= MOST_BYTES))
}
