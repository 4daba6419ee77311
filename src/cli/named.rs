/// A clap parser for one of the library's named enums, which lists its values in the help.
macro_rules! named {
    ($enum:ty) => {
        clap::builder::TypedValueParser::try_map(
            clap::builder::PossibleValuesParser::new($crate::cli::named::possible_values!($enum)),
            |name: String| name.parse::<$enum>(),
        )
    };
}

macro_rules! possible_values {
    ($enum:ty) => {
        <$enum>::ALL.iter().map(|value| {
            clap::builder::PossibleValue::new(value.name()).help(value.description().trim_end_matches('.'))
        })
    };
}

pub(super) use {named, possible_values};
