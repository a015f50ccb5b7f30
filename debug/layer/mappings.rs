//! The mappings of memory objects for which no unmap has been enqueued.

use crate::objects::{Name, Object};
use crate::shared::api::{Access, Kind};
use crate::site::Site;
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub struct Mapping {
    pub object: Name,
    pub writes: bool,
    pub site: Site,
}

/// Each mapping is filed under its own object, and under each memory object of which that is a part.
/// The key is that object's number, whether it is the mapping's own, `writes`, the address and a serial number.
#[derive(Default)]
pub struct Mappings(BTreeMap<Key, Mapping>, u64);
type Key = (u64, bool, bool, u64, u64);

/// The numbers of an object and of those that it is a part of, each with whether it is the object's own.
fn family(object: &Object) -> impl Iterator<Item = (u64, bool)> {
    let parents = object.lineage.iter().filter(|parent| parent.handle.0 == Kind::Mem);
    parents.map(|parent| (parent.number, false)).chain([(object.name.number, true)])
}

impl Mappings {
    pub fn map(&mut self, object: &Object, address: u64, writes: bool, site: Site) {
        self.1 += 1;
        let mapping = Mapping { object: object.name, writes, site };
        self.0.extend(family(object).map(|(of, is_own)| ((of, is_own, writes, address, self.1), mapping)));
    }

    /// Ends one of the object's mappings at this address, or at any.
    pub fn unmap(&mut self, object: &Object, address: Option<u64>) -> Option<Mapping> {
        (object.name.handle.0 == Kind::Mem).then_some(())?;
        let first = |writes| self.first(object.name.number, true, writes, address);
        let ((_, _, writes, address, serial), mapping) = first(true).or_else(|| first(false))?;
        family(object).for_each(|(of, is_own)| _ = self.0.remove(&(of, is_own, writes, address, serial)));
        Some(mapping)
    }

    /// A mapping that forbids this access. The specification forbids it whatever the regions are, for an object, its
    /// parts and its parent, but not for two parts of one parent.
    #[inline(always)]
    pub fn conflict(&self, object: &Object, access: Access) -> Option<Mapping> {
        (access != Access::None && !self.0.is_empty() && object.name.handle.0 == Kind::Mem).then_some(())?;
        let mut files = family(object).map(|(of, _)| (of, true)).chain([(object.name.number, false)]);
        let reading = |of, is_own| self.first(of, is_own, false, None).filter(|_| access == Access::Write);
        Some(files.find_map(|(of, is_own)| self.first(of, is_own, true, None).or(reading(of, is_own)))?.1)
    }

    /// Each mapping's site and object.
    pub fn all(&self) -> Vec<(Site, Name)> {
        self.0.iter().filter(|(key, _)| key.1).map(|(_, mapping)| (mapping.site, mapping.object)).collect()
    }

    fn first(&self, of: u64, is_own: bool, writes: bool, address: Option<u64>) -> Option<(Key, Mapping)> {
        let key = |rest| (of, is_own, writes, address.unwrap_or(rest), rest);
        self.0.range(key(0)..=key(u64::MAX)).next().map(|(&key, &mapping)| (key, mapping))
    }
}
