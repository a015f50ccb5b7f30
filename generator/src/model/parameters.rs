//! What a parameter means, beyond its C type.

/// The name of another parameter of the same function.
pub type Partner = String;

#[derive(Clone, PartialEq)]
pub enum Role {
    /// A number, a mask or an enumeration that stands alone.
    Value,
    /// The count or size of the parameters that `Signature::measured_by` gives. It may stand before or after them.
    Length,
    /// Whether the call waits until its command completes.
    Blocking,
    /// A handle.
    Object(Reference),
    /// Where the status code is written. It may always be null.
    Status,
    /// Where a query writes the size, or a listing the length, that all of this parameter needs.
    Total {
        of: Partner,
    },
    /// Memory that the driver reads or writes.
    Memory(Memory),
    /// A pointer that matters only as an address: the call does not read through it.
    Address(Address),
    /// An object of another API, such as Direct3D, EGL or VA-API.
    Foreign,
    Callback(Callback),
    /// Passed on to this callback and never read. `None` in the signature of a callback itself.
    UserData {
        callback: Option<Partner>,
    },
    /// No source says.
    Unknown,
}

/// What a call does to an object's reference count.
#[derive(Clone, Copy, PartialEq)]
pub enum Reference {
    Borrowed,
    Retained,
    Released,
}

/// When a pointer or a handle may be null. It is `Never` for a number.
#[derive(Clone, PartialEq)]
pub enum Null {
    /// A list or a size must not be empty either.
    Never,
    Allowed,
    /// Null if and only if its count or size is 0.
    IfEmpty,
    /// It is reserved.
    Always,
    /// A `user_data` that may be null, and must be if its callback is.
    WithCallback,
    /// A `host_ptr`: null if and only if this parameter has neither `CL_MEM_USE_HOST_PTR` nor `CL_MEM_COPY_HOST_PTR`.
    ByFlags(Partner),
    /// The parameter's note says when.
    Sometimes,
    /// No source says, so pass a valid one.
    Unknown,
}

#[derive(Clone, PartialEq)]
pub struct Memory {
    pub access: Access,
    pub extent: Extent,
    pub elements: Elements,
    pub kept: Kept,
}

/// What the driver does. C's `const` does not tell: several lists that are only read lack it.
#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Read,
    Write,
    /// Memory that becomes an object's storage.
    ReadWrite,
}

/// How much memory a pointer covers.
#[derive(Clone, PartialEq)]
pub enum Extent {
    /// One value of the type that it points to.
    One,
    /// This many: 3 for `origin` and `region`.
    Fixed(usize),
    /// Three elements, or four if this image is a mipmapped 2D array or 3D image.
    ImageOrigin { image: Partner },
    /// As many elements as this parameter says.
    Counted(Partner),
    /// As many bytes as this parameter says.
    Bytes(Partner),
    /// A list that is read in two calls. A capacity of 0 needs a null pointer.
    Listing { capacity: Partner, total: Partner },
    /// Bytes that are read in two calls: a query's value. `selector` says which value.
    Query { selector: Partner, size: Partner, total: Partner },
    /// As many bytes as `size` says, of the type that `selector` chooses: a setter's value, or a query's input.
    Setting { selector: Partner, size: Partner },
    /// As many bytes as this parameter says. With a null pointer, that is the size of local memory.
    KernelArgument(Partner),
    /// Characters, up to a NUL.
    String,
    /// Keys and their values, up to a key of 0. A few keys take a list that has an end marker of its own.
    Properties,
    /// One way to partition a device and its values, up to a 0. These are not pairs.
    Partition,
    /// A rectangle of bytes. A pitch of 0 means tightly packed.
    Rectangle { origin: Partner, region: Partner, row_pitch: Partner, slice_pitch: Partner },
    /// A rectangle of an image's pixels, from the pointer on. Only the image knows the size of a pixel.
    Pixels { image: Partner, region: Partner, row_pitch: Partner, slice_pitch: Partner },
    /// All of a new image, as these parameters describe it: its format, then its descriptor or its sizes and pitches.
    Image(Vec<Partner>),
    /// A color for this image: 16 bytes, or 4 for a depth image.
    Color { image: Partner },
    /// A value whose type this parameter chooses. The note says how.
    ChosenBy(Partner),
}

/// How many elements an [`Extent::ImageOrigin`] has at least.
pub const ORIGIN_ELEMENTS: usize = 3;

/// What a pointer's elements are.
#[derive(Clone, PartialEq)]
pub enum Elements {
    /// Numbers, bytes or structs.
    Data,
    /// Handles for which no reference changes hands: valid ones if they are read, borrowed ones if they are written.
    Objects,
    /// Handles that the caller must release. `Function::creates` says with what.
    NewReferences,
    /// Strings. Each ends in NUL, unless `lengths` is given, is not null, and has a length other than 0 for it.
    Strings {
        lengths: Option<Partner>,
    },
    /// Pointers to as many bytes as the same element of `lengths` says.
    Binaries {
        lengths: Partner,
    },
    Addresses(Address),
    /// Pointers to structs, each of the type that the same element of this parameter chooses.
    ChosenBy(Partner),
    /// Pointers into this parameter's memory.
    PlacesIn(Partner),
    /// Pointers to objects of another API. C may declare the array as `void *`.
    Foreign,
}

/// How long the driver may use a pointer.
#[derive(Clone, PartialEq)]
pub enum Kept {
    /// Until the call returns.
    Call,
    /// Until the command completes, which is before the call returns if `blocking` is given and true.
    Command { blocking: Option<Partner> },
    /// Whenever the command buffer runs.
    CommandBuffer,
    /// Until the new object is destroyed if this parameter has `CL_MEM_USE_HOST_PTR`, and otherwise as `Call`.
    ByFlags(Partner),
    /// Until the new object is destroyed.
    Object,
    /// Until the library is unloaded.
    Forever,
    /// No source says.
    Unknown,
}

#[derive(Clone, PartialEq)]
pub enum Address {
    /// Any address: the call only looks it up or stores it.
    Any,
    /// In an SVM or USM allocation, with as many bytes after it as `size` says.
    Shared { size: Option<Partner> },
    /// The start of an allocation, which the call or its command frees.
    Freed,
    /// What a map command returned or mapped, and this command unmaps.
    Unmapped,
}

#[derive(Clone, PartialEq)]
pub struct Callback {
    pub runs: Runs,
    /// The `UserData` parameter, or for a native kernel the `Memory` of which the callback gets a copy.
    pub data: Partner,
}

/// When a callback runs. It can be on another thread, or before the call that registers it returns. If that call
/// fails the callback never runs, except that `AfterBuild` may.
#[derive(Clone, Copy, PartialEq)]
pub enum Runs {
    /// Any number of times, also at once, until the new context is destroyed.
    Repeatedly,
    /// Any number of times, also at once, until another call replaces it.
    UntilReplaced,
    /// Any number of times, but only on the caller's thread and before the call returns.
    DuringCall,
    /// Once, when the object is destroyed. The handle that it gets is no longer valid.
    OnDestruction,
    /// Once, when the build ends, well or badly. With a null callback the call waits for that.
    AfterBuild,
    /// Once, when the event reaches the status, or its command is terminated.
    OnStatus,
    /// Once, as the command itself. It does not run if the command is terminated first.
    AsCommand,
}

/// What a function's result is. `Outcome` says how it reports a failure.
#[derive(Clone, PartialEq)]
pub enum Returned {
    /// Nothing, a status code or a number.
    Value,
    /// A new reference. With `despite_error`, one can come with an error code, and must be released too.
    Object {
        despite_error: bool,
    },
    /// SVM or USM of as many bytes as this parameter says. `Function::creates` says what frees it.
    Allocation {
        size: Partner,
    },
    /// A mapped part of this object: `size` bytes of a buffer, or with `None` a region of an image.
    Mapping {
        object: Partner,
        size: Option<Partner>,
    },
    FunctionAddress,
    /// Another pointer, which the caller does not free.
    Address,
    /// A pointer of which no source says more.
    Unknown,
}

impl Role {
    pub fn memory(&self) -> Option<&Memory> {
        if let Role::Memory(memory) = self { Some(memory) } else { None }
    }

    /// The parameter that gives its count, its capacity or its size.
    pub fn length(&self) -> Option<&Partner> {
        if let Role::Address(Address::Shared { size }) = self {
            return size.as_ref();
        }
        match &self.memory()?.extent {
            Extent::Counted(length) | Extent::Bytes(length) | Extent::KernelArgument(length) => Some(length),
            Extent::Listing { capacity, .. } => Some(capacity),
            Extent::Query { size, .. } | Extent::Setting { size, .. } => Some(size),
            _ => None,
        }
    }

    /// The parameter that takes the length of the whole value, if that is read in two calls.
    pub fn total(&self) -> Option<&Partner> {
        match &self.memory()?.extent {
            Extent::Listing { total, .. } | Extent::Query { total, .. } => Some(total),
            _ => None,
        }
    }
}
