//! The command line: the service by default, and the same jobs offline.

mod check;
mod class;
mod destination;
mod ending;
mod files;
mod flags;
mod generate;
mod grade;
mod health;
mod input;
mod named;
mod offline;
mod roster;
mod serve;
mod settings;
mod verdicts;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::http::Settings;
use crate::render::Format;
use ending::{Ending, complain};
use flags::{EndsFlags, RenderFlags, StatsFlags};
use input::Input;
use named::named;

/// Large enough that system calls do not show in a profile.
const OUTPUT_BUFFER_BYTES: usize = 128 << 10;

/// Generate, draw, solve, check and grade mazes. With no command, serves HTTP.
///
/// The commands exit with 0 for a pass, 1 for a failing verdict and 2 for an error.
#[derive(Parser)]
#[command(name = "mazed", version, args_conflicts_with_subcommands = true, allow_negative_numbers = true)]
struct Arguments {
    /// Only here for the help.
    #[command(subcommand)]
    _command: Option<Command>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Parser)]
// Only the command that is named has its flags built, which shortens a short run.
#[command(name = "mazed", defer = true)]
enum Command {
    /// Generate a maze, or a batch with --count
    Generate(Box<generate::Arguments>),
    /// Convert or draw a maze
    Render {
        /// The format; json by default
        #[arg(long, value_parser = named!(Format), ignore_case = true)]
        format: Option<Format>,
        #[command(flatten)]
        options: RenderFlags,
        #[command(flatten)]
        input: Input,
    },
    /// Find a shortest path; fails if there is none
    Path {
        #[command(flatten)]
        ends: EndsFlags,
        #[command(flatten)]
        input: Input,
    },
    /// Check mazes
    Check(Box<check::Arguments>),
    /// Grade paths through the maze of --id, --maze or a recipe, or mazes that carry their own path
    Grade(Box<grade::Arguments>),
    /// Measure mazes
    Stats {
        #[command(flatten)]
        ends: EndsFlags,
        #[command(flatten)]
        options: StatsFlags,
        #[command(flatten)]
        input: Input,
    },
    /// Ask a service on this machine whether it is up, as a container's health check
    Health(health::Arguments),
}

/// The `mazed` program, on this process's arguments.
pub fn run() -> ExitCode {
    let outcome = if names_a_command() {
        let mut out = BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, io::stdout().lock());
        Command::parse().run(&mut out).and_then(|ending| out.flush().map(|()| ending))
    } else {
        serve::run(Arguments::parse().settings).map(|()| Ending::Pass)
    };
    let ending = outcome.unwrap_or_else(|error| {
        // A reader that has seen enough, such as `head`, needs no message.
        if error.kind() != io::ErrorKind::BrokenPipe {
            complain(&error);
        }
        Ending::Error
    });
    ExitCode::from(ending as u8)
}

/// A command is parsed alone, so that a wrong environment variable of the service does not stop it.
fn names_a_command() -> bool {
    std::env::args_os().nth(1).is_some_and(|word| word.to_str().is_some_and(Command::has_subcommand))
}

impl Command {
    fn run(self, out: &mut dyn Write) -> io::Result<Ending> {
        match self {
            Self::Generate(arguments) => arguments.run(out),
            Self::Render { format, options, input } => offline::render(&input, &options.in_format(format), out),
            Self::Path { ends, input } => offline::path(&input, ends.into(), out),
            Self::Check(arguments) => arguments.run(out),
            Self::Grade(arguments) => arguments.run(out),
            Self::Stats { ends, options, input } => offline::stats(&input, ends.into(), options.into(), out),
            Self::Health(arguments) => Ok(arguments.is_up().into()),
        }
    }
}
