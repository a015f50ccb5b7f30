//! The outcome of one comparison, and the differences that departures.txt expects of it.

use std::collections::BTreeSet;

const DEPARTURES: &str = include_str!("departures.txt");

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Difference {
    /// `+X` if only the crate says X of the name, and `-X` if only Khronos does.
    fact: String,
    pub name: String,
}

pub struct Verdict {
    /// The section of departures.txt that applies.
    topic: &'static str,
    names: usize,
    facts: usize,
    pub differences: BTreeSet<Difference>,
}

impl Verdict {
    pub fn new(topic: &'static str) -> Verdict {
        Verdict { topic, names: 0, facts: 0, differences: BTreeSet::new() }
    }

    pub fn compare<'a>(
        &mut self,
        name: &str,
        ours: impl IntoIterator<Item = &'a str>,
        theirs: &BTreeSet<String>,
    ) {
        let ours = BTreeSet::from_iter(ours.into_iter().map(str::to_owned));
        let added = ours.difference(theirs).map(|fact| format!("+{fact}"));
        let missing = theirs.difference(&ours).map(|fact| format!("-{fact}"));
        self.differences.extend(added.chain(missing).map(|fact| Difference { fact, name: name.to_owned() }));
        self.names += 1;
        self.facts += theirs.len();
    }

    /// Fails with each difference that is not expected, and each expected one that has gone.
    pub fn check(&self) -> Result<(), String> {
        let expected = expected(self.topic);
        let line = |what: &str, Difference { fact, name }: &Difference| format!("{what} {fact}: {name}\n");
        let new = self.differences.difference(&expected).map(|it| line("unexpected", it));
        let gone = expected.difference(&self.differences).map(|it| line("no longer ", it));
        let lines = String::from_iter(new.chain(gone));
        if lines.is_empty() { Ok(()) } else { Err(lines) }
    }

    /// `least` guards against a change of markup, after which nothing would be found and nothing would differ.
    #[track_caller]
    pub fn assert_expected(&self, least: usize) {
        let Verdict { topic, names, facts, differences } = self;
        println!("{topic}: {facts} facts about {names} names, and {} differences", differences.len());
        if let Err(lines) = self.check() {
            panic!(
                "{lines}`+` is what only the crate says, and `-` what only Khronos does. Correct generator/tables, \
                 or else [{topic}] in systest/tests/specification/departures.txt."
            );
        }
        assert!(*names >= least, "the clone has the {topic} of only {names} names. Has its markup changed?");
    }
}

fn expected(topic: &str) -> BTreeSet<Difference> {
    let section = DEPARTURES.split_once(&format!("\n[{topic}]\n")).expect("each topic has a section").1;
    let lines = section.lines().take_while(|line| !line.starts_with('['));
    let (mut found, mut facts) = (BTreeSet::new(), "");
    for mut line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if !line.starts_with(' ') {
            (facts, line) = line.split_once(':').expect("a row is `differences: names`");
        }
        for (fact, name) in
            facts.split(' ').flat_map(|fact| line.split_whitespace().map(move |name| (fact, name)))
        {
            found.insert(Difference { fact: fact.to_owned(), name: name.to_owned() });
        }
    }
    found
}
