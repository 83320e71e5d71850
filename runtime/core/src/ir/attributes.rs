//! An op's attributes: inherent ones in slots, and discardable ones in a dictionary.

use crate::{Attribute, Context, NamedAttribute, Op};

impl Op {
    /// Returns an inherent or discardable attribute.
    pub fn attribute(self, cx: &Context, name: impl AsRef<[u8]>) -> Option<Attribute> {
        let name = name.as_ref();
        match self.info(cx).slot_named(name) {
            Some(slot) => self.slot(cx, slot),
            None => self.unlisted_attribute(cx, name),
        }
    }

    /// Looks among the discardable attributes, and before that in the properties of an unregistered op.
    #[inline]
    pub(super) fn unlisted_attribute(self, cx: &Context, name: &[u8]) -> Option<Attribute> {
        let property = self.unregistered_properties(cx).and_then(|properties| properties.entry(cx, name));
        property.or_else(|| self.data(cx).discardable?.entry(cx, name))
    }

    /// Sets an inherent attribute, or a discardable one if the op defines none of that name.
    pub fn set_attribute(self, cx: &mut Context, name: impl AsRef<[u8]>, value: Attribute) {
        self.replace_attribute(cx, name.as_ref(), Some(value));
    }

    /// Removes an attribute, if the op has it.
    pub fn remove_attribute(self, cx: &mut Context, name: impl AsRef<[u8]>) {
        self.replace_attribute(cx, name.as_ref(), None);
    }

    /// Returns the attributes that its definition does not list, sorted by name.
    #[inline]
    pub fn discardable_attributes(self, cx: &Context) -> &[NamedAttribute] {
        self.data(cx).discardable.and_then(|dictionary| dictionary.as_dictionary(cx)).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn discardable_dictionary(self, cx: &Context) -> Option<Attribute> {
        self.data(cx).discardable
    }

    /// Returns the attributes that its definition lists and that are set, sorted by name.
    pub fn inherent_attributes(self, cx: &Context) -> impl Iterator<Item = NamedAttribute> {
        let (info, slots) = (self.info(cx), self.slots(cx));
        info.sorted_slots.iter().filter_map(move |&slot| {
            Some(NamedAttribute { name: info.slot_names[usize::from(slot)], value: slots[usize::from(slot)]? })
        })
    }

    /// Returns what an unregistered op holds between `<` and `>`.
    pub fn unregistered_properties(self, cx: &Context) -> Option<Attribute> {
        if self.is_registered(cx) { None } else { self.slot(cx, 0) }
    }

    #[doc(hidden)]
    #[inline(always)]
    pub fn slots(self, cx: &Context) -> &[Option<Attribute>] {
        &cx.ir.slots[self.data(cx).slots.range()]
    }

    #[doc(hidden)]
    #[inline(always)]
    pub fn slot(self, cx: &Context, slot: usize) -> Option<Attribute> {
        self.slots(cx)[slot]
    }

    #[doc(hidden)]
    #[inline]
    pub fn slot_or_default(self, cx: &Context, slot: usize) -> Option<Attribute> {
        self.slot(cx, slot).or_else(|| self.info(cx).defaults[slot])
    }

    #[doc(hidden)]
    pub fn set_slot(self, cx: &mut Context, slot: usize, value: Option<Attribute>) {
        assert!(slot < self.info(cx).slot_count(), "'{}' has no slot {slot}", self.name(cx));
        let index = self.data(cx).slots.start as usize + slot;
        value.into_iter().for_each(|attribute| cx.note_in_slot(attribute));
        self.keeping_symbols_indexed(cx, |cx| cx.ir.slots[index] = value);
    }

    fn replace_attribute(self, cx: &mut Context, name: &[u8], value: Option<Attribute>) {
        if let Some(slot) = self.info(cx).slot_named(name) {
            return self.set_slot(cx, slot, value);
        }
        let name = cx.identifier(name);
        let mut entries = self.discardable_attributes(cx).to_vec();
        entries.retain(|entry| entry.name != name);
        entries.extend(value.map(|value| NamedAttribute { name, value }));
        let dictionary = (!entries.is_empty()).then(|| cx.dictionary(entries));
        self.keeping_symbols_indexed(cx, |cx| self.data_mut(cx).discardable = dictionary);
    }
}
