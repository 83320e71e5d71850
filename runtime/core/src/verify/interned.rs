//! Refuses IR that holds a type or an attribute which would not read back.
//!
//! Each is checked once, at the first verification after it was made. Only if one is faulty is the IR searched for it.

use brogue_support::with_stack;
use foldhash::HashMap;

use crate::builtin::validity;
use crate::{Attribute, Context, Held, Op, Result};

impl Context {
    /// Checks what has been interned since the last time, and returns the oldest that is faulty.
    #[inline]
    pub(crate) fn check_interned(&mut self) -> Option<Held> {
        let mut faulty = None;
        while let Some(item) = self.store.next_unchecked() {
            let verdict = match item {
                Held::Type(ty) => validity::of_type(self, ty),
                Held::Attribute(attribute) => validity::of_attribute(self, attribute),
            };
            if let Err(fault) = verdict {
                self.store.faults.insert(item, fault);
                faulty = Some(item);
            }
        }
        faulty
    }
}

pub(super) fn check(cx: &mut Context, root: Op) -> Result<()> {
    cx.check_interned();
    if cx.store.faults.is_empty() {
        return Ok(());
    }
    let (cx, mut known) = (&*cx, HashMap::default());
    for op in std::iter::once(root).chain(root.nested_ops(cx)) {
        let arguments =
            op.regions(cx).iter().flat_map(|region| region.blocks(cx)).flat_map(|block| block.arguments(cx));
        let types = op.results(cx).iter().chain(arguments).map(|value| Held::Type(value.ty(cx)));
        let named = op.discardable_attributes(cx).iter().map(|entry| Some(entry.value));
        let attributes = op.slots(cx).iter().copied().chain(named).chain([op.location(cx).attribute()]).flatten();
        let mut held = types.chain(attributes.map(|attribute: Attribute| Held::Attribute(attribute)));
        if let Some((faulty, fault)) = held.find_map(|item| fault_in(cx, item, &mut known)) {
            let noun = if matches!(faulty, Held::Type(_)) { "type" } else { "attribute" };
            return Err(op.error(cx, format_args!("holds an invalid {noun}: {fault}")));
        }
    }
    Ok(())
}

type Fault<'c> = Option<(Held, &'c str)>;

fn fault_in<'c>(cx: &'c Context, item: Held, known: &mut HashMap<Held, Fault<'c>>) -> Fault<'c> {
    if let Some(&fault) = known.get(&item) {
        return fault;
    }
    // A type's body may hold the type.
    known.insert(item, None);
    let own = cx.store.faults.get(&item).map(|fault| (item, fault.as_str()));
    let fault = own.or_else(|| item.parts(cx).into_iter().find_map(|part| with_stack(|| fault_in(cx, part, known))));
    known.insert(item, fault);
    fault
}
