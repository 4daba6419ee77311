//! The jobs that a stored maze and its twin in a request body share.

use std::io::{self, Write};
use std::sync::Arc;

use axum::response::Response;
use bytes::Bytes;

use super::App;
use super::client::Client;
use super::estimate::{self, Cost};
use super::problem::Refusal;
use super::reply::Reply;
use super::store::Held;
use crate::cancel::Cancel;
use crate::render::{JSON, Outcome};
use crate::{
    CheckOptions, Ends, Error, Format, FormatOptions, PictureOptions, RenderOptions, ReportFormat, ReportOptions,
    StatsOptions, write_solution, write_stats,
};

pub type Answer = Result<Response, Refusal>;

impl Client {
    pub fn render_options(
        &self,
        output: FormatOptions,
        ends: Ends,
        picture: PictureOptions,
    ) -> Result<RenderOptions, Refusal> {
        let format = Some(self.choose(output.format, Format::ALL, Format::media_type)?);
        Ok(RenderOptions { output: FormatOptions { format, ..output }, ends, picture })
    }

    pub fn report_options(&self, options: ReportOptions) -> Result<ReportOptions, Refusal> {
        options.points()?;
        Ok(ReportOptions {
            format: Some(self.choose(options.format, ReportFormat::ALL, ReportFormat::media_type)?),
            ..options
        })
    }

    pub fn require_json(&self) -> Result<(), Refusal> {
        self.choose(None, &[JSON], |media_type| media_type).map(drop)
    }
}

impl App {
    pub async fn render(&self, client: &Client, maze: Arc<Held>, options: RenderOptions) -> Answer {
        let (rows, cols, start, format) = (maze.grid.rows(), maze.grid.cols(), maze.grid.start(), options.format());
        let reply = Reply::new(format.media_type(), estimate::render(&maze, &options)?);
        let mut response = reply.send(&self.work, client, move |out, _| maze.render(&options)?.write_to(out)).await?;
        if format == Format::Bytes {
            response.headers_mut().insert("x-maze-rows", rows.into());
            response.headers_mut().insert("x-maze-cols", cols.into());
            response
                .headers_mut()
                .insert("x-maze-start", format!("{},{}", start.row, start.col).try_into().expect("digits are valid"));
        }
        Ok(response)
    }

    pub async fn path(&self, client: &Client, maze: Arc<Held>, ends: Ends) -> Answer {
        Reply::new(JSON, estimate::path(&maze, ends))
            .send(&self.work, client, move |out, _| write_solution(&maze, &maze.solve(ends)?, out))
            .await
    }

    pub async fn stats(&self, client: &Client, maze: Arc<Held>, ends: Ends, options: StatsOptions) -> Answer {
        Reply::new(JSON, estimate::stats(&maze, ends, options))
            .send(&self.work, client, move |out, _| write_stats(&maze, ends, options, out))
            .await
    }

    pub async fn check(
        &self,
        client: &Client,
        maze: Arc<Held>,
        options: CheckOptions,
        report: ReportOptions,
    ) -> Answer {
        let reply = Reply::new(report.format().media_type(), estimate::check(&maze, options));
        reply.send(&self.work, client, move |out, _| report.write(&maze.check(options), &maze, out)).await
    }

    pub async fn grade(
        &self,
        client: &Client,
        maze: Arc<Held>,
        path: Option<Bytes>,
        ends: Ends,
        report: ReportOptions,
    ) -> Answer {
        let reply = Reply::new(
            report.format().media_type(),
            estimate::grade(&maze, path.as_deref(), ends, self.settings.max_cells),
        );
        let job = move |out: &mut dyn Write, _: &Cancel| match maze.grade(path.as_deref(), ends) {
            Ok(grade) => report.write(&grade, &maze, out),
            Err(error) => write_zero(error, report, out),
        };
        reply.send(&self.work, client, job).await
    }

    /// The answer when a submitted maze cannot be read.
    pub async fn unreadable(&self, client: &Client, error: Error, report: ReportOptions) -> Answer {
        Reply::new(report.format().media_type(), Cost::default())
            .send(&self.work, client, move |out, _| write_zero(error, report, out))
            .await
    }
}

fn write_zero(error: Error, report: ReportOptions, out: &mut dyn Write) -> io::Result<()> {
    if report.format().is_for_graders() {
        report.write_outcomes(&[Outcome::unreadable(&error)], out)
    } else {
        Err(error.into())
    }
}
