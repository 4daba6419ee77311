//! How much each check counts, and how a verdict's checks become its score.

use std::str::FromStr;

use serde::Deserialize;

use crate::analyze::Check;
use crate::error::{Error, ErrorCode, Result, quoted, within};

/// The credit for work that one hinted repair would make right.
pub const HINTED_CREDIT: f64 = 0.7;
/// These say that the work is not the task that was set, however sound it is.
const HALVING: [Check; 3] = [Check::DepthFirst, Check::LooksRandom, Check::WallsUnchanged];
/// Only valid work gets 1, even after rounding to whole percents.
const BEST_INVALID_SCORE: f64 = 0.99;
const HEAVIEST_WEIGHT: f64 = 1000.0;

/// What an instructor can say about scores.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
pub struct Rubric {
    /// Each check's weight; 1 by default.
    pub weights: Option<Weights>,
    /// Whether faulty work earns a part of the score; true by default.
    pub partial: Option<bool>,
}

/// A weight for each check, written as `no_loops:3,shortest:0`. A check of weight 0 is reported,
/// but does not count.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Weights([f32; Check::ALL.len()]);

/// How near to right some faulty work is, from 0 to 1, before the rubric.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Credit {
    pub share: f64,
    /// A sentence for the student.
    pub reason: String,
}

impl Credit {
    pub fn hinted() -> Self {
        Self { share: HINTED_CREDIT, reason: "One repair, which the hint names, would make the work right.".into() }
    }
}

impl Rubric {
    pub(crate) fn weight(&self, check: Check) -> f64 {
        self.weights.map_or(1.0, |weights| weights.0[check as usize].into())
    }

    /// The score for these checks, and what cost the rest.
    ///
    /// The credit is raised to the power of the heaviest failed check's weight, over the mean weight.
    /// So a check of twice the weight loses its share twice over, and no credit stays no credit.
    pub(super) fn score(&self, checks: &[(Check, bool)], credit: &Credit) -> (f64, String) {
        let counted = || checks.iter().filter(|&&(check, _)| self.weight(check) > 0.0);
        let failed = || counted().filter(|(_, holds)| !holds).map(|&(check, _)| check);
        if failed().next().is_none() {
            return (1.0, String::new());
        }
        if self.partial == Some(false) {
            return (0.0, "Only work that passes every check earns points.".into());
        }
        let mut score = 1.0;
        let mut reasons = Vec::new();
        let weights_of_failed = failed().filter(|check| !HALVING.contains(check)).map(|check| self.weight(check));
        if let Some(heaviest) = weights_of_failed.reduce(f64::max) {
            let mean = counted().map(|&(check, _)| self.weight(check)).sum::<f64>() / counted().count() as f64;
            score = credit.share.powf(heaviest / mean);
            reasons.push(credit.reason.clone());
        }
        if let Some(check) = failed().find(|check| HALVING.contains(check)) {
            score /= 2.0;
            reasons.push(format!("Failing \"{}\" halves the score.", check.names().1));
        }
        (((score * 1000.0).round() / 1000.0).min(BEST_INVALID_SCORE), reasons.join(" "))
    }
}

impl FromStr for Weights {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut weights = [None; Check::ALL.len()];
        for entry in text.split(',') {
            let malformed = || ErrorCode::InvalidValue.because(format!("{} is not check:weight", quoted(entry)));
            let (name, weight) = entry.split_once(':').ok_or_else(malformed)?;
            let check: Check = name.trim().parse()?;
            let weight = within(check.name(), weight.trim().parse().map_err(|_| malformed())?, 0.0..=HEAVIEST_WEIGHT)?;
            if weights[check as usize].replace(weight as f32).is_some() {
                return Err(ErrorCode::Contradictory.because(format!("{check} has two weights")));
            }
        }
        Ok(Self(weights.map(|weight| weight.unwrap_or(1.0))))
    }
}

impl TryFrom<String> for Weights {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}
