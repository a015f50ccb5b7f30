//! A gate is a formula over features, so a truth table says what each operation must give.

use fastrand::Rng;
use opencl_sys_generator::model::{BETA, Clause, Gate, Version};

const VERSIONS: [Version; 4] = [Version(1, 0), Version(1, 2), Version(2, 0), Version(3, 1)];
const EXTENSIONS: [&str; 3] = ["cl_khr_a", "cl_khr_b", "retired"];

/// Every set of features that cargo can give, where a version turns on the older ones.
fn builds() -> Vec<Vec<String>> {
    let mut builds = Vec::new();
    for newest in 0..VERSIONS.len() {
        for bits in 0..1 << (EXTENSIONS.len() + 1) {
            let others = EXTENSIONS.iter().chain([&BETA]).enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
            let versions = VERSIONS[1..=newest].iter().map(|it| format!("CL_VERSION_{}_{}", it.0, it.1));
            builds.push(others.map(|(_, &name)| name.to_owned()).chain(versions).collect());
        }
    }
    builds
}

fn truth_table(clauses: &[Clause]) -> Vec<bool> {
    let holds = |clause: &Clause, on: &[String]| clause.features().iter().all(|feature| on.contains(feature));
    builds().iter().map(|on| clauses.iter().any(|clause| holds(clause, on))).collect()
}

fn random_clauses(random: &mut Rng) -> Vec<Clause> {
    let count = random.usize(1..6);
    let clause = |_| Clause {
        feature: EXTENSIONS.get(random.usize(..=EXTENSIONS.len())).map(|&name| name.to_owned()),
        version: VERSIONS[random.usize(..VERSIONS.len())],
        beta: random.u8(..4) == 0,
    };
    (0..count).map(clause).collect()
}

#[test]
fn a_gate_keeps_its_meaning_and_no_needless_clause() {
    let random = &mut Rng::with_seed(1);
    for _ in 0..200 {
        let mut clauses = random_clauses(random);
        let gate = Gate::from_iter(clauses.clone());
        let table = truth_table(&clauses);
        assert_eq!(truth_table(gate.clauses()), table, "{clauses:?}");
        for left_out in 0..gate.clauses().len() {
            let mut fewer = gate.clauses().to_vec();
            fewer.remove(left_out);
            assert_ne!(truth_table(&fewer), table, "{gate}");
        }
        random.shuffle(&mut clauses);
        assert_eq!(Gate::from_iter(clauses), gate);
        assert_eq!(Gate::parse(&gate.to_string()), gate);
    }
}

#[test]
fn implication_and_union_follow_the_truth_tables() {
    let random = &mut Rng::with_seed(2);
    let mut outcomes = [0; 2];
    for _ in 0..200 {
        let [a, b] = [(); 2].map(|()| Gate::from_iter(random_clauses(random)));
        let rows = Vec::from_iter(truth_table(a.clauses()).into_iter().zip(truth_table(b.clauses())));
        assert_eq!(a.implies(&b), rows.iter().all(|&(a, b)| !a || b), "{a} and {b}");
        assert_eq!(truth_table(a.or(&b).clauses()), Vec::from_iter(rows.iter().map(|&(a, b)| a || b)));
        outcomes[usize::from(a.implies(&b))] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
}

#[test]
fn a_predicate_is_what_cfg_takes() {
    let predicate = |text| Gate::parse(text).predicate();
    assert_eq!(predicate("always"), None);
    assert_eq!(predicate("cl_khr_a | always"), None);
    assert_eq!(predicate("cl_khr_a").unwrap(), r#"feature = "cl_khr_a""#);
    assert_eq!(
        predicate("cl_khr_a + CL_VERSION_1_2 | CL_VERSION_2_0").unwrap(),
        r#"any(feature = "CL_VERSION_2_0", all(feature = "cl_khr_a", feature = "CL_VERSION_1_2"))"#
    );
    assert_eq!(Gate::default().predicate().unwrap(), "any()");
}
