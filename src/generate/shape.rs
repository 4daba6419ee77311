//! The named outlines, in whole numbers, so that every platform agrees. They are frozen.

use crate::names::named_enum;

named_enum! {
    /// An outline, as large as fits the size without being stretched.
    pub enum Shape {
        /// A disc.
        Circle = "circle",
        /// A disc with a hole.
        Ring = "ring",
        /// A square on its corner.
        Diamond = "diamond",
        /// Two lobes and a tip.
        Heart = "heart",
        /// Five points.
        Star = "star",
    }
}

/// A shape reaches this far from its middle.
pub const REACH: i64 = 10_000;

impl Shape {
    /// Every shape is its own mirror image. At height `y`, downward from the middle, it covers
    /// these distances from its axis.
    pub(super) fn distances_at(self, y: i64) -> Option<(i64, i64)> {
        match self {
            Self::Circle => Some((0, half_chord(REACH, y)?)),
            Self::Ring => Some((half_chord(4500, y).unwrap_or(0), half_chord(REACH, y)?)),
            Self::Diamond => Some((0, along(&[(-REACH, 0), (0, REACH), (REACH, 0)], y)?)),
            Self::Heart => heart(y),
            Self::Star => {
                let outer = along(&[(-9500, 0), (-3045, 2939), (-2245, 9986), (2545, 4755), (9495, 6172)], y)?;
                Some((along(&[(6000, 0), (9495, 6172)], y).unwrap_or(0), outer))
            }
        }
    }
}

/// Two circles, and their tangents from the tip.
fn heart(y: i64) -> Option<(i64, i64)> {
    const LOBE_RADIUS: i64 = 5200;
    const LOBE_MIDDLE: (i64, i64) = (4800, -4300);
    if let Some(outer) = along(&[(-955, 8782), (9500, 0)], y) {
        return Some((0, outer));
    }
    let half = half_chord(LOBE_RADIUS, y - LOBE_MIDDLE.1)?;
    let notch = if y < LOBE_MIDDLE.1 { (LOBE_MIDDLE.0 - half).max(0) } else { 0 };
    Some((notch, LOBE_MIDDLE.0 + half))
}

fn half_chord(radius: i64, y: i64) -> Option<i64> {
    (radius * radius - y * y).checked_isqrt()
}

/// The distance at height `y` on straight lines between corners, each given as a height and a distance.
fn along(corners: &[(i64, i64)], y: i64) -> Option<i64> {
    let line = corners.windows(2).find(|line| (line[0].0..=line[1].0).contains(&y))?;
    let ((top, top_distance), (bottom, bottom_distance)) = (line[0], line[1]);
    Some((top_distance * (bottom - y) + bottom_distance * (y - top)) / (bottom - top))
}
