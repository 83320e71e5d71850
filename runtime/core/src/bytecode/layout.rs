//! The order in which an op's properties are stored, which follows from its definition.

use std::ops::Range;

use brogue_spec::{Slot, Traits};

use super::format::version;
use crate::hooks::Properties;
use crate::registry::OpInfo;

#[derive(Clone, Copy)]
pub(super) enum Side {
    Operands,
    Results,
}

/// One stored property.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Attribute(usize),
    OptionalAttribute(usize),
    Plain(usize, &'static Slot),
    /// With the number of groups.
    Segments(Side, usize),
    SegmentsAttribute(Side),
}

/// How the properties of the ops of one name are stored.
#[derive(Clone)]
pub(super) enum Layout {
    /// It has none, or keeps them among its attributes.
    Nothing,
    /// As one attribute, because the op has no definition.
    Unregistered,
    /// As this run of a list of parts.
    Parts(Range<usize>),
    Hook(Properties),
    MissingHook,
}

impl Layout {
    /// Works out a layout, and adds its parts to `parts`.
    pub(super) fn of(info: &OpInfo, version: u64, parts: &mut Vec<Part>) -> Self {
        let Some(spec) = info.spec else { return Self::Unregistered };
        if spec.traits.has(Traits::OWN_ENCODING) {
            return info.hooks.properties.map_or(Self::MissingHook, Self::Hook);
        }
        if spec.traits.has(Traits::NO_PROPERTIES) {
            return Self::Nothing;
        }
        let start = parts.len();
        let by_name = info.sorted_slots.iter().map(|&index| (usize::from(index), &spec.slots[usize::from(index)]));
        let attributes = by_name.filter(|(_, slot)| !slot.is_property);
        parts.extend(attributes.clone().map(|(index, slot)| match slot.optional || slot.default.is_some() {
            true => Part::OptionalAttribute(index),
            false => Part::Attribute(index),
        }));
        let properties = spec.slots.iter().enumerate().filter(|(_, slot)| slot.is_property);
        parts.extend(properties.map(|(index, slot)| match slot.is_encoded_as_attribute {
            true => Part::Attribute(index),
            false => Part::Plain(index, slot),
        }));
        let (operands, results) = info.segment_counts();
        let sides =
            [(Side::Operands, operands, "operand_segment_sizes"), (Side::Results, results, "result_segment_sizes")];
        for (earlier, (side, groups, old_name)) in sides.into_iter().filter(|side| side.1 > 0).enumerate() {
            if version >= version::PLAIN_SEGMENTS {
                parts.push(Part::Segments(side, groups));
            } else {
                let before = attributes.clone().filter(|(_, slot)| slot.name < old_name).count();
                parts.insert(start + earlier + before, Part::SegmentsAttribute(side));
            }
        }
        if parts.len() == start { Self::Nothing } else { Self::Parts(start..parts.len()) }
    }
}

/// Says why an op with [`Layout::MissingHook`] is refused.
pub(super) const NEEDS_HOOK: &str = "has its own encoding of properties, and no `brogue::hook::Properties` for it";
