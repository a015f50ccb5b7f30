//! Holds the package in the current folder against what was released. scripts/promise runs it.

mod corrections;
mod facts;
#[path = "../../../tests/support/listing.rs"]
#[allow(dead_code)] // The tests' copy of the listing is of one checkout, and this reads any.
mod listing;
mod signatures;

use corrections::{Corrections, REMEDY};
use facts::Comparison;
use signatures::Signatures;
use std::collections::BTreeSet;
use std::process::ExitCode;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn read(path: &str) -> Result<String> {
    Ok(std::fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?)
}

/// A section for each set of features. It leaves out what the first set gives, and the last section
/// what any other does, so a line stands under the fewest features that give it.
fn list(sets: &[&str]) -> Result<()> {
    let (mut first, mut all) = (BTreeSet::new(), BTreeSet::new());
    for (number, features) in sets.iter().enumerate() {
        let lines = Signatures::with(features)?.lines;
        println!("[{features}]");
        let known = if number + 1 == sets.len() { &all } else { &first };
        lines.difference(known).for_each(|line| println!("{line}"));
        if number == 0 {
            first = lines.clone();
        }
        all.extend(lines);
    }
    Ok(())
}

fn check(comparison: &Comparison, corrections: &Corrections) -> Result<()> {
    let mut report: Vec<String> = comparison.breaks().iter().map(ToString::to_string).collect();
    let released = read("tests/released_signatures.txt")?;
    let mut count = 0;
    for section in released.split("\n[").skip(1) {
        let (features, lines) = section.split_once(']').ok_or("a section's heading lacks its ]")?;
        let lines: Vec<&str> = lines.lines().skip(1).map(|line| corrections.apply(line)).collect();
        let breaks = Signatures::with(features)?.breaks(&lines);
        report.extend(breaks.iter().map(|broken| format!("With the features `{features}`, {broken}")));
        count += lines.len();
    }
    if count == 0 {
        return Err("tests/released_signatures.txt lists nothing. Restore it from git.".into());
    }
    if !report.is_empty() {
        return Err(format!("the promise is broken.\n\n{}\n{REMEDY}", report.join("\n")).into());
    }
    println!("The promise holds: {count} signatures, and every value, gate and feature.");
    Ok(())
}

fn run(arguments: &[&str]) -> Result<()> {
    if let ["list", sets @ ..] = arguments {
        return list(sets);
    }
    let corrections = read("tests/corrected.txt")?;
    let corrections = Corrections::read(&corrections)?;
    let released = facts::corrected(&read("tests/released.txt")?, &corrections);
    let current = read("src/generated/api.txt")? + &read("src/generated/scoped.txt")?;
    let comparison = Comparison::new(&released, &current);
    match arguments {
        ["check"] => check(&comparison, &corrections)?,
        ["gates-to-keep"] => print!("{}", comparison.gates_to_keep()),
        _ => return Err("the commands are check, gates-to-keep and list FEATURES...".into()),
    }
    Ok(())
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let result = run(&arguments.iter().map(String::as_str).collect::<Vec<_>>());
    result.inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
