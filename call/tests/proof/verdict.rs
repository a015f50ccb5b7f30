//! Whether every function ran where it must have.

use crate::tally::Tally;
use std::collections::BTreeMap;
use std::path::Path;
use systest::catalog::{CURRENT, rows};

/// The runs on real drivers.
const DRIVERS: [&str; 4] = ["pocl", "pocl-7.1", "rusticl", "intel"];
const CHECKED_DRIVER: &str = "pocl+valgrind";
const CHECKED_MOCK: &str = "mock+valgrind";

/// The core functions that each of the two main drivers lacks and another driver runs.
const LACKS: [(&str, &[&str]); 2] = [
    (
        "pocl",
        &[
            "clCreatePipe",
            "clCreateProgramWithIL",
            "clEnqueueWaitForEvents",
            "clGetDeviceAndHostTimer",
            "clGetHostTimer",
            "clSetDefaultDeviceCommandQueue",
            "clSetProgramSpecializationConstant",
        ],
    ),
    (
        "rusticl",
        &[
            "clCreatePipe",
            "clCreateProgramWithBuiltInKernels",
            "clCreateProgramWithIL",
            "clCreateSubDevices",
            "clEnqueueNativeKernel",
            "clEnqueueSVMFree",
            "clEnqueueSVMMap",
            "clEnqueueSVMMemFill",
            "clEnqueueSVMMemcpy",
            "clEnqueueSVMMigrateMem",
            "clEnqueueSVMUnmap",
            "clEnqueueWaitForEvents",
            "clGetDeviceAndHostTimer",
            "clGetHostTimer",
            "clSVMAlloc",
            "clSVMFree",
            "clSetDefaultDeviceCommandQueue",
            "clSetKernelArgSVMPointer",
            "clSetKernelExecInfo",
            "clSetProgramSpecializationConstant",
        ],
    ),
];

/// The functions that only the mock can run, although they are core, or a driver lists their extension.
const ONLY_MOCK: &[&str] = &[
    // Each driver refuses these, or leaves their slots empty.
    "clSetCommandQueueProperty",
    "clSetProgramReleaseCallback",
    // Only Intel's driver has OpenCL 3.1, and it leaves this slot empty.
    "clGetKernelSuggestedLocalWorkSize",
];

/// Each public function of the package, with the C function that is its doc alias.
fn functions() -> BTreeMap<String, String> {
    let (mut functions, mut pending) = (BTreeMap::new(), vec![Path::new(systest::ROOT).join("call/src")]);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let (source, mut alias) = (systest::read(&path), None);
        for line in source.lines() {
            alias = line.strip_prefix("#[doc(alias = \"").and_then(|rest| rest.split('"').next()).or(alias);
            if let Some(name) =
                line.strip_prefix("pub unsafe fn ").and_then(|rest| rest.split(['(', '<']).next())
            {
                // The private modules' helpers have no alias.
                assert!(
                    alias.is_some() || !path.parent().unwrap().ends_with("generated"),
                    "{name} has no alias"
                );
                functions.extend(alias.take().map(|alias| (name.to_owned(), alias.to_owned())));
            }
        }
    }
    functions
}

/// Each way in which the tallies fall short.
fn gaps(functions: &BTreeMap<String, String>, tallies: &BTreeMap<&str, Tally>) -> Vec<String> {
    let providers: BTreeMap<&str, &str> = rows(CURRENT).map(|row| (row.name, row.providers)).collect();
    let mut gaps = Vec::new();
    for (function, c_name) in functions {
        let ran_on = |run: &str| tallies[run].functions.contains(function);
        let providers = providers[c_name.as_str()];
        let is_core = providers == "always" || providers.starts_with("CL_VERSION");
        let is_listed =
            |driver: &&str| providers.split(' ').any(|it| tallies[driver].extensions.contains(it));
        let (is_supported, is_real) =
            (is_core || DRIVERS.iter().any(is_listed), DRIVERS.into_iter().any(ran_on));
        let mut require = |holds: bool, gap: &str| gaps.extend((!holds).then(|| format!("{function} {gap}")));

        require(is_real || ran_on(CHECKED_MOCK), "ran neither on a driver nor against the mock");
        require(
            !is_core || ran_on(CHECKED_DRIVER) || ran_on(CHECKED_MOCK),
            "is core, and never ran under valgrind",
        );
        if ONLY_MOCK.contains(&c_name.as_str()) {
            require(!is_real, "ran on a driver, so take it out of ONLY_MOCK");
        } else {
            require(is_real || !is_supported, "ran on no driver, although one should support it");
        }
        for (run, lacks) in LACKS.into_iter().filter(|_| is_core && is_real) {
            if lacks.contains(&c_name.as_str()) {
                require(!ran_on(run), &format!("ran on {run}, so take it out of LACKS"));
            } else {
                require(ran_on(run), &format!("is core, and did not run on {run}"));
            }
        }
    }
    gaps
}

pub fn holds(folder: &Path) -> bool {
    let runs = DRIVERS.into_iter().chain([CHECKED_DRIVER, CHECKED_MOCK]);
    let mut tallies: BTreeMap<&str, Tally> = runs.map(|run| (run, Tally::load(&folder.join(run)))).collect();
    let functions = functions();
    let found = gaps(&functions, &tallies);
    found.iter().for_each(|gap| println!("error: {gap}"));

    let on_drivers =
        functions.keys().filter(|&it| DRIVERS.iter().any(|run| tallies[run].functions.contains(it)));
    println!("{} functions, of which {} ran on a driver", functions.len(), on_drivers.count());

    // Controls: the list of functions has all that ran, and each kind of gap is seen.
    for function in tallies.values().flat_map(|tally| &tally.functions) {
        assert!(functions.contains_key(function), "{function} was not found in call/src");
    }
    for (run, function) in
        [("rusticl", "finish"), (CHECKED_DRIVER, "flush"), (CHECKED_MOCK, "terminate_context_khr")]
    {
        let before = gaps(&functions, &tallies).len();
        tallies.get_mut(run).unwrap().functions.remove(function);
        assert_eq!(gaps(&functions, &tallies).len(), before + 1, "{function} on {run}");
    }
    found.is_empty()
}
