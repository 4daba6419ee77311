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
        /// A MovingAI benchmark map, whose header settles the legend.
        MovingAi = "movingai",
        /// School 21's size and two matrices: the east walls, then the south walls.
        School21 = "school21",
        /// Micromouse cells, one to a line: `x y N E S W`, with y upward.
        Micromouse = "micromouse",
        /// Udacity's size and columns of numbers, whose set bits are openings.
        Udacity = "udacity",
        /// A black-and-white PNG picture.
        Png = "png",
    }
}

impl Family {
    /// Drawings show their ends as gaps in the border, where numbers have a bit for the exit.
    pub(crate) fn is_drawing(self) -> bool {
        self.has_tiles() || matches!(self, Self::Ascii | Self::Boxes | Self::Unicode)
    }

    /// Whole characters are walls.
    pub(crate) fn has_tiles(self) -> bool {
        matches!(self, Self::Tiles | Self::Blocks | Self::MovingAi | Self::Png)
    }
}
