//! Shares the points among the tests, in whole hundredths, so that they add up to the score.
//!
//! A test is worth its weight's share. The failed tests bear the loss. Where the work is so far from
//! right that they cannot bear all of it, the tests that passed bear the rest.

use super::outcome::{Part, Test};

/// A number of points, in hundredths.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u64);

pub struct Scored<'a> {
    pub test: &'a Test,
    pub earned: Points,
    pub most: Points,
    /// The evidence, and what cost the points that are missing.
    pub output: String,
}

impl Points {
    fn nearest(points: f64) -> Self {
        Self((points * 100.0).round() as u64)
    }

    /// Faulty work never rounds up to all of the points.
    pub fn for_score(score: f64, total: f64) -> Self {
        let most = Self::nearest(total).0.saturating_sub(u64::from(score < 1.0));
        Self::nearest(score * total).min(Self(most))
    }

    pub fn value(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl std::iter::Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self(points.map(|points| points.0).sum())
    }
}

/// The tests of each part, with their points.
pub fn share<'a>(parts: &[Part<'a>], total: f64) -> Vec<Vec<Scored<'a>>> {
    let all = Points::nearest(total).0;
    let worths = divide(all, parts.iter().map(|part| part.share).collect());
    let lost_share = |part: &Part| part.share * (1.0 - part.outcome.score);
    let loss = all - Points::for_score(1.0 - parts.iter().map(lost_share).sum::<f64>(), total).0;
    let mut losses = divide(loss, parts.iter().map(lost_share).collect());
    // Rounding can make a part lose a hundredth more than it is worth. Other faulty parts bear that.
    let mut excess: u64 = losses.iter().zip(&worths).map(|(loss, worth)| loss.saturating_sub(*worth)).sum();
    for ((loss, &worth), part) in losses.iter_mut().zip(&worths).zip(parts) {
        let more = if part.outcome.score < 1.0 { excess.min(worth.saturating_sub(*loss)) } else { 0 };
        *loss = (*loss + more).min(worth);
        excess -= more;
    }
    parts.iter().zip(worths).zip(losses).map(|((part, worth), loss)| scored_tests(part, worth, loss)).collect()
}

fn scored_tests<'a>(part: &Part<'a>, worth: u64, mut loss: u64) -> Vec<Scored<'a>> {
    let tests = &part.outcome.tests;
    let worths = divide(worth, tests.iter().map(|test| test.weight).collect());
    let mut earned = worths.clone();
    for passed in [false, true] {
        let bearable: Vec<u64> =
            tests.iter().zip(&worths).map(|(test, &worth)| if test.passed == passed { worth } else { 0 }).collect();
        let borne = loss.min(bearable.iter().sum());
        let shares = divide(borne, bearable.iter().map(|&worth| worth as f64).collect());
        earned.iter_mut().zip(shares).for_each(|(earned, share)| *earned = earned.saturating_sub(share));
        loss -= borne;
    }
    let scored = |((test, earned), worth): ((&'a Test, u64), u64)| {
        let reason = &part.outcome.reason;
        let output = match test.passed {
            true if earned == worth => String::new(),
            true => format!("This holds, but the work lacks more than its failed tests are worth. {reason}\n"),
            false if test.weight == 0.0 => format!("{}This check does not count.\n", test.evidence),
            false if reason.is_empty() => test.evidence.clone(),
            false => format!("{}{reason}\n", test.evidence),
        };
        Scored { test, earned: Points(earned), most: Points(worth), output }
    };
    tests.iter().zip(earned).zip(worths).map(scored).collect()
}

/// Whole parts of `total`, in proportion to `weights`, that add up to it. Rounding each running sum sees to that.
fn divide(total: u64, mut weights: Vec<f64>) -> Vec<u64> {
    if weights.iter().all(|&weight| weight == 0.0) {
        weights.fill(1.0);
    }
    let all: f64 = weights.iter().sum();
    let (mut weight_so_far, mut given) = (0.0, 0);
    let part = |weight: f64| {
        weight_so_far += weight;
        let due = (total as f64 * weight_so_far / all).round() as u64;
        due - std::mem::replace(&mut given, due)
    };
    weights.into_iter().map(part).collect()
}
