//! The arguments that only images have, and the bytes that their pixels take.

use crate::api::{cl_image_desc, cl_image_format, cl_mem, cl_uint4};
use crate::call::Call;
use crate::extent::Rectangle;
use crate::query::{self, image_info, mem_info};
use crate::sealed::Sealed;
use crate::values::*;
use crate::{Contents, Error};

/// A position in an image: `[usize; 3]`, or `[usize; 4]` where the fourth element is a mipmap level.
#[diagnostic::on_unimplemented(
    message = "an image's origin is `[usize; 3]` or `[usize; 4]`, and not `{Self}`"
)]
pub trait ImageOrigin: Sealed {
    /// The driver reads four elements if the image is mipmapped, so there always are four.
    #[doc(hidden)]
    fn padded(self) -> [usize; 4];
}

impl<T, const N: usize> Sealed for [T; N] {}

impl ImageOrigin for [usize; 3] {
    #[inline]
    fn padded(self) -> [usize; 4] {
        [self[0], self[1], self[2], 0]
    }
}

impl ImageOrigin for [usize; 4] {
    #[inline]
    fn padded(self) -> [usize; 4] {
        self
    }
}

/// The color that fills an image.
///
/// It is `[i32; 4]` or `[u32; 4]` for a format of unnormalized integers, `f32` for `CL_DEPTH`, and otherwise `[f32; 4]`.
#[diagnostic::on_unimplemented(
    message = "a fill color is `[f32; 4]`, `[i32; 4]`, `[u32; 4]` or `f32`, and not `{Self}`"
)]
pub trait FillColor: Sealed {
    /// Only the image knows whether the driver reads 4 bytes or 16, so there always are 16.
    #[doc(hidden)]
    fn padded(self) -> cl_uint4;
}

impl Sealed for f32 {}
impl FillColor for f32 {
    #[inline]
    fn padded(self) -> cl_uint4 {
        bytemuck::cast([self, 0.0, 0.0, 0.0])
    }
}

macro_rules! colors {
    ($($channel:ty)*) => {$(
        impl FillColor for [$channel; 4] {
            #[inline]
            fn padded(self) -> cl_uint4 {
                bytemuck::cast(self)
            }
        }
    )*};
}
colors!(f32 i32 u32);

/// The bytes in a pixel, from the specification's tables of channel orders and channel data types.
#[inline]
#[allow(non_upper_case_globals)] // The names are C's.
fn pixel_size(format: &cl_image_format) -> Option<usize> {
    let channels = match format.image_channel_order {
        CL_R | CL_A | CL_DEPTH | CL_LUMINANCE | CL_INTENSITY => 1,
        CL_RG | CL_RA | CL_Rx => 2,
        CL_RGB | CL_RGx | CL_sRGB => 3,
        CL_RGBA | CL_ARGB | CL_BGRA | CL_ABGR | CL_RGBx | CL_sRGBA | CL_sBGRA | CL_sRGBx => 4,
        _ => return None,
    };
    Some(match format.image_channel_data_type {
        // These pack all channels into one number.
        CL_UNORM_SHORT_565 | CL_UNORM_SHORT_555 => 2,
        CL_UNORM_INT_101010 | CL_UNORM_INT_101010_2 | CL_UNORM_INT_2_101010_EXT => 4,

        CL_SNORM_INT8 | CL_UNORM_INT8 | CL_SIGNED_INT8 | CL_UNSIGNED_INT8 => channels,
        CL_SNORM_INT16 | CL_UNORM_INT16 | CL_SIGNED_INT16 | CL_UNSIGNED_INT16 | CL_HALF_FLOAT => 2 * channels,
        CL_UNORM_INT10X6_EXT | CL_UNORM_INT12X4_EXT | CL_UNORM_INT14X2_EXT => 2 * channels,
        CL_UNSIGNED_INT10X6_EXT | CL_UNSIGNED_INT12X4_EXT | CL_UNSIGNED_INT14X2_EXT => 2 * channels,
        CL_SIGNED_INT32 | CL_UNSIGNED_INT32 | CL_FLOAT => 4 * channels,
        _ => return None,
    })
}

/// The bytes that `host_ptr` must have, from the specification's table of required sizes. It saturates.
#[inline]
fn host_size(format: &cl_image_format, image: &cl_image_desc) -> Option<usize> {
    // A pitch of 0 means tightly packed. In case a driver accepts them, a pitch that is too small counts as that, and
    // a side of 0 as 1.
    let row = image.image_width.max(1).saturating_mul(pixel_size(format)?).max(image.image_row_pitch);
    let plane = row.saturating_mul(image.image_height.max(1));
    let slices = |size: usize, count: usize| size.max(image.image_slice_pitch).saturating_mul(count.max(1));
    Some(match image.image_type {
        CL_MEM_OBJECT_IMAGE1D | CL_MEM_OBJECT_IMAGE1D_BUFFER => row,
        CL_MEM_OBJECT_IMAGE1D_ARRAY => slices(row, image.image_array_size),
        CL_MEM_OBJECT_IMAGE2D => plane,
        CL_MEM_OBJECT_IMAGE2D_ARRAY => slices(plane, image.image_array_size),
        CL_MEM_OBJECT_IMAGE3D => slices(plane, image.image_depth),
        _ => return None,
    })
}

/// How far each element of an origin can reach. A limit that the driver does not give is `usize::MAX`.
///
/// The first element that the image's type does not use is the mipmap level.
///
/// # Safety
/// `image` must be alive.
#[inline]
unsafe fn limits(image: cl_mem) -> [usize; 3] {
    use image_info::{DEPTH, HEIGHT, Query, WIDTH};
    // SAFETY: the caller guarantees that the image is alive, and each result is a number.
    unsafe {
        let side =
            |query: Query<usize>| query.get(image).ok().filter(|&side| side != 0).unwrap_or(usize::MAX);
        let layers = || side(Query::new("CL_IMAGE_ARRAY_SIZE", CL_IMAGE_ARRAY_SIZE));
        let levels = Query::<u32>::new("CL_IMAGE_NUM_MIP_LEVELS", CL_IMAGE_NUM_MIP_LEVELS);
        let levels = || levels.get(image).unwrap_or(0).max(1) as usize;
        match mem_info::TYPE.get(image) {
            Ok(CL_MEM_OBJECT_IMAGE1D | CL_MEM_OBJECT_IMAGE1D_BUFFER) => [side(WIDTH), levels(), 1],
            Ok(CL_MEM_OBJECT_IMAGE1D_ARRAY) => [side(WIDTH), layers(), levels()],
            Ok(CL_MEM_OBJECT_IMAGE2D) => [side(WIDTH), side(HEIGHT), levels()],
            Ok(CL_MEM_OBJECT_IMAGE2D_ARRAY) => [side(WIDTH), side(HEIGHT), layers()],
            Ok(CL_MEM_OBJECT_IMAGE3D) => [side(WIDTH), side(HEIGHT), side(DEPTH)],
            _ => [usize::MAX; 3],
        }
    }
}

/// What the arguments of `clCreateImage2D` describe.
#[inline]
pub fn image_2d(image_width: usize, image_height: usize, image_row_pitch: usize) -> cl_image_desc {
    let image_type = CL_MEM_OBJECT_IMAGE2D;
    cl_image_desc { image_type, image_width, image_height, image_row_pitch, ..Default::default() }
}

/// What the arguments of `clCreateImage3D` describe.
#[inline]
pub fn image_3d(
    width: usize,
    height: usize,
    depth: usize,
    row_pitch: usize,
    slice_pitch: usize,
) -> cl_image_desc {
    cl_image_desc {
        image_type: CL_MEM_OBJECT_IMAGE3D,
        image_depth: depth,
        image_slice_pitch: slice_pitch,
        ..image_2d(width, height, row_pitch)
    }
}

impl Call {
    /// Refuses a slice that does not hold this region of an image at these pitches.
    ///
    /// # Safety
    /// `image` must be alive.
    #[inline]
    pub unsafe fn covers_pixels<T>(
        self,
        name: &str,
        data: *const [T],
        image: cl_mem,
        [width, height, depth]: [usize; 3],
        [row_pitch, slice_pitch]: [usize; 2],
    ) -> Result<(), Error> {
        // SAFETY: the caller guarantees that the image is alive.
        let (kind, pixel) = unsafe { (self.asked(mem_info::TYPE.get(image))?, self.pixel_size(image)?) };
        // In case a driver accepts a pitch that is too small, it counts as tightly packed.
        let width = width.saturating_mul(pixel);
        let mut row_pitch = row_pitch.max(width);
        if kind == CL_MEM_OBJECT_IMAGE1D_ARRAY {
            // Its second dimension counts layers, which are a slice apart.
            row_pitch = row_pitch.max(slice_pitch);
        }
        let slice_pitch = slice_pitch.max(row_pitch.saturating_mul(height));
        self.covers(
            name,
            data,
            Rectangle { origin: [0; 3], region: [width, height, depth], row_pitch, slice_pitch },
        )
    }

    /// Refuses a region that is empty or leaves its image.
    ///
    /// # Safety
    /// `image` must be alive.
    #[inline]
    pub unsafe fn pixels(
        self,
        name: &str,
        image: cl_mem,
        origin: [usize; 4],
        region: [usize; 3],
    ) -> Result<(), Error> {
        self.has_volume(region)?;
        // SAFETY: the caller guarantees that the image is alive.
        let limits = unsafe { limits(image) };
        let fits =
            |side: usize| origin[side].checked_add(region[side]).is_some_and(|end| end <= limits[side]);
        match (0..3).find(|&side| !fits(side)) {
            None => Ok(()),
            Some(side) => Err(self.refuse(format_args!(
                "`{name}` plus `region` leaves the image: at index {side} they are {} and {}, and the limit is {}",
                origin[side], region[side], limits[side]
            ))),
        }
    }

    /// Refuses an offset in a buffer from which this region of an image, tightly packed, would leave it.
    ///
    /// # Safety
    /// Both objects must be alive.
    #[inline]
    pub unsafe fn packed(
        self,
        name: &str,
        buffer: cl_mem,
        offset: usize,
        image: cl_mem,
        region: [usize; 3],
    ) -> Result<(), Error> {
        // SAFETY: the caller guarantees that the image is alive.
        match region.into_iter().try_fold(unsafe { self.pixel_size(image) }?, usize::checked_mul) {
            // SAFETY: the caller guarantees that the buffer is alive.
            Some(size) => unsafe { self.range(name, buffer, offset, size) },
            None => Err(self.refuse(format_args!("`region` has more bytes than a `usize` can count"))),
        }
    }

    /// # Safety
    /// `image` must be alive.
    #[inline]
    unsafe fn pixel_size(self, image: cl_mem) -> Result<usize, Error> {
        // SAFETY: the caller guarantees that the image is alive.
        match self.asked(unsafe { image_info::ELEMENT_SIZE.get(image) })? {
            0 => Err(self.refuse(format_args!(
                "the driver gives no size for this image's pixels, so `region` cannot be checked; call `api::{}`",
                self.0
            ))),
            size => Ok(size),
        }
    }

    /// Gives a query's failure as this function's, since the same argument would have failed there.
    #[inline]
    fn asked<T>(self, answer: Result<T, query::Error>) -> Result<T, Error> {
        answer.map_err(|error| {
            Error::in_function(self.0, error.code())
                .with_detail(format_args!("the image could not be queried: {error}"))
        })
    }

    /// Refuses a slice that is smaller than the new image.
    #[inline]
    pub fn covers_image(
        self,
        contents: Contents,
        format: Option<&cl_image_format>,
        image: Option<&cl_image_desc>,
    ) -> Result<(), Error> {
        if !contents.is_slice() {
            return Ok(());
        }
        let size = contents.size;
        match format.zip(image).and_then(|(format, image)| host_size(format, image)) {
            Some(needed) if needed <= size => Ok(()),
            Some(needed) => {
                Err(self.refuse(format_args!("`contents` has {size} bytes, but the image needs {needed}")))
            }
            None => Err(self.refuse(format_args!(
                "`contents` cannot be checked, since the size of this `image_format` or image type is unknown; \
                 correct those, or use `Contents::from_raw`"
            ))),
        }
    }
}
