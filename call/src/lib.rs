#![doc = include_str!("../README.md")]
//!
//! # Safety
//!
//! Every function is `unsafe`. These conditions hold for all of them, and a function's page adds its own. Where a
//! page says null, pass `None` or an empty slice.
//!
//! - Each handle refers to a live object. A bare handle does not keep its object alive, and a kernel does not keep
//!   its arguments alive. A sub-device outlives the contexts that have it.
//! - A `cl_mem` is a buffer, an image or a pipe, whichever the function asks for. Not every driver checks that.
//! - The objects and the SVM or USM pointers of one call belong to one context, unless the page says otherwise.
//! - The platform's version has the function, and the device supports any optional feature that it needs, such as
//!   images, SVM, sub-devices or native kernels. A driver may jump to null instead of returning an error.
//! - A pointer or a handle inside a property list or a struct is valid as the specification requires.
//! - Commands that share memory are ordered, by their queue or by events, if one of them writes or migrates it. A buffer
//!   shares memory with its sub-buffers and its images. A queue is flushed before another queue waits for its event.
//! - No command writes to an object or to SVM while it is mapped, or reads one that is mapped for writing. The same
//!   goes for each object that shares its memory.
//! - A command uses an object that is shared with another API, such as OpenGL, only while it is acquired.
//! - Every user event gets a status, on an early return too. While a command waits for one, nothing but events is
//!   released, so no other [`Owned`] is dropped.
//! - A closure that the driver runs returns promptly. It does not create a context or a queue, wait for a command as
//!   [`finish`] and a blocking transfer do, or build a program without a callback of its own. Its captures are dropped
//!   on the driver's thread, so it does not own a queue, whose release can block, or its own event.
//! - After a `fork` of a process that has used OpenCL, the child makes no call and drops no [`Owned`].
//! - With the feature `dynamic`, the first call loads the system's OpenCL library, which must be trusted.
#![cfg_attr(docsrs, feature(doc_cfg))]
// The docs link to items of other features.
#![cfg_attr(not(docsrs), allow(rustdoc::broken_intra_doc_links))]
// Some helpers serve only the functions of a version or an extension.
#![cfg_attr(not(all(feature = "full", feature = "CL_ENABLE_BETA_EXTENSIONS")), allow(dead_code))]
// The functions have C's parameters.
#![allow(clippy::too_many_arguments, clippy::type_complexity)]

// The types in the functions' signatures.
mod address;
mod contents;
mod error;
mod event;
mod flags;
mod image;
mod kernel_arg;
mod owned;

// What the functions' bodies call.
mod arguments;
mod build_log;
mod call;
mod closure;
mod discovery;
mod extent;
mod listing;
mod memory;
mod platform;
mod values;

// The functions.
mod generated;
mod irregular;
mod native_kernel;

pub use address::Address;
pub use contents::Contents;
pub use error::Error;
pub use event::{EventRequest, NoEvent, WithEvent};
pub use flags::*;
pub use generated::public::*;
pub use image::{FillColor, ImageOrigin};
pub use irregular::*;
pub use kernel_arg::{KernelArg, Local};
pub use native_kernel::enqueue_native_kernel;
#[cfg(feature = "dynamic")]
#[doc(no_inline)]
pub use opencl_sys::dynamic;
#[doc(no_inline)]
pub use opencl_sys::{api, query};
pub use owned::{Object, Owned};

/// Keeps other crates from implementing the traits whose results go to the driver unchecked.
mod sealed {
    pub trait Sealed {}
}
