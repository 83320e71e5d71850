//! Makes every location unknown.

use crate::{Attribute, Block, Location, Pass};

/// Returns `--strip-debuginfo`. Diagnostics still show the text that an op was read from.
pub fn strip_debuginfo() -> Pass {
    Pass::new("strip-debuginfo", "Make the location of every op and block argument unknown", |cx, root| {
        let stripped = |location: Location| location.with_attribute(Attribute::UNKNOWN_LOCATION);
        for op in std::iter::once(root).chain(root.descendants(cx)) {
            op.set_location(cx, stripped(op.location(cx)));
            for block in op.regions(cx).iter().flat_map(|region| region.blocks(cx)).collect::<Vec<Block>>() {
                for index in 0..block.arguments(cx).len() {
                    block.set_argument_location(cx, index, stripped(block.argument_locations(cx)[index]));
                }
            }
        }
        Ok(())
    })
}
