//! One call of the program, and the handles among its arguments.

use crate::driver::{self, LOADERS};
use crate::process::Process;
use crate::shared::api::*;
use crate::site::Site;
use crate::table::Handle;
use std::cell::Cell;
use std::ops::Deref;

thread_local! {
    /// The function that this thread is calling by address. The address can be the loader's own export, which
    /// enters the layer a second time.
    pub static CALLING_BY_ADDRESS: Cell<Option<Id>> = const { Cell::new(None) };
}

/// A function's row: a reference, or [`Known`].
pub trait Facts: Deref<Target = Function> + Copy {}
impl<F: Deref<Target = Function> + Copy> Facts for F {}

/// A row that is a constant, so that the compiler leaves out each check that does not apply to the function.
#[derive(Clone, Copy)]
pub struct Known<const ID: usize>;

impl<const ID: usize> Deref for Known<ID> {
    type Target = Function;
    fn deref(&self) -> &Function {
        &FUNCTIONS[ID]
    }
}

/// Its methods rely on the route being set, and on the pointers among the words being as valid as OpenCL requires.
#[derive(Clone, Copy)]
pub struct Call<'a, F> {
    pub process: &'static Process,
    pub function: F,
    pub route: usize,
    pub words: &'a [u64],
    pub site: Site,
}

#[derive(Clone, Copy)]
pub struct Outcome {
    pub result: u64,
    pub status: i32,
    /// What the call wrote as the size of a query's value, or the length of a listing.
    pub total: usize,
}

impl<F: Facts> Call<'_, F> {
    /// The first argument that is a single object, and of this kind if one is given.
    pub fn object(self, kind: Option<Kind>) -> Option<Handle> {
        let is_wanted = |input: &&Input| input.count.is_none() && kind.is_none_or(|kind| kind == input.kind);
        let input = self.function.inputs.iter().find(is_wanted)?;
        Some(Handle(input.kind, self.words[input.at]))
    }

    pub fn callback(self) -> Option<Callback> {
        self.function.callback.filter(|callback| self.words[callback.at] != 0)
    }

    /// The handles that a parameter passes in.
    pub fn handles(self, input: &Input) -> impl Iterator<Item = Handle> {
        let word = self.words[input.at];
        // A command that has a callback leaves its allocations for the callback to free.
        let is_empty = word == 0 || (input.kind == Kind::Allocation && self.callback().is_some());
        let length = if is_empty { 0 } else { input.count.map_or(1, |count| self.words[count] as usize) };
        // SAFETY: the program passes a list of this length.
        let address = move |index| if input.count.is_some() { unsafe { element(word, index) } } else { word };
        (0..length).map(move |index| Handle(input.kind, address(index)))
    }

    /// The handles of the parameters that are wanted.
    pub fn inputs(self, is_wanted: impl Fn(&Input) -> bool) -> impl Iterator<Item = Handle> {
        let inputs = self.function.inputs.iter().filter(move |input| is_wanted(input));
        inputs.flat_map(move |input| self.handles(input))
    }

    /// The handles that the call wrote, if it succeeded.
    pub fn outputs(self, outcome: Outcome) -> impl Iterator<Item = Handle> {
        let written = |capacity: usize| outcome.total.min(self.words[capacity] as usize);
        let (array, kind, length) = match (self.function.output, self.selector()) {
            (Some((at, Output::Created(kind))), _) => (self.words[at], kind, 1),
            (Some((at, Output::Listing { kind, capacity, .. })), _) => {
                (self.words[at], kind, written(capacity))
            }
            (Some((at, Output::Query { size, .. })), Some(&Constant(_, _, Value::Object(kind)))) => {
                (self.words[at], kind, written(size) / size_of::<usize>())
            }
            _ => (0, Kind::Allocation, 0),
        };
        let length = if array != 0 && outcome.status == CL_SUCCESS { length } else { 0 };
        // SAFETY: the driver wrote this many, and the length does not exceed the program's capacity.
        (0..length).map(move |index| Handle(kind, unsafe { element(array, index) }))
    }

    /// The constant that a query asks for.
    pub fn selector(self) -> Option<&'static Constant> {
        let (_, Output::Query { selector, .. }) = self.function.output? else { return None };
        let Form::One(Value::Named(group)) = self.function.parameters[selector].1 else { return None };
        group.get(self.words[selector])
    }

    /// Passes the call on. The layer needs the status and the total even where the program does not ask for them.
    #[inline(always)]
    pub fn forward(self) -> Outcome {
        let mut words = [0; MOST_PARAMETERS];
        let words = &mut words[..self.words.len()];
        words.copy_from_slice(self.words);
        let (mut status, mut size, mut length) = (CL_SUCCESS, 0usize, 0u32);
        let (mut size_at, mut length_at) = (&raw mut size, &raw mut length);
        if let Some(at) = self.function.status {
            words[at] = &raw mut status as u64;
        }
        match self.function.output.filter(|&(at, _)| words[at] != 0) {
            Some((_, Output::Query { total, .. })) => size_at = lend(&mut words[total], size_at),
            Some((_, Output::Listing { total, .. })) => length_at = lend(&mut words[total], length_at),
            _ => {}
        }
        let outer = (self.route >= LOADERS).then(|| CALLING_BY_ADDRESS.replace(Some(self.function.id)));
        // SAFETY: these are the program's arguments, and pointers to locals of the parameters' types.
        let result = unsafe { driver::forward(self.function.id, self.route, words) };
        outer.inspect(|&outer| CALLING_BY_ADDRESS.set(outer));
        let status = if self.function.returns == Returns::Status { result as i32 } else { status };
        // SAFETY: each points to a local, or to the program's own output.
        let total = unsafe { size_at.read_unaligned() + length_at.read_unaligned() as usize };
        Outcome { result, status, total }
    }

    /// The outcome of a call that is not passed on.
    pub fn skip(self, status: i32) -> Outcome {
        let result = if self.function.returns == Returns::Status { status as u64 } else { 0 };
        Outcome { result, status, total: 0 }
    }
}

/// Puts `spare` in place of a null output, and returns the pointer that the driver will get.
fn lend<T>(word: &mut u64, spare: *mut T) -> *mut T {
    if *word == 0 {
        *word = spare as u64;
    }
    *word as *mut T
}

/// An element of an array of handles or sizes.
///
/// # Safety
/// The array must have that element.
pub unsafe fn element(array: u64, index: usize) -> u64 {
    // SAFETY: the caller guarantees that the element exists. A query's buffer need not be aligned.
    unsafe { (array as *const usize).add(index).read_unaligned() as u64 }
}

/// An element of a property list whose elements have `width` bytes.
///
/// # Safety
/// The list must have that element.
pub unsafe fn property(list: u64, width: usize, index: usize) -> u64 {
    // SAFETY: the caller guarantees that the element exists.
    unsafe {
        if width == 8 { *(list as *const u64).add(index) } else { (*(list as *const u32).add(index)).into() }
    }
}
