//! `*` has one meaning, in every table.

use fastrand::Rng;
use opencl_sys_generator::facts::{capture, matches};

/// The definition, a character at a time.
fn slowly_matches(pattern: &[char], name: &[char]) -> bool {
    match (pattern, name) {
        ([], _) => name.is_empty(),
        (['*', rest @ ..], _) => (0..=name.len()).any(|skipped| slowly_matches(rest, &name[skipped..])),
        ([wanted, rest @ ..], [found, tail @ ..]) => wanted == found && slowly_matches(rest, tail),
        (_, []) => false,
    }
}

#[test]
fn each_star_stands_for_any_text() {
    let random = &mut Rng::with_seed(5);
    let mut text = |letters: &[char]| -> Vec<char> {
        (0..random.usize(..6)).map(|_| letters[random.usize(..letters.len())]).collect()
    };
    for _ in 0..20_000 {
        let (pattern, name) = (text(&['a', 'é', '*']), text(&['a', 'é']));
        let expected = slowly_matches(&pattern, &name);
        let [pattern, name] = [pattern, name].map(String::from_iter);
        assert_eq!(matches(&pattern, &name), expected, "{pattern} and {name}");
    }
}

#[test]
fn the_first_star_is_captured() {
    assert_eq!(capture("CL_DEVICE_*_KHR", "CL_DEVICE_UUID_KHR"), Some("UUID"));
    assert_eq!(capture("CL_*_*", "CL_DEVICE_UUID_KHR"), Some("DEVICE"));
    assert_eq!(capture("clFinish", "clFinish"), Some("clFinish"));
    assert_eq!(capture("CL_*_CL", "CL_CL"), None);
}
