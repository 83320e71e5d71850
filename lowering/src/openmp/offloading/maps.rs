//! Turns an `omp.map.info` and its members into map entries.
//!
//! A variable with members or a mapper takes several. The first only holds the storage and its reference count, and
//! the others are its members, which copy parts of it or attach pointers in it.

use std::collections::{HashMap, HashSet};

use brogue::{Attribute, Context, Op, Result, Type, Value};
use brogue_devices::maps::entries::{Entry, bits};
use brogue_devices::symbols::global_behind;
use brogue_dialects::llvm;
use brogue_dialects::omp::{MapInfoOp, MapType, TargetOp};

use super::mappers::Mappers;
use super::registration;
use super::sections::Section;
use crate::code::Code;
use crate::outline::{MAYBE_DECLARED, declared_variable, shares_memory};
use crate::recipe::unsupported;

const POINTER_SIZE: i64 = 8;
/// The bits that are about whether storage exists, and not about what it holds.
const STORAGE_BITS: i64 = bits::DELETE | bits::IMPLICIT | bits::PRESENT | bits::HOLD;

/// A field of a mapped variable, or what a pointer in it points to.
pub(super) struct Member {
    pub(super) map: MapInfoOp,
    /// The field numbers that lead to it. A pointee has those of its pointer.
    path: Vec<i64>,
}

/// The entries of one call of the runtime.
pub(super) struct MapList<'m> {
    pub(super) entries: Vec<Entry>,
    mappers: &'m Mappers,
}

impl<'m> MapList<'m> {
    pub(super) fn new(mappers: &'m Mappers) -> Self {
        Self { entries: Vec::new(), mappers }
    }

    /// Adds the entries of a variable, which are computed at the cursor. Returns the position of the first.
    pub(super) fn add(&mut self, code: &mut Code, map: MapInfoOp) -> Result<usize> {
        let (first, members) = (self.entries.len(), members(code, map)?);
        let mut whole = self.entry(code, map, None)?;
        if members.is_empty() {
            self.push(whole, None);
        } else {
            let name = whole.name.clone();
            let (mut parts, paths) = (Vec::new(), Paths::of(code, &members));
            // Flang calls an implicit map partial when it adds the allocatable components, yet it is of the whole.
            let is_partial = map.partial_map(code) && whole.bits & bits::IMPLICIT == 0;
            if !is_partial {
                let contents = Entry { bits: whole.bits & !bits::POINTEE, ..whole.clone() };
                parts.push(without_attached_pointer(code, contents, &[], &paths));
            }
            let mut inside = Vec::new();
            for member in &members {
                let holder = if member.is_held_by_whole(code) { Some(map) } else { paths.holder_of(code, member) };
                let entry = self.entry(code, member.map, holder)?;
                if !paths.is_behind_pointer(member) {
                    let is_pointee = member.is_pointee(code);
                    inside.push(if is_pointee {
                        (entry.base, code.i64(POINTER_SIZE))
                    } else {
                        (entry.begin, entry.size)
                    });
                }
                let entry = without_attached_pointer(code, entry, &member.path, &paths);
                parts.push(if entry.name.is_empty() { Entry { name: name.clone(), ..entry } } else { entry });
            }
            if is_partial {
                (whole.begin, whole.size) = span(code, whole.base, &inside);
            }
            let sharing = parts.iter().filter(|part| part.bits & bits::POINTEE == 0);
            let lifetime = sharing.fold(0, |all, part| all | part.bits) & (bits::HOLD | bits::PRESENT);
            whole.bits = whole.bits & (STORAGE_BITS | bits::POINTEE) | lifetime;
            self.entries.push(Entry { mapper: None, axes: Vec::new(), ..whole });
            for part in parts {
                self.push(part, Some(first));
            }
        }
        if self.entries.len() > first + 1 {
            // Under unified memory this hint would copy a descriptor, and libomptarget attaches no host data to a copy.
            self.entries[first..].iter_mut().for_each(|entry| entry.bits &= !bits::CLOSE);
        }
        if let Some(variable) = declared_variable(code, map).filter(|variable| variable.is_link) {
            self.entries[first].base = registration::link_pointer(code, &variable);
            self.entries[first].bits |= bits::POINTEE;
        }
        let global = global_behind(code, map.var_ptr(code));
        if let Some(global) = global.filter(|global| global.attribute(code, MAYBE_DECLARED).is_some()) {
            self.entries.push(registration::attach_if_linked(code, global, self.entries[first].begin));
        }
        Ok(first)
    }

    /// Adds every variable of a `map` clause.
    pub(super) fn add_all(&mut self, code: &mut Code, user: Op, variables: &[Value]) -> Result<()> {
        outermost(code, user, variables)?.into_iter().try_for_each(|map| self.add(code, map).map(drop))
    }

    /// Adds an entry, after one for its storage if a mapper will replace it.
    fn push(&mut self, mut entry: Entry, mut parent: Option<usize>) {
        let member_bits = |parent: Option<usize>| parent.map_or(0, bits::member_of);
        if entry.mapper.is_some() && (parent.is_none() || entry.bits & bits::POINTEE != 0) {
            let bits = entry.bits & (STORAGE_BITS | bits::POINTEE) | member_bits(parent);
            parent = Some(self.entries.len());
            self.entries.push(Entry { bits, mapper: None, axes: Vec::new(), ..entry.clone() });
            entry.bits &= !bits::POINTEE;
        }
        entry.bits |= member_bits(parent);
        self.entries.push(entry);
    }

    fn entry(&self, code: &mut Code, map: MapInfoOp, holder: Option<MapInfoOp>) -> Result<Entry> {
        let section = Section::of(code, map, holder)?;
        let pointer = map.var_ptr_ptr(code);
        let bits = runtime_bits(code, map)? | pointer.map_or(0, |_| bits::POINTEE);
        let begin = if pointer.is_some() { section.begin_of_pointee(code) } else { section.begin(code) };
        Ok(Entry {
            is_unified: shares_memory(code, code.module),
            variable: section.variable,
            mapper: self.mappers.of(code, map)?,
            name: map.name(code).map(ToString::to_string).unwrap_or_default(),
            axes: section.axes.clone(),
            ..Entry::new(pointer.unwrap_or(section.variable), begin, section.size, bits)
        })
    }
}

impl Member {
    pub(super) fn is_pointee(&self, cx: &Context) -> bool {
        self.map.var_ptr_ptr(cx).is_some()
    }

    /// Tells whether the first field of the whole variable points to it.
    pub(super) fn is_held_by_whole(&self, cx: &Context) -> bool {
        self.is_pointee(cx) && self.path == [0]
    }
}

/// The members of one variable, by their paths.
struct Paths<'m> {
    fields: HashMap<&'m [i64], MapInfoOp>,
    pointees: HashSet<&'m [i64]>,
}

impl<'m> Paths<'m> {
    fn of(cx: &Context, members: &'m [Member]) -> Self {
        let (pointees, fields): (Vec<&Member>, Vec<&Member>) = members.iter().partition(|own| own.is_pointee(cx));
        Self {
            fields: fields.into_iter().rev().map(|field| (&field.path[..], field.map)).collect(),
            pointees: pointees.into_iter().map(|pointee| &pointee.path[..]).collect(),
        }
    }

    /// Returns the member that is a struct whose first field points to `member`.
    fn holder_of(&self, cx: &Context, member: &Member) -> Option<MapInfoOp> {
        self.fields.get(member.path.strip_suffix(&[0]).filter(|_| member.is_pointee(cx))?).copied()
    }

    fn is_behind_pointer(&self, member: &Member) -> bool {
        (0..member.path.len()).any(|length| self.pointees.contains(&member.path[..length]))
    }
}

/// Returns the op of each item of a clause of `user`.
pub(super) fn map_ops(cx: &Context, user: Op, variables: &[Value]) -> Result<Vec<MapInfoOp>> {
    let map_op = |variable: &Value| {
        let map = variable.defining_op(cx).and_then(|op| op.cast::<MapInfoOp>(cx));
        map.filter(|map| llvm::is_pointer(cx, map.var_ptr(cx).ty(cx)))
            .ok_or_else(|| unsupported(cx, user, "a map entry that is no `omp.map.info` of an `!llvm.ptr`"))
    };
    variables.iter().map(map_op).collect()
}

/// Returns the items of a clause that are not members of other items.
pub(super) fn outermost(cx: &Context, user: Op, variables: &[Value]) -> Result<Vec<MapInfoOp>> {
    let mut maps = map_ops(cx, user, variables)?;
    let members: HashSet<Value> = maps.iter().flat_map(|map| map.members(cx)).copied().collect();
    maps.retain(|map| !members.contains(&map.entry(cx)));
    Ok(maps)
}

/// Returns the items of `map` from which the private variables of `target` take their shapes or first values.
pub(super) fn private_originals(cx: &Context, target: TargetOp) -> impl Iterator<Item = MapInfoOp> {
    let positions = target.private_maps(cx).unwrap_or_default();
    let map_at = move |position| target.map_vars(cx).get(usize::try_from(position).ok()?)?.defining_op(cx)?.cast(cx);
    positions.into_iter().filter_map(map_at)
}

/// Returns the members of `map`, each after those that it is reached through.
pub(super) fn members(cx: &Context, map: MapInfoOp) -> Result<Vec<Member>> {
    let (maps, paths) = (map_ops(cx, map.op(), map.members(cx))?, map.members_index(cx).unwrap_or_default());
    if maps.len() != paths.len() || maps.iter().any(|member| !member.members(cx).is_empty()) {
        return Err(unsupported(cx, map.op(), "`members` that lack a path or have members of their own"));
    }
    let numbers =
        |path: &Attribute| path.as_array(cx).unwrap_or_default().iter().filter_map(|n| n.as_i64(cx)).collect();
    let mut members: Vec<Member> =
        maps.into_iter().zip(paths).map(|(map, path)| Member { map, path: numbers(path) }).collect();
    members.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(members)
}

/// Leaves the pointer out of a descriptor, because a copy must not replace the address that the runtime attached.
///
/// The rest never comes back. A device cannot change it, and the runtime would undo the host's pointer assignments.
fn without_attached_pointer(code: &mut Code, entry: Entry, path: &[i64], paths: &Paths) -> Entry {
    let is_attached = paths.pointees.contains(&[path, &[0]].concat()[..]);
    if entry.bits & bits::POINTEE != 0 || entry.mapper.is_some() || !is_attached {
        return entry;
    }
    let rest = code.sub(entry.size, POINTER_SIZE);
    let (begin, size) = (code.offset(entry.begin, POINTER_SIZE), code.max(rest, 0));
    Entry { begin, size, bits: entry.bits & !bits::FROM, is_shape: true, ..entry }
}

/// Returns the first address and the size of the least storage that holds all `parts` of the variable at `base`.
fn span(code: &mut Code, base: Value, parts: &[(Value, Value)]) -> (Value, Value) {
    let origin = code.pointer_to_int(base, Type::I64);
    let (mut low, mut high) = (code.i64(i64::MAX), code.i64(0));
    for &(begin, size) in parts {
        let begin = code.pointer_to_int(begin, Type::I64);
        let start = code.sub(begin, origin);
        let end = code.add(start, size);
        (low, high) = (code.min(start, low), code.max(end, high));
    }
    (code.offset(base, low), code.sub(high, low))
}

fn runtime_bits(cx: &Context, map: MapInfoOp) -> Result<i64> {
    const KNOWN: [(MapType, i64); 12] = [
        (MapType::STORAGE, 0),
        (MapType::TO, bits::TO),
        (MapType::FROM, bits::FROM),
        (MapType::ALWAYS, bits::ALWAYS),
        (MapType::DELETE, bits::DELETE),
        (MapType::PRIVATE, bits::PRIVATE),
        (MapType::LITERAL, bits::LITERAL),
        (MapType::IMPLICIT, bits::IMPLICIT),
        (MapType::CLOSE, bits::CLOSE),
        (MapType::PRESENT, bits::PRESENT),
        (MapType::OMPX_HOLD, bits::HOLD),
        // A pointee is attached whenever it is mapped.
        (MapType::ATTACH_AUTO, 0),
    ];
    let given = map.map_type(cx);
    let found = KNOWN.into_iter().filter(|&(flag, _)| given.contains(flag));
    let (known, bits) = found.fold((MapType::NONE, 0), |(flags, bits), (flag, bit)| (flags | flag, bits | bit));
    if known != given {
        return Err(unsupported(cx, map.op(), format_args!("the map type `{given}`")));
    }
    Ok(bits)
}
