//! The platform of an object that only an extension knows.
//!
//! Such an object can be asked only through its own driver, and need not start with a dispatch table. So
//! where several platforms have its extension, its owner is recorded when it is made.

use super::Owner;
use super::alloc::{collections::BTreeMap, vec::Vec};
use super::lock::Lock;
use super::platform::{self, Platform};
use crate::api::*;
use core::ffi::c_void;
use core::ptr;
use core::sync::atomic::AtomicUsize;
use core::sync::atomic::Ordering::Relaxed;

/// One type of handle.
pub struct Kind {
    /// The extension that makes them, whichever extension a function on them is from.
    extension: &'static str,
    invalid: cl_int,
    /// The index of the only platform that can have made one, or `SEVERAL`, `NONE` or `UNKNOWN`.
    maker: AtomicUsize,
}

const UNKNOWN: usize = usize::MAX;
const SEVERAL: usize = usize::MAX - 1;
const NONE: usize = usize::MAX - 2;

/// The object's address, and its kind's.
type Key = (usize, usize);

struct Record {
    platform: &'static Platform,
    references: usize,
    /// The object that frees this one, as a command buffer does its mutable commands.
    whole: Option<Key>,
    parts: Vec<Key>,
}

type Records = BTreeMap<Key, Record>;

static RECORDS: Lock<Records> = Lock::new(BTreeMap::new());

impl Kind {
    pub const fn new(extension: &'static str, invalid: cl_int) -> Kind {
        Kind { extension, invalid, maker: AtomicUsize::new(UNKNOWN) }
    }

    /// # Safety
    /// The library must be trusted, since this may load it.
    #[inline]
    pub unsafe fn owner(&self, object: *mut c_void) -> Owner {
        if object.is_null() {
            return Err(self.invalid);
        }
        // SAFETY: the contracts are the same.
        let platforms = unsafe { platform::all() };
        match platforms.get(self.maker.load(Relaxed)) {
            Some(only) => Ok(only),
            None => self.owner_among(platforms, object),
        }
    }

    fn owner_among(&self, platforms: &'static [Platform], object: *mut c_void) -> Owner {
        match self.maker(platforms) {
            SEVERAL => {
                RECORDS.read(|records| Some(records.get(&self.key(object))?.platform)).ok_or(self.invalid)
            }
            index => platforms.get(index).ok_or(CL_INVALID_OPERATION),
        }
    }

    fn maker(&self, platforms: &[Platform]) -> usize {
        let mut maker = self.maker.load(Relaxed);
        if maker == UNKNOWN && !platforms.is_empty() {
            let mut makers = (0..).zip(platforms).filter(|(_, platform)| self.may_come_from(platform));
            maker = match (makers.next(), makers.next()) {
                (None, _) => NONE,
                (Some((index, _)), None) => index,
                _ => SEVERAL,
            };
            self.maker.store(maker, Relaxed);
        }
        maker
    }

    fn may_come_from(&self, platform: &Platform) -> bool {
        !platform.listing.is_complete || platform.listing.has(self.extension)
    }

    fn is_recorded(&self) -> bool {
        // SAFETY: a driver has just been found, so the library is in use.
        self.maker(unsafe { platform::all() }) == SEVERAL
    }

    fn key(&self, object: *mut c_void) -> Key {
        (object.addr(), ptr::from_ref(self).addr())
    }

    /// After `platform` has returned an object, or null.
    pub fn created(&self, object: *mut c_void, platform: &'static Platform) {
        if !object.is_null() && self.is_recorded() {
            let record = Record { platform, references: 1, whole: None, parts: Vec::new() };
            RECORDS.write(|records| {
                // The address is in use only if its last object was released behind our back.
                remove(records, self.key(object));
                records.insert(self.key(object), record);
            });
        }
    }

    /// After a call that succeeded, and was given room for objects that `whole` will free.
    ///
    /// # Safety
    /// `parts` must be null, or be that room, for `count` handles.
    pub unsafe fn created_in(&self, parts: *mut *mut c_void, count: usize, kind: &Kind, whole: *mut c_void) {
        if parts.is_null() || !self.is_recorded() {
            return;
        }
        let whole = kind.key(whole);
        RECORDS.write(|records| {
            // A platform without the extension leaves the room as it was.
            let platform = records.get(&whole).map(|record| record.platform);
            let Some(platform) = platform.filter(|platform| self.may_come_from(platform)) else { return };
            for index in 0..count {
                // SAFETY: the driver has filled the room.
                let part = self.key(unsafe { parts.add(index).read() });
                records
                    .insert(part, Record { platform, references: 1, whole: Some(whole), parts: Vec::new() });
                records.entry(whole).and_modify(|record| record.parts.push(part));
            }
        });
    }

    /// After the driver's retain function has returned `status`.
    pub fn retained(&self, object: *mut c_void, status: cl_int) {
        if status == CL_SUCCESS && self.is_recorded() {
            RECORDS.write(|records| {
                records.entry(self.key(object)).and_modify(|record| record.references += 1);
            });
        }
    }

    /// Runs the driver's release function. The record goes first, since another thread may be given the
    /// same address before that function returns.
    pub fn release(
        &self,
        object: *mut c_void,
        platform: &'static Platform,
        call: &dyn Fn() -> cl_int,
    ) -> cl_int {
        if !self.is_recorded() {
            return call();
        }
        let key = self.key(object);
        let removed = RECORDS.write(|records| {
            let record = records.get_mut(&key)?;
            record.references -= 1;
            (record.references == 0).then(|| remove(records, key))
        });
        let status = call();
        if status != CL_SUCCESS {
            // The object lives on, and the caller still holds its reference.
            RECORDS.write(|records| {
                for (key, record) in removed.unwrap_or_default() {
                    records.entry(key).or_insert(record);
                }
                let unheld = Record { platform, references: 0, whole: None, parts: Vec::new() };
                records.entry(key).or_insert(unheld).references += 1;
            });
        }
        status
    }
}

/// Takes out the records of an object and of its parts.
fn remove(records: &mut Records, key: Key) -> Vec<(Key, Record)> {
    let mut removed = Vec::new();
    if let Some(record) = records.remove(&key) {
        for part in &record.parts {
            if records.get(part).is_some_and(|part| part.whole == Some(key)) {
                removed.extend(records.remove_entry(part));
            }
        }
        removed.push((key, record));
    }
    removed
}
