//! One check for every compatibility crate: its features, names, values and types are its original's, or listed corrections.

use crate::comparison::{self, Difference};
use crate::{corrections, rustdoc};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use systest::program::Program;
use systest::rustc::presence;
use systest::{ROOT, peer, succeed};

struct Replacement {
    folder: &'static str,
    package: &'static str,
    version: &'static str,
    /// Its name in the table of corrections.
    release: &'static str,
}

const REPLACEMENTS: [Replacement; 3] = [
    Replacement { folder: "opencl-sys", package: "opencl-sys", version: "0.6.5", release: "0.6" },
    Replacement { folder: ".older/opencl-sys-0.2", package: "opencl-sys", version: "0.2.9", release: "0.2" },
    Replacement { folder: "cl-sys", package: "cl-sys", version: "0.4.3", release: "cl-sys" },
];

/// The originals' features that only take names away.
const SUBTRACTING: [&str; 2] = ["CL_NO_NON_ICD_DISPATCH_EXTENSION_PROTOTYPES", "opencl_vendor_mesa"];
/// The one that changes two structs, so that each setting needs a comparison of its own.
const UNIONS: &str = "CL_HAS_ANON_UNION";
/// Under it, 0.6.5 has these in place of two of `cl_icd_dispatch`'s fields. The manual says that we do not.
const UNION_TAGS: [&str; 2] = ["clGetPlatformIDs_icd2_tag", "clUnloadCompiler_icd2_tag"];
/// Modules of this crate, and their features. Another package may turn them on.
const HIDDEN: [&str; 3] = ["api", "error", "query"];

#[test]
fn each_has_all_of_its_original_and_differs_only_by_listed_corrections() {
    for replacement in &REPLACEMENTS {
        let folder = replacement.program(&[], "").folder;
        let ours = peer::package(format!("{ROOT}/compat/{}", replacement.folder), replacement.package);
        let original = peer::published(folder, replacement.package);
        assert_eq!(ours["version"], original["version"]);
        assert_eq!(features(&ours), features(&original), "{}", replacement.folder);

        let mut adding = adding_features(&original);
        if adding.contains(&UNIONS) {
            replacement.compare(&original, &adding);
            adding.retain(|&feature| feature != UNIONS);
        }
        replacement.compare(&original, &adding);
    }
}

pub fn adding_features(original: &Value) -> Vec<&str> {
    features(original).into_keys().filter(|it| !SUBTRACTING.contains(it)).collect()
}

/// Each feature, and those of the same package that it turns on.
fn features(package: &Value) -> BTreeMap<&str, Vec<&str>> {
    fn own(enabled: &Value) -> Vec<&str> {
        enabled.as_array().unwrap().iter().filter_map(Value::as_str).filter(|it| !it.contains('/')).collect()
    }
    package["features"]
        .as_object()
        .unwrap()
        .iter()
        .map(|(name, enabled)| (name.as_str(), own(enabled)))
        .collect()
}

impl Replacement {
    fn program(&self, features: &[&str], main: &str) -> Program {
        let Replacement { folder, package, version, .. } = self;
        let dependencies = format!(
            "original = {{ package = '{package}', version = '={version}', features = {features:?} }}\n\
             replacement = {{ package = '{package}', path = '{ROOT}/compat/{folder}', features = {features:?} }}"
        );
        Program::with_dependencies("compat", &HIDDEN.join(","), &dependencies, main)
    }

    fn compare(&self, original: &Value, features: &[&str]) {
        let label = format!("{} {}", self.package, self.version);
        let items = rustdoc::items(&self.program(features, "").folder, original);
        assert!(items.len() > 600, "rustdoc found only {} paths in {label}", items.len());
        let listed = corrections::listed(self.release);
        let main = format!(
            "#![allow(warnings)]\n{}{}{}",
            presence("replacement", &[], &HIDDEN),
            corrections::checked_against_c(&listed),
            comparison::program(&items, &UNION_TAGS)
        );
        let output = succeed(&mut self.program(features, &main).build().command());

        let (conventions, others): (Vec<Difference>, Vec<Difference>) = comparison::differences(&output)
            .into_iter()
            .partition(|it| it.original.replace("extern \"C\"", "extern \"system\"") == it.replacement);
        for Difference { name, .. } in &conventions {
            assert!(corrections::is_system_in_c(name), "{label}: C does not back the convention of {name}");
        }
        let unlisted: Vec<&Difference> = others.iter().filter(|it| !listed.contains(&it.name)).collect();
        assert!(
            unlisted.is_empty(),
            "{label}: restore these, or list them in corrections.rs and docs/migrating.md: {unlisted:#?}"
        );
        let differing: BTreeSet<String> = others.into_iter().map(|it| it.name).collect();
        assert_eq!(differing, listed, "{label}: corrections.rs lists a correction that is none");
        println!(
            "{label}{}: {} public paths, {} corrections, {} calling conventions corrected",
            if features.contains(&UNIONS) { " with unions" } else { "" },
            items.len(),
            listed.len(),
            conventions.len()
        );
    }
}
