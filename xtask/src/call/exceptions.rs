//! Reads `exceptions.txt` and `summaries.txt`.

use generator::facts::Table;
use generator::io::Result;
use generator::model::Api;
use generator::read::rows::{self, Source};

const EXCEPTIONS: Source =
    Source { path: "xtask/src/call/exceptions.txt", text: include_str!("exceptions.txt") };
const SUMMARIES: Source =
    Source { path: "xtask/src/call/summaries.txt", text: include_str!("summaries.txt") };

pub struct Exceptions {
    pub omitted: Vec<&'static str>,
    pub by_hand: Vec<&'static str>,
    pub bare_handles: Vec<&'static str>,
    pub ungated: Vec<&'static str>,
    pub words: Vec<&'static str>,
    pub summaries: Table<String>,
}

impl Exceptions {
    /// A row that matches nothing is an error.
    pub fn read(api: &Api) -> Result<Exceptions> {
        let [mut omitted, mut by_hand, mut bare_handles, mut ungated, mut words] = Default::default();
        for row in rows::words(EXCEPTIONS)? {
            let is_item = api.get(row.value).is_some();
            let (list, is_known): (&mut Vec<_>, _) = match row.key {
                "omitted" => (&mut omitted, is_item),
                "by hand" => (&mut by_hand, is_item),
                "bare handle" => (&mut bare_handles, is_item),
                "ungated" => (&mut ungated, is_item || api.groups.contains_key(row.value)),
                "word" => (&mut words, api.functions().any(|(item, _)| item.name.contains(row.value))),
                rule => return Err(format!("{row}: there is no rule `{rule}`")),
            };
            if !is_known {
                return Err(format!("{row} matches nothing. Correct it or delete it."));
            }
            list.push(row.value);
        }
        let summaries = rows::sentences(SUMMARIES, rows::one, |sentence| sentence)?;
        api.functions().for_each(|(item, _)| _ = summaries.about(&item.name));
        match summaries.unused()[..] {
            [] => Ok(Exceptions { omitted, by_hand, bare_handles, ungated, words, summaries }),
            ref unused => Err(unused.join("\n")),
        }
    }
}
