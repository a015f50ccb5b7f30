use super::*;
use fastrand::Rng;
use std::collections::HashMap;

/// Scans one file. As for clang, the last `#define` of a name is its definition.
fn scanned(text: &str) -> Headers {
    let file = Path::new("CL/cl_acme.h");
    let definition = |(line, number): (&str, usize)| {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("define")?;
        Some((words(rest).next()?.to_owned(), (file.to_owned(), number)))
    };
    let definitions: HashMap<_, _> = text.lines().zip(1..).filter_map(definition).collect();
    scan([(file, text)].into_iter(), &|name| definitions.get(name))
}

#[track_caller]
fn assert_providers(text: &str, expected: &[(&str, &str)]) {
    let outline = scanned(text);
    for (name, providers) in expected {
        assert_eq!(outline.places[*name].providers.to_string(), *providers, "{name} in:\n{text}");
    }
}

fn banner(title: &str) -> String {
    format!("/**********\n * {title} *\n **********/\n")
}

#[test]
fn a_banner_lasts_until_the_next_one_or_a_title() {
    let [tape, disk, other] = ["cl_acme_tape extension", "cl_acme_disk", "Profiler support"].map(banner);
    assert_providers(
        &format!(
            "#define A 1\n{tape}#define B 2\n/*******/\nint clC(void);\n{disk}typedef int d;\n{other}#define E 3\n"
        ),
        &[
            ("A", "always"),
            ("B", "cl_acme_tape"),
            ("clC", "cl_acme_tape"),
            ("d", "cl_acme_disk"),
            ("E", "always"),
        ],
    );
}

#[test]
fn a_banner_that_names_a_type_or_a_file_starts_no_extension() {
    let [ty, file] = ["Additions to cl_mem_flags", "cl_ext_acme.h"].map(banner);
    let text = format!(
        "typedef int cl_mem_flags;\n{ty}#define A 1\n{file}#define B 2\n/* cl_mem_flags extension */\n#define C 3\n"
    );
    assert_providers(&text, &[("A", "always"), ("B", "always"), ("C", "always")]);
}

#[test]
fn a_plain_comment_can_be_a_banner() {
    let text = "/* cl_acme_tape extension */\n#define A 1\n/*\n * Extension: cl_acme_disk\n */\n#define B 2\n\
                /* Unlike the cl_acme_tape extension, this is quick. */\n#define C 3\n";
    assert_providers(text, &[("A", "cl_acme_tape"), ("B", "cl_acme_disk"), ("C", "cl_acme_disk")]);
}

#[test]
fn a_marker_or_a_string_proves_a_name_and_wins_over_the_banner() {
    let text = banner("cl_taped_queue")
        + "#define cl_acme_taped_queues 1\nint clA(void);\n#define CL_DISK_NAME \"cl_acme_disk\"\nint clB(void);\n"
        + &banner("cl_acme_drum")
        + "int clC(void);\n";
    assert_providers(
        &text,
        &[("clA", "cl_acme_taped_queues"), ("clB", "cl_acme_disk"), ("clC", "cl_acme_drum")],
    );
    assert_eq!(Vec::from_iter(scanned(&text).markers), ["cl_acme_disk", "cl_acme_taped_queues"]);
}

#[test]
fn a_list_of_markers_claims_nothing_below_it() {
    assert_providers(
        "#define cl_acme_tape 1\n#define cl_acme_disk 1\nint clA(void);\n",
        &[("clA", "always")],
    );
}

#[test]
fn a_guard_an_alias_and_the_name_of_a_type_are_no_markers() {
    let text = "#define cl_ext_acme_h 1\ntypedef int cl_acme_id;\n#define cl_old_id cl_acme_id\n\
                #define A \"cl_acme_id\"\n#define B \"cl_acme_a cl_acme_b\"\n#define cl_acme_off 0\n";
    assert!(scanned(text).markers.is_empty());
}

#[test]
fn only_a_condition_that_must_hold_is_a_gate() {
    let text = "#if defined(CL_VERSION_2_0) && defined(CL_ENABLE_BETA_EXTENSIONS)\n#define A 1\n\
                #elif defined(CL_VERSION_1_2)\n#define B 1\n#else\n#define C 1\n#endif\n\
                #if !defined(CL_VERSION_3_0)\n#define D 1\n#endif\n\
                #if defined(CL_VERSION_3_0) || defined(_WIN32)\n#define E 1\n#endif\n";
    let a = ("A", "CL_VERSION_2_0 + CL_ENABLE_BETA_EXTENSIONS");
    assert_providers(text, &[a, ("B", "CL_VERSION_1_2"), ("C", "always"), ("D", "always"), ("E", "always")]);
}

#[test]
fn a_name_that_is_defined_twice_has_both_providers() {
    let text = format!("#ifdef CL_VERSION_1_2\n#define A 1\n#endif\n{}#define A 1\n", banner("cl_khr_fp64"));
    assert_providers(&text, &[("A", "CL_VERSION_1_2 | cl_khr_fp64")]);
}

#[test]
fn a_group_comment_lasts_until_a_blank_line_or_the_next_comment() {
    let text = "/* cl_mem_flags */\n// The new ones\n#define A 1\n/* reserved 2 */\n#define B 4\n\n#define C 8\n\
                /* cl_bool */\n#define D 1\n";
    let outline = scanned(text);
    let headings = ["A", "B", "C", "D"].map(|name| outline.places[name].headings.join("; "));
    assert_eq!(
        headings,
        ["cl_mem_flags; The new ones", "cl_mem_flags; The new ones; reserved 2", "", "cl_bool"]
    );
}

#[test]
fn a_suffix_gives_the_last_version_before_a_deprecation() {
    let outline = scanned(
        "#  define CL_VERSION_1_2 1\nextern int\nclOld(void) CL_EXT_SUFFIX__VERSION_1_1_DEPRECATED;\nint clNew(void);\n",
    );
    assert_eq!(
        ["clOld", "clNew"].map(|name| outline.places[name].deprecated_after),
        [Some(Version(1, 1)), None]
    );
    assert_eq!(Vec::from_iter(outline.versions), [Version(1, 2)]);
}

fn one_of<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

/// Each of these looks as if it opened or closed something.
const CODE: [&str; 9] =
    ["a / b ", "\"/*\"", "\"//\"", r#""\"/*""#, r#""\\""#, "'\"'", r"'\''", "\"it's\"", "é "];
const BLOCKS: [&str; 6] = ["/**/", "/* \" */", "/* it's // */", "/*/ é */", "/* a\nb */", "/* a\n// b\n*/"];

#[test]
fn any_mix_of_code_and_comments_is_split_as_it_was_written() {
    let rng = &mut Rng::with_seed(25);
    for _ in 0..500 {
        let (mut text, mut expected) = (String::new(), Vec::new());
        for _ in 0..rng.usize(1..6) {
            let (mut line, first) = (Line::default(), text.lines().count() + 1);
            for _ in 0..rng.usize(..6) {
                let (code, block) = (one_of(rng, &CODE), one_of(rng, &BLOCKS));
                let (written, code, comment) =
                    [(code, code, ""), (block, "", block), ("\\\n", " ", "")][rng.usize(..3)];
                text += written;
                line.code += code;
                line.comment += comment;
            }
            let (written, code, comment) =
                [("", "", ""), ("// /* \"", "", "// /* \""), ("// a \\\nb;", " ", "// a b;")][rng.usize(..3)];
            text += &format!("{written}\n");
            let numbers = first..text.lines().count() + 1;
            expected.push(Line { code: line.code + code, comment: line.comment + comment, numbers });
        }
        assert_eq!(logical_lines(&text), expected, "{text}");
    }
}

#[test]
fn each_name_gets_the_banner_and_the_conditions_around_it_however_it_is_written() {
    let rng = &mut Rng::with_seed(25);
    for _ in 0..200 {
        let (mut text, mut expected) = (String::new(), Vec::new());
        let (mut extension, mut open) = (None, Vec::new());
        for number in 0..40 {
            let hash = one_of(rng, &["#", "  #", "#  ", "/* a */ #"]);
            match rng.u8(..8) {
                0 => text += &banner(extension.insert(format!("cl_acme_number_{number}"))),
                1 | 2 => {
                    let version = one_of(rng, &["CL_VERSION_1_1", "CL_VERSION_2_0", "CL_VERSION_3_0"]);
                    let test =
                        one_of(rng, &["ifdef *", "if defined(*)", "if ACME && \\\n defined *", "ifndef *"]);
                    text += &format!("{hash}{}\n", test.replace('*', version));
                    open.push((test != "ifndef *").then_some(version));
                }
                3 if open.pop().is_some() => text += &format!("{hash}endif /* #if */\n"),
                4 => text += &format!("/*\n#endif\n */ #define NOISE_{number} {}\n", one_of(rng, &CODE)),
                _ => {
                    let name = format!("clName{number}");
                    let forms = [
                        "#define @ \\\n 2",
                        "extern int\n@(int a, // b;\n int c);",
                        "typedef struct {\nint a;\n} @;",
                    ];
                    text += &format!("{}\n", one_of(rng, &forms).replace('@', &name).replace('#', hash));
                    let version = open.iter().flatten().max().copied();
                    let features =
                        Vec::from_iter(extension.as_deref().into_iter().chain(version)).join(" + ");
                    expected.push((name, if features.is_empty() { "always".to_owned() } else { features }));
                }
            }
        }
        assert_providers(&text, &Vec::from_iter(expected.iter().map(|(name, gate)| (&**name, &**gate))));
    }
}

/// The text inside `#if 0` need not be C.
#[test]
fn no_text_makes_it_panic_or_lose_its_place() {
    let rng = &mut Rng::with_seed(25);
    let pieces = [
        "/*",
        "*/",
        "/***",
        "//",
        "\"",
        "'",
        "\\",
        "\n",
        "\n",
        "é",
        "#",
        "endif",
        "else",
        "if ",
        "define ",
        "{",
        "}",
        ";",
        "cl_a_b",
        " 1",
        " extension",
    ];
    for _ in 0..2000 {
        let noise = String::from_iter((0..rng.usize(..30)).map(|_| one_of(rng, &pieces)));
        let text = format!("{noise}\n\n*/\n#define LAST 1\n");
        assert!(scanned(&text).places.contains_key("LAST"), "{text}");
        let numbers = logical_lines(&text).into_iter().flat_map(|line| line.numbers);
        assert!(numbers.eq(1..=text.lines().count()), "{text}");
    }
}
