//! Decides which headers are read, and makes one C source that includes them.

use super::compiler::Compiler;
use super::folders::{self, ESSENTIAL, KHRONOS, MAIN, REMEDY, Release, identity, name, parent};
use super::libclang::Unit;
use super::outline;
use super::texts::{self, Texts};
use crate::io::{self, Result};
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

/// A longer list of errors is mostly the result of the first.
const ERRORS_SHOWN: usize = 5;

/// Headers that parse together.
pub struct Selection {
    pub compiler: Compiler,
    /// An `#include` for each header.
    pub source: String,
    pub unit: Unit,
    pub texts: Texts,
    /// A sentence for each header that is not read.
    pub skipped: Vec<String>,
    release: Release,
}

/// `listed` are the user's `CL/` folders.
pub fn select(base: &Compiler, listed: &[PathBuf], scratch: &Path) -> Result<Selection> {
    let mut selection = with_release(base, listed, scratch)?;
    let release = selection.release.folders.clone();
    for folder in listed.iter().chain(&release) {
        // Cargo then sees a file that is added later.
        io::watch(folder);
        folders::watch_links(folder, scratch);
    }
    let (khronos, others) = selection.candidates(if listed.is_empty() { &release[..1] } else { listed })?;
    for switch in selection.texts.deprecation_switches() {
        selection.compiler.add("-D", switch);
    }
    selection.include_khronos(&khronos)?;
    selection.include_optional(others)?;
    Ok(selection)
}

/// Finds Khronos's headers, and sets the compiler up for their newest version.
fn with_release(base: &Compiler, listed: &[PathBuf], scratch: &Path) -> Result<Selection> {
    let first = listed.iter().position(|folder| folder.join(MAIN).is_file());
    let mut found = find_release(base, listed, listed.len(), scratch)?;
    if let Some(first) =
        first.filter(|&first| identity(&listed[first]) != identity(&found.release.folders[0]))
    {
        // Clang keeps a system folder in its usual place, so those that are listed after it must move too.
        found = find_release(base, listed, first + 1, scratch)?;
    }
    let Selection { compiler, release, unit, texts, .. } = &mut found;
    let place = release.folders[0].display();

    let included = unit.inclusions().iter().map(|it| it.file.clone()).filter(|file| !release.excludes(file));
    let mut versions = BTreeSet::new();
    for file in included.chain(release.file(KHRONOS[0])) {
        texts.add(&file, release)?;
        versions.extend(outline::versions(texts.of(&file)));
    }
    let version =
        versions.last().ok_or(format!("the headers in `{place}` define no OpenCL version.\n{REMEDY}"))?;
    compiler.add("-DCL_TARGET_OPENCL_VERSION=", version.as_c_target().to_string());

    // An `#include_next` in a folder after the release's finds these.
    let last = scratch.join("release");
    for name in KHRONOS {
        io::write(&last.join("CL").join(name), &texts::forwarding(release, name))?;
    }
    compiler.add("-idirafter", last);
    // The search read some texts before the release was known.
    *texts = Texts::new(scratch);
    Ok(found)
}

/// The listed folders from `late` on follow clang's own include path.
fn find_release(base: &Compiler, listed: &[PathBuf], late: usize, scratch: &Path) -> Result<Selection> {
    let mut compiler = base.clone();
    for (index, folder) in listed.iter().enumerate() {
        compiler.add(if index < late { "-I" } else { "-idirafter" }, parent(folder));
    }
    let mut selection = Selection {
        unit: compiler.parse("")?,
        compiler,
        source: String::new(),
        texts: Texts::new(scratch),
        skipped: Vec::new(),
        release: Release::default(),
    };
    if let Some(errors) = errors(&selection.unit) {
        return Err(format!(
            "clang fails before it reads a header:\n{errors}\nCorrect BINDGEN_EXTRA_CLANG_ARGS."
        ));
    }
    selection.unit = selection.parse(&include(MAIN))?;
    let files = selection.unit.inclusions().iter().map(|it| it.file.clone());
    selection.release.folders =
        files.filter(|it| name(it) == MAIN).map(|it| parent(&it).to_owned()).collect();
    if selection.release.folders.is_empty() {
        return Err(format!(
            "CL/{MAIN} is neither in OPENCL_INCLUDE_DIR nor on clang's include path.\n{REMEDY}"
        ));
    }
    Ok(selection)
}

impl Selection {
    /// The names of the release's headers, and the other headers in the folders.
    fn candidates(&mut self, listed: &[PathBuf]) -> Result<(Vec<&'static str>, Vec<PathBuf>)> {
        let khronos: Vec<_> = KHRONOS.into_iter().filter(|name| self.release.file(name).is_some()).collect();
        for file in khronos.iter().filter_map(|name| self.release.file(name)) {
            self.texts.add(&file, &self.release)?;
        }
        let mut others = Vec::new();
        for folder in listed {
            for file in folders::headers_in(folder)?.into_iter().filter(|it| !self.release.excludes(it)) {
                self.texts.add(&file, &self.release)?;
                others.extend((!khronos.contains(&name(&file))).then_some(file));
            }
        }
        // A header that another includes may have no guard, or may not parse alone, so the other goes first.
        let lines = others.iter().flat_map(|file| self.texts.of(file).lines());
        let directives = lines.filter(|line| line.trim_start().starts_with('#') && line.contains("include"));
        let included: HashSet<&str> = directives.flat_map(|line| line.split(['"', '<', '>', '/'])).collect();
        others.sort_by_key(|file| included.contains(name(file)));
        Ok((khronos, others))
    }

    fn include_khronos(&mut self, names: &[&str]) -> Result<()> {
        if self.try_including(names)?.is_none() {
            return Ok(());
        }
        let (required, optional): (Vec<&str>, Vec<&str>) =
            names.iter().partition(|it| ESSENTIAL.contains(it));
        if let Some(errors) = self.try_including(&required)? {
            return Err(format!(
                "the OpenCL headers do not parse for {}:\n{errors}\n{REMEDY}",
                self.unit.target().0
            ));
        }
        let files = optional.iter().filter_map(|name| self.release.file(name)).collect();
        self.include_optional(files)
    }

    /// Includes those that parse, and names the rest.
    fn include_optional(&mut self, mut pending: Vec<PathBuf>) -> Result<()> {
        loop {
            let (before, mut failed) = (self.source.len(), Vec::new());
            self.include_or_split(&pending, &mut failed)?;
            // A header may have needed one that came after it.
            if self.source.len() == before || failed.is_empty() {
                self.skipped
                    .extend(failed.iter().map(|(file, why)| format!("{} is skipped, {why}", file.display())));
                return Ok(());
            }
            pending = failed.into_iter().map(|(file, _)| file).collect();
        }
    }

    /// One error can spoil all the text after it, so only a header that fails alone is known to be at fault.
    fn include_or_split(&mut self, files: &[PathBuf], failed: &mut Vec<(PathBuf, String)>) -> Result<()> {
        let read: Vec<PathBuf> = self.unit.inclusions().iter().map(|it| identity(&it.file)).collect();
        let files: Vec<PathBuf> = files.iter().filter(|it| !read.contains(&identity(it))).cloned().collect();
        if files.is_empty() {
            return Ok(());
        }
        let names: Vec<&str> = files.iter().map(|file| name(file)).collect();
        match (self.try_including(&names)?, &files[..]) {
            (None, _) => {
                let read: Vec<PathBuf> = self.unit.inclusions().iter().map(|it| identity(&it.file)).collect();
                for hidden in files.iter().filter(|file| !read.contains(&identity(file))) {
                    let why = "since an earlier folder has a header of that name";
                    self.skipped.push(format!("{} is skipped, {why}", hidden.display()));
                }
            }
            (Some(errors), [file]) => {
                let (target, error) = (self.unit.target().0, errors.lines().next().unwrap_or_default());
                failed.push((file.clone(), format!("since it does not parse for {target}: {error}")));
            }
            (Some(_), _) => {
                let (first, second) = files.split_at(files.len() / 2);
                self.include_or_split(first, failed)?;
                self.include_or_split(second, failed)?;
            }
        }
        Ok(())
    }

    /// Adds the headers to the source, or returns clang's errors.
    fn try_including(&mut self, names: &[&str]) -> Result<Option<String>> {
        let source = names.iter().fold(self.source.clone(), |source, name| source + &include(name));
        let unit = self.parse(&source)?;
        let errors = errors(&unit);
        if errors.is_none() {
            (self.source, self.unit) = (source, unit);
        }
        Ok(errors)
    }

    /// Only clang knows where an `#include` leads, so a file that needs a copy can cost a second parse.
    fn parse(&mut self, source: &str) -> Result<Unit> {
        loop {
            let unit = self.compiler_with_copies().parse(source)?;
            let mut is_outdated = false;
            for inclusion in unit.inclusions() {
                is_outdated |= self.texts.add(&inclusion.file, &self.release)?;
            }
            if !is_outdated {
                return Ok(unit);
            }
        }
    }

    pub fn compiler_with_copies(&self) -> Compiler {
        let mut compiler = self.compiler.clone();
        compiler.arguments.extend(self.texts.arguments());
        compiler
    }
}

fn include(name: &str) -> String {
    format!("#include <CL/{name}>\n")
}

fn errors(unit: &Unit) -> Option<String> {
    let messages: Vec<String> = unit.errors().into_iter().take(ERRORS_SHOWN).map(|it| it.message).collect();
    (!messages.is_empty()).then(|| messages.join("\n"))
}
