//! The wrapper of each function on each route, and the tables and addresses that lead to them.

#![allow(non_snake_case)] // The wrappers have C's names.

use crate::call::Known;
use crate::driver::{BELOW, LOADERS, ROUTES};
use crate::extensions;
use crate::intercept::intercept;
use crate::process::Process;
use crate::shared::api::{FUNCTIONS, Function, Id, Returns};
use std::ffi::CStr;
use std::sync::Mutex;
use std::sync::atomic::Ordering;

/// The functions of a loop of launches, which each get their own copy of the checks.
const fn is_hot(id: Id) -> bool {
    matches!(id, Id::clSetKernelArg | Id::clEnqueueNDRangeKernel | Id::clReleaseEvent)
}

macro_rules! wrappers {
    (@routes core $name:ident) => { wrappers!(@each $name 0 1 2 3) };
    (@routes extension $name:ident) => { wrappers!(@each $name 0 1 2 3 4 5 6 7 8 9) };
    (@each $name:ident $($route:literal)*) => { [$($name::<$route> as *const ()),*] };
    ($($class:ident $name:ident($($parameter:ident: $ty:ty),*) $(-> $result:ty)?;)*) => {
        $(
            unsafe extern "C" fn $name<const ROUTE: usize>($($parameter: $ty),*) $(-> $result)? {
                let words = &[$($parameter as u64),*];
                // SAFETY: the words are the caller's arguments, and a wrapper is handed out after its route is set.
                let _result = unsafe {
                    match const { (is_hot(Id::$name), FUNCTIONS[Id::$name as usize].returns) } {
                        (true, _) => intercept(Known::<{ Id::$name as usize }>, ROUTE, words),
                        (_, Returns::FunctionAddress) => look_up(&FUNCTIONS[Id::$name as usize], ROUTE, words),
                        _ => intercept(&FUNCTIONS[Id::$name as usize], ROUTE, words),
                    }
                };
                $(_result as $result)?
            }
        )*

        fn wrapper(id: Id, route: usize) -> usize {
            match id {
                $(Id::$name => wrappers!(@routes $class $name)[route] as usize,)*
            }
        }
    };
}
include!("generated/wrappers.rs");

/// A dispatch table whose functions call those of `below`, unless too many loaders have asked.
pub fn wrap_table(below: &[usize]) -> Option<*const usize> {
    // For each loader, its table and ours. A loader that is opened again may come with the same table.
    static TABLES: Mutex<Vec<[Vec<usize>; 2]>> = Mutex::new(Vec::new());
    let mut tables = TABLES.lock().unwrap();
    let route = tables.iter().position(|[theirs, _]| theirs == below).unwrap_or(tables.len());
    if route == tables.len() && route < LOADERS {
        let mut table = below.to_vec();
        for function in &FUNCTIONS {
            if let Some(entry) = function.slot.and_then(|slot| table.get_mut(slot)).filter(|it| **it != 0) {
                BELOW[function.id as usize][route].store(*entry, Ordering::Release);
                *entry = wrapper(function.id, route);
            }
        }
        tables.push([below.to_vec(), table]);
    }
    Some(tables.get(route)?[1].as_ptr())
}

/// Extension functions come by address and bypass the loader, so the program is given a wrapper's address instead.
///
/// # Safety
/// As [`intercept`].
unsafe fn look_up(lookup: &'static Function, loader: usize, words: &[u64]) -> u64 {
    // SAFETY: the caller guarantees the route and the arguments.
    let address = unsafe { intercept(lookup, loader, words) } as usize;
    let (Some(process), 1.., &[ref platform @ .., name @ (1..)]) = (Process::current(), address, words)
    else {
        return address as u64;
    };
    // SAFETY: the last argument of each such function is the name.
    let name = unsafe { CStr::from_ptr(name as *const _) }.to_string_lossy();
    let function = Function::named(&name);
    // SAFETY: the driver has just accepted the platform.
    let wrappable = function.filter(|it| unsafe { extensions::has_known_signature(it, platform.first()) });
    let wrapper = wrappable.and_then(|function| wrap_address(function, loader, address));
    if wrapper.is_none() {
        process.cannot_check(&name, function.is_none_or(Function::creates));
    }
    wrapper.unwrap_or(address) as u64
}

/// A wrapper that calls this address, unless every route is taken.
fn wrap_address(function: &Function, loader: usize, address: usize) -> Option<usize> {
    let routes = &BELOW[function.id as usize];
    let claim =
        |route: usize| routes[route].compare_exchange(0, address, Ordering::AcqRel, Ordering::Acquire);
    let route = match function.is_core {
        true => (routes[loader].load(Ordering::Acquire) != 0).then_some(loader),
        false => (LOADERS..ROUTES).find(|&route| claim(route).err().is_none_or(|taken| taken == address)),
    };
    Some(wrapper(function.id, route?))
}
