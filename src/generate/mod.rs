//! From a recipe to a grid. The order of draws in every file here is frozen: see
//! `docs/generation.md`.

mod algorithms;
mod braid;
mod canvas;
mod carve;
mod defect;
mod ends;
mod id;
mod layout;
mod mask;
mod numbers;
mod other_layouts;
mod outline;
mod outlined;
mod random;
mod recipe;
mod request;
mod shape;
mod square_layout;
mod territory;

pub use algorithms::Algorithm;
pub use defect::Defect;
pub use mask::Mask;
pub use numbers::{Seed, Whole};
pub use recipe::{Exit, Recipe, Start};
pub use request::RecipeRequest;
pub use shape::Shape;
