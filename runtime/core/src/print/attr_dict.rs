//! Prints an op's attributes as one sorted dictionary.

use brogue_spec::Traits;

use super::Printer;
use crate::{NamedAttribute, Op};

impl Printer<'_> {
    /// Prints ` {name = value, ...}` with the op's attributes but those named in `elided`, if any are left.
    pub fn print_attr_dict(&mut self, op: Op, elided: &[&str]) {
        self.print_attr_dict_without(op, " {", elided);
    }

    /// As [`Printer::print_attr_dict`], with ` attributes` before the dictionary.
    pub fn print_attr_dict_with_keyword(&mut self, op: Op, elided: &[&str]) {
        self.print_attr_dict_without(op, " attributes {", elided);
    }

    fn print_attr_dict_without(&mut self, op: Op, open: &str, elided: &[&str]) {
        let (cx, slots) = (self.cx, op.spec(self.cx).map_or(&[][..], |spec| spec.slots));
        let is_shown = |entry: &&NamedAttribute| !elided.iter().any(|name| entry.name.text(cx) == name);
        let discardable: Vec<NamedAttribute> = op.discardable_attributes(cx).iter().filter(is_shown).copied().collect();
        self.print_op_entries(
            op,
            (open, "}"),
            |slot| !elided.contains(&slots[slot].name),
            (false, false),
            &discardable,
        );
    }

    /// Prints the slots that are set and chosen, the operand and result segment sizes if asked, and `others`, all sorted by name.
    ///
    /// The brackets are printed only if something is between them.
    #[inline]
    pub(crate) fn print_op_entries(
        &mut self,
        op: Op,
        (open, close): (&str, &str),
        shows_slot: impl Fn(usize) -> bool,
        shows_segments: (bool, bool),
        others: &[NamedAttribute],
    ) {
        let (cx, info, slots) = (self.cx, op.info(self.cx), op.slots(self.cx));
        let mut segments: &[(&str, &[u32])] = &[];
        let both;
        if shows_segments != (false, false) && info.traits.has(Traits::OPERAND_SEGMENTS.with(Traits::RESULT_SEGMENTS)) {
            both = [("operandSegmentSizes", op.operand_segments(cx)), ("resultSegmentSizes", op.result_segments(cx))];
            let first = usize::from(!shows_segments.0 || both[0].1.is_empty());
            let end = 2 - usize::from(!shows_segments.1 || both[1].1.is_empty());
            segments = &both[first..end];
        }
        let mut list = List { open, is_open: false, segments, others };
        for &slot in &info.sorted_slots {
            let slot = usize::from(slot);
            if let Some(value) = slots[slot].filter(|_| shows_slot(slot)) {
                let name = info.slot_names[slot].text(cx);
                list.catch_up(self, Some(name));
                list.separate(self);
                self.print_entry(name, value);
            }
        }
        list.catch_up(self, None);
        if list.is_open {
            self.write(close);
        }
    }
}

/// A dictionary that is being printed, with the entries that wait for their turn among the slots.
struct List<'a> {
    open: &'a str,
    is_open: bool,
    segments: &'a [(&'a str, &'a [u32])],
    others: &'a [NamedAttribute],
}

impl List<'_> {
    #[inline]
    fn separate(&mut self, p: &mut Printer<'_>) {
        if std::mem::replace(&mut self.is_open, true) { p.write(", ") } else { p.write(self.open) }
    }

    /// Prints the waiting entries that come before `limit`, or all of them.
    #[inline]
    fn catch_up(&mut self, p: &mut Printer<'_>, limit: Option<&[u8]>) {
        while let Some((&(name, sizes), later)) = self.segments.split_first()
            && limit.is_none_or(|limit| name.as_bytes() < limit)
        {
            self.print_others(p, Some(name.as_bytes()));
            self.separate(p);
            p.write(name);
            p.write(" = array<i32: ");
            p.print_separated(sizes, |p, &size| p.print_number(size));
            p.write(">");
            self.segments = later;
        }
        self.print_others(p, limit);
    }

    #[inline]
    fn print_others(&mut self, p: &mut Printer<'_>, limit: Option<&[u8]>) {
        while let Some((entry, later)) = self.others.split_first()
            && limit.is_none_or(|limit| entry.name.text(p.cx) < limit)
        {
            self.separate(p);
            p.print_entry(entry.name.text(p.cx), entry.value);
            self.others = later;
        }
    }
}
