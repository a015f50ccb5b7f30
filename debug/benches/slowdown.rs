//! A loop of small kernel launches under `opencl-debug`, against the same loop alone.

use std::collections::BTreeMap;
use std::process::Command;
use systest::{ROOT, c, headers, scratch, succeed};

fn main() {
    let folder = scratch("debug-bench");
    let program = folder.join("launches");
    let mut compiler = c::compiler();
    compiler.arg(format!("{ROOT}/debug/benches/launches.c")).arg("-I").arg(headers());
    succeed(compiler.arg("-o").arg(&program).arg("-lOpenCL"));

    let mut commands = [Command::new(&program), Command::new(env!("CARGO_BIN_EXE_opencl-debug"))];
    commands[1].arg(&program);
    // For each way of launching, the times of each command, from interleaved runs.
    let mut times = BTreeMap::<String, [Vec<u64>; 2]>::new();
    for which in [0, 1].repeat(5) {
        for (way, time) in succeed(&mut commands[which]).lines().map(|line| line.split_once(": ").unwrap()) {
            times.entry(way.to_owned()).or_default()[which].push(time.parse().unwrap());
        }
    }
    for (way, times) in times {
        let [alone, checked] = times.map(|mut times| {
            times.sort();
            times[times.len() / 2] as f64
        });
        println!(
            "{way}, under opencl-debug: {checked:.0} ns, {:.2} of the program alone ({alone:.0} ns)",
            checked / alone
        );
    }
}
