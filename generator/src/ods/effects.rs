//! Reads what an op does to memory.

use brogue_spec::{EffectKind, EffectSpec, Part, Traits};
use foldhash::HashSet;

use super::fields::records;
use super::marker::{is_standard_one, last_name};
use super::reader::Reader;
use super::signature::Signature;
use super::{ClauseUse, Offer, Owner, leak_str};
use crate::tablegen::Record;

impl<'a> Reader<'a> {
    /// Returns the op's effects, with the trait that says whether those are all.
    pub(super) fn effects(
        &mut self,
        traits: &[Record<'a>],
        signature: &Signature,
        clauses: &[ClauseUse],
        owner: Owner,
    ) -> (Vec<EffectSpec>, Traits) {
        let having = |name| traits.iter().copied().filter(move |&each| is_standard_one(each, name));
        let interfaces = || having("MemoryEffectOpInterface");
        let unplaced = interfaces().flat_map(|each| records(each, "effects")).map(|effect| (None, effect));
        let placed = signature.decorators.iter().map(|&(part, id)| (Some(part), self.current.records().get(id)));
        let effects: Vec<EffectSpec> = unplaced.chain(placed).filter_map(|(on, effect)| read(on, effect)).collect();

        // A clause speaks for its own arguments, and not for the op.
        let of_clauses: HashSet<Part> = clauses.iter().flat_map(|each| &each.parts).copied().collect();
        let is_listed = effects.iter().any(|effect| effect.on.is_none_or(|part| !of_clauses.contains(&part)))
            || interfaces().any(|each| each.list("effects").is_some());
        let is_in_code = interfaces().any(|each| each.is_a("DeclareInterfaceMethods"))
            || (!is_listed && interfaces().next().is_some());
        if is_in_code {
            self.offer(owner, Offer::Effects, "getEffects");
        }
        let is_decided =
            having("AlwaysSpeculatableImplTrait").chain(having("RecursivelySpeculatableImplTrait")).next().is_some();
        let is_stated = traits.iter().any(|each| each.string("meaning") == Some("speculatable"));
        if having("ConditionallySpeculatable").next().is_some() && !is_decided && !is_stated {
            self.offer(owner, Offer::Speculation, "getSpeculatability");
        }
        let is_known = !is_in_code && (is_listed || having("HasRecursiveMemoryEffects").next().is_some());
        (effects, if is_known { Traits::KNOWN_EFFECTS } else { Traits::NONE })
    }
}

/// Returns nothing for a decorator that is no effect on memory.
fn read(on: Option<Part>, effect: Record<'_>) -> Option<EffectSpec> {
    effect.is_a("MemoryEffect").then_some(())?;
    let kind = match last_name(effect.string("effect")?) {
        "Read" => EffectKind::Read,
        "Alloc" | "Allocate" => EffectKind::Allocate,
        "Free" => EffectKind::Free,
        // An effect of a dialect's own kind must at least not be dropped or moved.
        _ => EffectKind::Write,
    };
    let resource = effect.string("resource").map(last_name).filter(|&name| name != "DefaultResource");
    Some(EffectSpec { kind, on, resource: resource.map_or("", leak_str) })
}
