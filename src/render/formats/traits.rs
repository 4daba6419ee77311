use crate::render::media_type;

/// What the rest of the program needs to know about a format.
pub struct Traits {
    pub media_type: &'static str,
    /// How a file's name ends.
    pub extension: &'static str,
    /// It is made of pixels, whose number is limited, and is already compressed.
    pub is_raster: bool,
    /// It does not say the maze's size or start, so they must travel beside it.
    pub is_bare: bool,
    /// It has sizes and colours.
    pub is_picture: bool,
    /// It has pages.
    pub is_printed: bool,
    /// It does not need squares.
    pub is_for_any_grid: bool,
    /// It can show gaps in the border.
    pub has_doors: bool,
    /// It can show the start and the exit in their cells.
    pub has_markers: bool,
}

impl Traits {
    pub const TEXT: Self = Self::new(media_type::TEXT, "txt");
    pub const DRAWING: Self = Self { has_doors: true, has_markers: true, ..Self::TEXT };

    pub const fn new(media_type: &'static str, extension: &'static str) -> Self {
        Self {
            media_type,
            extension,
            is_raster: false,
            is_bare: false,
            is_picture: false,
            is_printed: false,
            is_for_any_grid: false,
            has_doors: false,
            has_markers: false,
        }
    }

    pub const fn picture(media_type: &'static str, extension: &'static str) -> Self {
        Self { media_type, extension, is_picture: true, is_for_any_grid: true, ..Self::DRAWING }
    }
}
