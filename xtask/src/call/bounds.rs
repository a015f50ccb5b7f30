//! The checks on the part of a buffer or an image that a command touches.

use super::wrapper::{Source, Wrapper};
use generator::model::Behavior;

/// They come last, since they need the sizes of the slices and the padded origins.
pub fn add(source: Source, wrapper: &mut Wrapper) {
    for behavior in source.behavior() {
        let check = match behavior {
            Behavior::Range { buffer, offset, size } => {
                format!("call.range({offset:?}, {}, {offset}, {size})?;", wrapper.handle(buffer))
            }
            Behavior::Block { buffer, origin, region, row_pitch, slice_pitch } => {
                let rectangle = rectangle(origin, region, row_pitch, slice_pitch);
                format!("call.block({origin:?}, {}, {rectangle})?;", wrapper.handle(buffer))
            }
            Behavior::Pixels { image, origin, region } => {
                format!("call.pixels({origin:?}, {}, {origin}, {region})?;", wrapper.handle(image))
            }
            Behavior::Packed { buffer, offset, image, region } => {
                let (buffer, image) = (wrapper.handle(buffer), wrapper.handle(image));
                format!("call.packed({offset:?}, {buffer}, {offset}, {image}, {region})?;")
            }
            _ => continue,
        };
        wrapper.conversions.push(check);
    }
}

pub fn rectangle(origin: &str, region: &str, row_pitch: &str, slice_pitch: &str) -> String {
    let fields =
        [("origin", origin), ("region", region), ("row_pitch", row_pitch), ("slice_pitch", slice_pitch)].map(
            |(field, value)| if field == value { field.to_owned() } else { format!("{field}: {value}") },
        );
    format!("Rectangle {{ {} }}", fields.join(", "))
}
