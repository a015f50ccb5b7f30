//! The generated functions, with the names that they use.

// A body's one C call has the function's own contract. Which imports it needs depends on the features.
#[allow(unsafe_op_in_unsafe_fn, deprecated, unused_imports)]
pub mod public {
    use crate::api::*;
    use crate::arguments::{self, list, list_mut};
    use crate::call::{Call, Explain};
    use crate::closure::{self, Registration};
    use crate::discovery::DiscoveryLock;
    use crate::event::EventSlot;
    use crate::extent::Rectangle;
    use crate::flags::*;
    use crate::image::{image_2d, image_3d};
    use crate::memory::{Mapping, slice_at};
    use crate::sealed::Sealed;
    use crate::{Address, Contents, Error, EventRequest, FillColor, ImageOrigin, KernelArg, Object, Owned};
    use bytemuck::Pod;
    use std::ffi::*;
    use std::ptr::{self, NonNull};

    include!("generated/objects.rs");
    include!("generated/core.rs");
    include!("generated/extensions.rs");
}
