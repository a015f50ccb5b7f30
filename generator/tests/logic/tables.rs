//! The format of a table, and the rows that have no effect.

use opencl_sys_generator::facts::{HandleRule, Table};
use opencl_sys_generator::read::rows::{Source, by_key, by_word, one, sentences, several};

fn source(text: &'static str) -> Source {
    Source { path: "t.txt", text }
}

fn about<F: Clone>(table: &Table<F>, name: &str) -> Vec<F> {
    table.about(name).cloned().collect()
}

#[test]
fn an_indented_line_continues_a_row() {
    let text = "# A: comment\nx: a b\n# Another.\n    c\n\ny:\n    a\n";
    let table = by_word(source(text), several, Some).unwrap();
    assert_eq!(
        [about(&table, "a"), about(&table, "c"), about(&table, "comment")],
        [vec!["x", "y"], vec!["x"], vec![]]
    );
    assert_eq!(table.unused(), ["`x: b` in t.txt:2 matches nothing. Correct it or delete it."]);

    let table = sentences(source("a b: One: two\n    three.\n"), one, |text| text).unwrap();
    assert_eq!([about(&table, "a"), about(&table, "b")], [["One: two three."]; 2]);
}

#[test]
fn a_malformed_row_is_named() {
    let error = |text| by_word(source(text), one, |key| (key == "x").then_some(())).err().unwrap();
    assert_eq!(error("x: a\nx a"), "`x a` in t.txt:2 has no `:`");
    assert_eq!(error("\n  a"), "t.txt:2 is indented, but continues no row");
    assert!(error("y:\n  a").starts_with("`y: a` in t.txt:2 is not in the form"));
}

#[test]
fn a_second_sentence_contradicts_the_first() {
    let table = sentences(source("CL_A: One.\nCL_A: Two.\n"), one, |text| text).unwrap();
    assert_eq!(about(&table, "CL_A"), ["One."]);
    assert_eq!(
        table.unused(),
        ["`CL_A: Two.` in t.txt:2 contradicts or repeats `CL_A: One.` in t.txt:1. Keep one of them."]
    );
}

#[test]
fn only_two_answers_to_one_question_contradict() {
    let rule = |word: &str| match word.split_once('=')? {
        ("retain", name) => Some(HandleRule::Retain(name.into())),
        (_, name) => Some(HandleRule::Release(name.into())),
    };
    let text = "cl_mem: retain=a release=b\ncl_mem: release=c\n";
    let table = by_key(source(text), HandleRule::question, rule).unwrap();
    assert_eq!(table.about("cl_mem").count(), 2);
    assert_eq!(
        table.unused(),
        [
            "`cl_mem: release=c` in t.txt:2 contradicts or repeats `cl_mem: release=b` in t.txt:1. Keep one of them."
        ]
    );
}

#[test]
fn an_exception_is_hidden_only_below_its_rule() {
    let unused = |text| {
        let table = by_word(source(text), one, Some).unwrap();
        assert_eq!(about(&table, "CL_B"), ["rule"]);
        (about(&table, "CL_A"), table.unused())
    };
    assert_eq!(unused("exception: CL_A\nrule: CL_*"), (vec!["exception"], vec![]));
    let hidden = "`exception: CL_A` in t.txt:2 is hidden by `rule: CL_*` in t.txt:1. Move it above that row, or delete it.";
    assert_eq!(unused("rule: CL_*\nexception: CL_A"), (vec!["rule"], vec![hidden.to_owned()]));
}
