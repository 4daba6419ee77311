use crate::names::named_enum;

named_enum! {
    /// A way in which programs print mazes.
    pub enum Family {
        /// Cell bytes as JSON rows, bare or in an object's `cells`.
        Json = "json",
        /// Cell bytes in decimal.
        Numbers = "numbers",
        /// One hex digit per cell, with an optional footer of entry, exit and moves.
        Hex = "hex",
        /// An underscore drawing.
        Ascii = "ascii",
        /// A drawing with posts, such as `+--+`.
        Boxes = "boxes",
        /// A drawing in box-drawing characters.
        Unicode = "unicode",
        /// A tile map: one cell per character, and whole characters for walls.
        Tiles = "tiles",
        /// A tile map taken as a lattice, with cells on the odd rows and columns.
        Blocks = "blocks",
    }
}

impl Family {
    /// Drawings show their ends as gaps in the border, where numbers have a bit for the exit.
    pub(crate) fn is_drawing(self) -> bool {
        !matches!(self, Self::Json | Self::Numbers | Self::Hex)
    }
}
