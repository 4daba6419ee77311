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
mod numbers;
mod random;
mod recipe;
mod request;
mod square_layout;

pub use algorithms::Algorithm;
pub use defect::Defect;
pub use numbers::{Seed, Whole};
pub use recipe::{Exit, Recipe, Start};
pub use request::RecipeRequest;
