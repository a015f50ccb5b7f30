//! Look-ups against their peers, and what error names add to a program.

use opencl_sys::meta;
use std::hint::black_box;
use systest::program::Program;
use systest::timing;
use timing::compare;

fn each<T: Copy, R>(inputs: &[T], look_up: impl Fn(T) -> R) -> impl FnMut() {
    move || inputs.iter().for_each(|&input| _ = black_box(look_up(black_box(input))))
}

fn release_size(name: &str, features: &str, expression: &str) -> u64 {
    let main = format!(
        "fn main() {{ let code = -(std::env::args().count() as i32); println!(\"{{}}\", {expression}) }}"
    );
    let mut program = Program::new(name, features, &main);
    program.cargo.arg("--release");
    program.build().executable.metadata().unwrap().len()
}

fn main() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut sample = |from: &[i32]| (0..20_000).map(|_| *random.choice(from).unwrap()).collect::<Vec<_>>();
    let all: Vec<i32> =
        meta::status_code::GROUP.members().iter().map(|member| member.value() as i32).collect();
    let core: Vec<i32> = all.iter().copied().filter(|code| (-100..=0).contains(code)).collect();
    for (what, codes) in
        [("any code", sample(&all)), ("a core code", sample(&core)), ("the same code", sample(&[-30]))]
    {
        let (ours, theirs) = (each(&codes, meta::error_name), each(&codes, cl3::error_codes::error_text));
        compare(&format!("the name of {what}"), codes.len(), ours, "cl3's error_text", theirs);
    }

    let names: Vec<&str> = meta::items().iter().map(|item| item.name()).collect();
    let scan = each(&names, |name| meta::items().iter().find(|item| item.name() == name));
    compare("an item by its name", names.len(), each(&names, meta::lookup), "a scan", scan);
    let group = meta::device_info::GROUP;
    let values: Vec<i128> = group.members().iter().map(|member| member.value()).collect();
    let scan = each(&values, |value| group.members().iter().find(|member| member.value() == value));
    compare(
        "a device query by its value",
        values.len(),
        each(&values, |value| group.name_of(value)),
        "a scan",
        scan,
    );

    let bare = release_size("bare", "", "code");
    for (what, expression) in [
        ("error_name", "opencl_sys::meta::error_name(code).unwrap_or_default()"),
        ("Error", "opencl_sys::meta::Error::new(code)"),
    ] {
        println!(
            "printing with {what} adds {} bytes to a release build",
            release_size("named", "meta", expression) - bare
        );
    }
}
