//! Programs under `opencl-debug`, against the same programs alone: small kernel launches, and many objects.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use systest::{ROOT, c, headers, scratch, succeed};

fn main() {
    let folder = scratch("debug-bench");
    for (way, [alone, checked]) in times(&build(&folder, "launches"), &[], 21) {
        let ratio = checked / alone;
        println!(
            "{way}, under opencl-debug: {checked:.0} ns, {ratio:.2} of the program alone ({alone:.0} ns)"
        );
    }
    let program = build(&folder, "objects");
    for (case, what, count) in [
        ("sub_buffers", "sub-buffers whose parents are queried", 50_000),
        ("live_buffers", "live buffers", 1_000_000),
        ("threads", "short-lived buffers on 16 threads", 400_000),
    ] {
        let [fewer, [alone, checked]] =
            [count / 10, count].map(|count| times(&program, &[case, &count.to_string()], 3)[case]);
        println!(
            "{count} {what}, under opencl-debug: {:.0} ms of CPU time, {:.2} of the program alone, and {:.1} times \
             the time of a tenth as many ({:.1} alone)",
            checked / 1e6,
            checked / alone,
            checked / fewer[1],
            alone / fewer[0],
        );
    }
}

fn build(folder: &Path, name: &str) -> PathBuf {
    let (program, mut compiler) = (folder.join(name), c::compiler());
    compiler.arg(format!("{ROOT}/debug/benches/{name}.c")).arg("-pthread").arg("-I").arg(headers());
    succeed(compiler.arg("-o").arg(&program).arg("-lOpenCL"));
    program
}

/// For each line that the program prints, its times alone and under the command. The speed of PoCL varies twofold
/// from one minute to the next, so these are of the two consecutive runs whose ratio is the median.
fn times(program: &Path, arguments: &[&str], runs: usize) -> BTreeMap<String, [f64; 2]> {
    let mut commands = [Command::new(program), Command::new(env!("CARGO_BIN_EXE_opencl-debug"))];
    commands[0].args(arguments);
    commands[1].arg(program).args(arguments);
    let mut times = BTreeMap::<String, [Vec<f64>; 2]>::new();
    for which in [0, 1].repeat(runs) {
        for (way, time) in succeed(&mut commands[which]).lines().map(|line| line.split_once(": ").unwrap()) {
            times.entry(way.to_owned()).or_default()[which].push(time.parse().unwrap());
        }
    }
    let median = |[alone, checked]: [Vec<f64>; 2]| {
        let mut pairs = Vec::from_iter(alone.into_iter().zip(checked).map(<[f64; 2]>::from));
        *pairs.select_nth_unstable_by(runs / 2, |a, b| (a[1] / a[0]).total_cmp(&(b[1] / b[0]))).1
    };
    times.into_iter().map(|(way, times)| (way, median(times))).collect()
}
