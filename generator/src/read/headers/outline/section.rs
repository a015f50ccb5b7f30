//! Which extension a part of a header belongs to.

/// The part of a file from one banner or marker to the next.
#[derive(Default)]
pub struct Section {
    banner: Option<String>,
    /// The extensions that its first macros name, as `#define cl_acme_tape 1` does.
    markers: Vec<String>,
    pub has_items: bool,
}

impl Section {
    pub fn below_banner(extension: &str) -> Section {
        Section { banner: Some(extension.to_owned()), ..Section::default() }
    }

    /// A marker is better evidence than a banner. A list of markers says nothing of what follows it.
    pub fn extension(&self) -> Option<&String> {
        if let [only] = &self.markers[..] { Some(only) } else { self.banner.as_ref() }
    }

    /// A marker of another extension starts a new section, unless this one is still empty.
    pub fn mark(&mut self, extension: &str) {
        let is_known = self.banner.iter().chain(&self.markers).any(|it| it == extension);
        if self.has_items && !is_known {
            *self = Section::default();
        }
        if !self.markers.iter().any(|it| it == extension) {
            self.markers.push(extension.to_owned());
        }
    }
}
