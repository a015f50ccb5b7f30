//! Reads `exceptions.txt` and `summaries.txt`.

use generator::io::Result;
use generator::model::Api;
use std::collections::HashMap;

const SUMMARIES: &str = "xtask/src/call/summaries.txt";

#[derive(Default)]
pub struct Exceptions {
    pub omitted: Vec<&'static str>,
    pub by_hand: Vec<&'static str>,
    pub bare_handles: Vec<&'static str>,
    pub kernel_arguments: Vec<&'static str>,
    pub empty_masks: Vec<&'static str>,
    pub platform: Vec<&'static str>,
    pub device: Vec<&'static str>,
    pub find_devices: Vec<&'static str>,
    pub device_memory: Vec<&'static str>,
    pub take_structs: Vec<&'static str>,
    pub end_in_minus_one: Vec<&'static str>,
    pub ungated: Vec<&'static str>,
    pub words: Vec<&'static str>,
    pub summaries: HashMap<&'static str, &'static str>,
}

impl Exceptions {
    /// A row that matches nothing is an error.
    pub fn read(api: &Api) -> Result<Exceptions> {
        const FILE: &str = "xtask/src/call/exceptions.txt";
        let mut exceptions = Exceptions::default();
        let mut rule = "";
        for line in include_str!("exceptions.txt").lines().filter(|line| !line.starts_with('#')) {
            let names;
            (rule, names) = line.split_once(':').unwrap_or((rule, line));
            for name in names.split_whitespace() {
                let is_known = match rule {
                    "word" => api.functions().any(|(item, _)| item.name.contains(name)),
                    _ => api.get(name).is_some() || api.groups.contains_key(name),
                };
                if !is_known {
                    return Err(format!("{FILE}: `{name}` matches nothing. Correct it or remove it."));
                }
                exceptions.list(rule).ok_or(format!("{FILE}: there is no rule `{rule}`"))?.push(name);
            }
        }
        for line in include_str!("summaries.txt").lines().filter(|it| !it.is_empty() && !it.starts_with('#'))
        {
            let Some((name, summary)) = line.split_once(": ").filter(|(name, _)| api.get(name).is_some())
            else {
                return Err(format!(
                    "{SUMMARIES}: `{line}` starts with no function. Correct it or remove it."
                ));
            };
            exceptions.summaries.insert(name, summary);
        }
        Ok(exceptions)
    }

    fn list(&mut self, rule: &str) -> Option<&mut Vec<&'static str>> {
        Some(match rule {
            "omitted" => &mut self.omitted,
            "by hand" => &mut self.by_hand,
            "bare handle" => &mut self.bare_handles,
            "kernel argument" => &mut self.kernel_arguments,
            "empty mask" => &mut self.empty_masks,
            "platform" => &mut self.platform,
            "device" => &mut self.device,
            "finds devices" => &mut self.find_devices,
            "device memory" => &mut self.device_memory,
            "takes a struct" => &mut self.take_structs,
            "ends in minus one" => &mut self.end_in_minus_one,
            "ungated" => &mut self.ungated,
            "word" => &mut self.words,
            _ => return None,
        })
    }
}
