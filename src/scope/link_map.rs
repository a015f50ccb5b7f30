//! Reads an ELF process's list of loaded objects, which shows why each one is there. The structs and numbers are
//! those of the System V ABI, and of `link.h`.

use super::dl;
use core::ffi::{CStr, c_char, c_int, c_void};
use core::ptr::{null_mut, with_exposed_provenance};

const PT_LOAD: u32 = 1;
const PT_DYNAMIC: u32 = 2;
const PT_INTERP: u32 = 3;
const DT_NULL: usize = 0;
const DT_NEEDED: usize = 1;
const DT_STRTAB: usize = 5;

/// Returns whether the address is in the program, a preloaded library, or a direct dependency of the program.
/// Those are loaded first, in that order, and no other library can come before a loader that the program links.
#[inline]
pub fn is_loaded_first(address: *mut c_void) -> bool {
    let Some((place, _)) = first_object(&|object| object.contains(address.addr())) else { return false };
    let mut is_no_earlier =
        |name: &CStr| first_object(&|object| object.is_named(name)).is_some_and(|it| it.0 >= place);
    program().is_some_and(|program| {
        // musl lists its C library under the interpreter's name. FreeBSD lists the interpreter after opened libraries.
        program.any_dependency(&mut is_no_earlier)
            || cfg!(target_os = "linux") && program.interpreter().is_some_and(is_no_earlier)
    })
}

/// Returns whether a dependency of the program, direct or not, has an acceptable definition of the name.
#[inline]
pub fn program_links(name: &CStr, accept: &dyn Fn(*mut c_void) -> bool) -> bool {
    program().is_some_and(|program| !program.in_dependencies(name, accept).is_null())
}

/// Returns an acceptable definition from a dependency of the object that holds this code, or null.
#[inline]
pub fn in_own_dependencies(name: &CStr, accept: &dyn Fn(*mut c_void) -> bool) -> *mut c_void {
    let ours = first_object(&|object| object.contains(dl::own_address().addr()));
    ours.map_or(null_mut(), |(_, ours)| ours.in_dependencies(name, accept))
}

/// Android may list its dynamic linker before the program, but only a program names an interpreter.
#[inline]
fn program() -> Option<Object> {
    Some(first_object(&|object| object.segment(PT_INTERP).is_some())?.1)
}

/// Returns the first object in the order of loading that passes the test, and its place in that order.
/// Another thread may then unload the object, so read it only if it is the program or holds this code.
#[inline]
fn first_object(test: &dyn Fn(&Object) -> bool) -> Option<(usize, Object)> {
    type Visit<'a> = &'a mut dyn FnMut(&Object) -> bool;
    type Callback = unsafe extern "C" fn(object: &Object, size: usize, data: *mut c_void) -> c_int;
    unsafe extern "C" {
        fn dl_iterate_phdr(callback: Callback, data: *mut c_void) -> c_int;
    }
    unsafe extern "C" fn callback(object: &Object, _: usize, visit: *mut c_void) -> c_int {
        // SAFETY: the data is the `Visit` below, which nothing else uses meanwhile.
        (unsafe { &mut *visit.cast::<Visit>() })(object).into()
    }
    let (mut place, mut found) = (0, None);
    let mut visit: Visit = &mut |object| {
        place += 1;
        found = test(object).then_some((place, *object));
        found.is_some()
    };
    // SAFETY: the callback gets each `dl_phdr_info` in turn, and `visit`. It opens no library, which could deadlock.
    unsafe { dl_iterate_phdr(callback, (&raw mut visit).cast()) };
    found
}

/// A program or library in memory. These are the first fields of C's `dl_phdr_info`.
#[derive(Clone, Copy)]
#[repr(C)]
struct Object {
    /// What to add to an address in the file.
    bias: usize,
    path: *const c_char,
    segments: *const Segment,
    segment_count: u16,
}

/// This is C's `Elf32_Phdr` or `Elf64_Phdr`.
#[repr(C)]
struct Segment {
    kind: u32,
    #[cfg(target_pointer_width = "64")]
    flags: u32,
    offset: usize,
    address: usize,
    physical_address: usize,
    file_size: usize,
    size: usize,
    #[cfg(not(target_pointer_width = "64"))]
    flags: u32,
    alignment: usize,
}

impl Object {
    #[inline]
    fn segments(&self) -> &[Segment] {
        if self.segments.is_null() {
            return &[];
        }
        // SAFETY: the dynamic linker gave this list and its length, and the object is still loaded.
        unsafe { core::slice::from_raw_parts(self.segments, self.segment_count.into()) }
    }

    #[inline]
    fn segment(&self, kind: u32) -> Option<&Segment> {
        self.segments().iter().find(|segment| segment.kind == kind)
    }

    #[inline]
    fn contains(&self, address: usize) -> bool {
        let in_file = address.wrapping_sub(self.bias);
        self.segments().iter().any(|it| it.kind == PT_LOAD && in_file.wrapping_sub(it.address) < it.size)
    }

    /// Returns whether the dynamic linker found this object by searching for the name of a dependency.
    #[inline]
    fn is_named(&self, name: &CStr) -> bool {
        // SAFETY: the path is a C string unless it is null, and the object is still loaded.
        let path = (!self.path.is_null()).then(|| unsafe { CStr::from_ptr(self.path) }.to_bytes());
        matches!(path.and_then(|path| path.strip_suffix(name.to_bytes())), Some([] | [.., b'/']))
    }

    /// The path of a program's dynamic linker.
    #[inline]
    fn interpreter(&self) -> Option<&CStr> {
        let start = with_exposed_provenance(self.bias.wrapping_add(self.segment(PT_INTERP)?.address));
        // SAFETY: that segment holds a C string, and the object is still loaded.
        Some(unsafe { CStr::from_ptr(start) })
    }

    /// The tag and the value of each entry in the dynamic section.
    #[inline]
    fn entries(&self) -> impl Iterator<Item = &[usize; 2]> {
        let entries = self.segment(PT_DYNAMIC).map_or(&[][..], |section| {
            let start = with_exposed_provenance(self.bias.wrapping_add(section.address));
            // SAFETY: the section is an array of such entries, and the object is still loaded.
            unsafe { core::slice::from_raw_parts(start, section.size / size_of::<[usize; 2]>()) }
        });
        entries.iter().take_while(|entry: &&[usize; 2]| entry[0] != DT_NULL)
    }

    /// Returns whether the name of any direct dependency passes the test.
    #[inline]
    fn any_dependency(&self, test: &mut dyn FnMut(&CStr) -> bool) -> bool {
        let Some(&[_, strings]) = self.entries().find(|entry| entry[0] == DT_STRTAB) else { return false };
        // On most processors glibc adds the bias to this entry in place. Other dynamic linkers leave it alone.
        let strings = if self.contains(strings) { strings } else { self.bias.wrapping_add(strings) };
        self.entries().filter(|entry| entry[0] == DT_NEEDED).any(|&[_, offset]| {
            // SAFETY: such an entry holds the offset of a C string in the object's table of strings.
            test(unsafe { CStr::from_ptr(with_exposed_provenance(strings + offset)) })
        })
    }

    /// Returns the first acceptable definition that a direct dependency or one of its own has, or null.
    #[inline]
    fn in_dependencies(&self, name: &CStr, accept: &dyn Fn(*mut c_void) -> bool) -> *mut c_void {
        let mut address = null_mut();
        let is_found = self.any_dependency(&mut |library| {
            address = dl::symbol_in(library, name);
            !address.is_null() && accept(address)
        });
        if is_found { address } else { null_mut() }
    }
}
