//! The generated part of Cargo.toml.

use generator::io::Result;
use generator::model::Name;

const MARKER: &str = "# Everything below is written by scripts/regenerate.\n";

pub fn with_features(features: &[(Name, Vec<Name>)], current: &str) -> Result<String> {
    let (by_hand, _) =
        current.split_once(MARKER).ok_or(format!("Cargo.toml has lost its line `{}`", MARKER.trim()))?;
    let mut text = format!("{by_hand}{MARKER}");
    for (feature, implied) in features {
        let list = match implied.len() {
            0 | 1 => format!("{implied:?}"),
            _ => implied.iter().fold("[\n".to_owned(), |list, name| list + &format!("    {name:?},\n")) + "]",
        };
        text += &format!("{feature} = {list}\n");
    }
    Ok(text)
}
