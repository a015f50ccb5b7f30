//! The notation for a parameter's role, which the tables are written in and the catalog shows.

use fastrand::Rng;
use opencl_sys_generator::model::{Access, Extent, Kept, Null, ParameterFact, Role};

fn parse(text: &str) -> Option<ParameterFact> {
    ParameterFact::parse(text, &|partner| (partner != "absent").then(|| partner.to_owned()))
}

fn written(fact: ParameterFact) -> String {
    match fact {
        ParameterFact::Role(role, Null::Never) => role.to_string(),
        ParameterFact::Role(role, null) => format!("{role} null={null}"),
        ParameterFact::Null(null) => format!("null={null}"),
        ParameterFact::Returned(returned) => format!("result={returned}"),
    }
}

/// The terms of a well-formed fact about memory.
fn random_terms(random: &mut Rng) -> Vec<&'static str> {
    let parts: [&[&str]; 5] = [
        &["read", "written", "storage"],
        &["one", "bytes(a)", "counted(a)", "fixed(3)", "listing(a,b)", "image(a,b,c)", "rectangle(a,b,c,d)"],
        &["", "of=objects", "of=strings", "of=strings(e)", "of=shared(e)", "of=places-in(e)"],
        &["", "kept=command", "kept=command(f)", "kept=object", "kept=by-flags(f)"],
        &["", "null=allowed", "null=if-empty", "null=by-flags(g)"],
    ];
    parts.iter().map(|words| words[random.usize(..words.len())]).filter(|word| !word.is_empty()).collect()
}

#[test]
fn a_fact_means_what_it_says() {
    let Some(ParameterFact::Role(Role::Memory(memory), null)) =
        parse("written bytes(size) kept=command(blocking) null=if-empty")
    else {
        panic!("it should be a role of memory")
    };
    assert!(memory.access == Access::Write && memory.extent == Extent::Bytes("size".into()));
    assert!(memory.kept == Kept::Command { blocking: Some("blocking".into()) } && null == Null::IfEmpty);
}

#[test]
fn what_is_read_is_written_back_unchanged() {
    let random = &mut Rng::with_seed(3);
    let memory = (0..1000).map(|_| random_terms(random).join(" "));
    let others =
        ["released", "user-data(f) null=allowed", "runs-on-status(d)", "null=always", "result=mapping(a,b)"];
    for text in memory.chain(others.map(str::to_owned)) {
        assert_eq!(parse(&text).map(written).as_ref(), Some(&text));
    }
}

#[test]
fn a_damaged_fact_is_refused() {
    let random = &mut Rng::with_seed(4);
    for _ in 0..2000 {
        let mut terms = Vec::from_iter(random_terms(random).into_iter().map(str::to_owned));
        let at = random.usize(..terms.len());
        match random.u8(..6) {
            0 => terms.insert(at, terms[at].clone()),
            1 => terms.swap(at, if at == 0 { 1 } else { at - 1 }),
            2 => terms[at].push('x'),
            3 => terms[at] = format!("{}(absent)", terms[at].split('(').next().unwrap()),
            4 => {
                terms[at] = format!(
                    "{}={}",
                    ["x", "result"][random.usize(..2)],
                    terms[at].rsplit('=').next().unwrap()
                )
            }
            _ => drop(terms.remove(random.usize(..2))),
        }
        let text = terms.join(" ");
        assert_eq!(parse(&text).map(written), None, "{text}");
    }
}
