//! What a function, a type or a constant does, beyond what its signature and its parameters' roles say.

use super::parameters::Partner;

#[derive(Clone, PartialEq)]
pub enum Behavior {
    /// The command touches these bytes of a buffer.
    Range { buffer: Partner, offset: Partner, size: Partner },
    /// The command touches this rectangle of a buffer's bytes. A pitch of 0 means tightly packed.
    Block { buffer: Partner, origin: Partner, region: Partner, row_pitch: Partner, slice_pitch: Partner },
    /// The command touches these pixels of an image.
    Pixels { image: Partner, origin: Partner, region: Partner },
    /// The command touches a buffer from `offset` on, for as many bytes as this region of the image has.
    Packed { buffer: Partner, offset: Partner, image: Partner, region: Partner },

    /// The function aligns its allocation as this parameter asks, and for 0 to the device's largest type.
    AlignsTo(Partner),
    /// The function sets the kernel argument whose index is this parameter.
    SetsArgument(Partner),
    /// The function fails if nothing has the name that this parameter gives.
    LooksUp(Partner),
    /// The function has the driver find its devices, as a listing of them does.
    FindsDevices,
    /// Either side of the function's copy can be memory that the host cannot reach.
    CopiesDeviceMemory,
    /// The function's data is one of OpenCL's structs.
    TakesStruct,

    /// The command reads the contents of this memory object.
    Reads(Partner),
    /// The command writes the contents of this memory object.
    Writes(Partner),
    /// The command runs a kernel with the arguments that it has now.
    Launches,
    /// The function records such a command in a command buffer.
    RecordsLaunch,
    /// The command runs a command buffer.
    Replays,
    /// The command or event can last until the host or another API lets it end.
    WaitsOutside,
    /// The function's objects need not be of one context.
    CrossesContexts,
    /// The new memory object's storage is the driver's own, unless its flags, its properties or its parent say otherwise.
    Allocates,
    /// The function's listing takes an array with a capacity of 0, since there may be nothing to list.
    MayListNothing,
    /// The function gives a driver's or a device's own functions, which bypass the loader whatever their names.
    GivesOwnFunctions,

    /// The handle is that of a platform. A loader that has none says so by a code or by a count of 0.
    Platform,
    /// The handle is that of a device. A listing that finds none fails with `CL_DEVICE_NOT_FOUND`.
    Device,
    /// A kernel can take the handle as an argument.
    KernelArgument,
    /// The type is a mask for which no bit is defined yet, so that it has no group.
    EmptyMask,
    /// The key's list of values ends in -1, since 0 is a valid value.
    EndsInMinusOne,
}
