//! Lowers the constructs that move data, and those that allocate it on a device.

use std::collections::HashMap;

use brogue::{Op, Result, Type, Value};
use brogue_devices::maps::entries::{Arrays, Entry, Lifetime, bits};
use brogue_devices::maps::updates;
use brogue_devices::routines;
use brogue_dialects::omp::{self, MapInfoOp, TargetAllocMemOp, TargetDataOp, TargetFreeMemOp};

use super::mappers::Mappers;
use super::maps::{self, MapList};
use super::sections::Section;
use super::{device_of, target_task};
use crate::code::{Code, operands};
use crate::recipe::{check_clauses, unsupported};

/// Lowers `target enter data`, `target exit data` or `target update`.
pub(super) fn lower_motion(code: &mut Code, op: Op, mappers: &Mappers) -> Result<()> {
    check_clauses(code, op, &["depend", "device", "if", "map", "nowait"])?;
    let variables = omp::MapClause::of(code, op).map_or(Vec::new(), |clause| clause.map_vars(code).to_vec());
    let condition = omp::IfClause::of(code, op).and_then(|clause| clause.if_expr(code));
    let mut list = MapList::new(mappers);
    list.add_all(code, op, &variables)?;
    let device = device_of(code, op);
    target_task::run(code, op, &list.entries, |code| {
        code.when_allowed(condition, |code| {
            if op.is::<omp::TargetUpdateOp>(code) {
                return updates::write(code, device, &list.entries);
            }
            let routine =
                if op.is::<omp::TargetEnterDataOp>(code) { &routines::DATA_BEGIN } else { &routines::DATA_END };
            Arrays::pass(code, routine, device, &list.entries, Lifetime::Open);
        });
    });
    Ok(())
}

/// Lowers `target data`.
pub(super) fn lower_region(code: &mut Code, op: TargetDataOp, mappers: &Mappers) -> Result<()> {
    check_clauses(code, op.op(), &["device", "if", "map", "use_device_addr", "use_device_ptr"])?;
    let (mut list, variables) = (MapList::new(mappers), op.map_vars(code).to_vec());
    list.add_all(code, op.op(), &variables)?;
    let mapped = list.entries.len();

    let mut lookups = Vec::new();
    for (variables, is_pointer) in
        [(op.use_device_addr_vars(code).to_vec(), false), (op.use_device_ptr_vars(code).to_vec(), true)]
    {
        for map in maps::outermost(code, op.op(), &variables)? {
            lookups.push(Lookup::new(code, map, is_pointer)?);
        }
    }
    for lookup in &lookups {
        let begin = lookup.section.begin(code);
        // As a member, it adds no reference.
        let bits = bits::RETURN | bits::member_of(list.entries.len());
        list.entries.push(Entry::new(begin, begin, code.i64(0), bits));
    }

    let (condition, device) = (op.if_expr(code), device_of(code, op.op()));
    let answers: Vec<Value> = list.entries[mapped..].iter().map(|entry| code.spill(entry.base)).collect();
    code.when_allowed(condition, |code| {
        Arrays::with(code, &list.entries, Lifetime::Region, |code, arrays| {
            arrays.call(code, &routines::DATA_BEGIN, device);
            for (&answer, position) in answers.iter().zip(mapped..) {
                let found = arrays.base(code, position);
                code.store(found, answer);
            }
        });
    });
    let mut addresses = HashMap::new();
    for (lookup, answer) in lookups.into_iter().zip(answers) {
        let found = code.load_pointer(answer);
        lookup.bind(code, found, &mut addresses)?;
    }
    let variables = [op.use_device_addr_vars(code), op.use_device_ptr_vars(code)].concat();
    let address_of = |variable: &Value| {
        addresses.get(variable).copied().ok_or_else(|| unsupported(code, op.op(), "a member with no device address"))
    };
    let arguments = variables.iter().map(address_of).collect::<Result<Vec<Value>>>()?;
    code.inline(op.body(code), &arguments);

    // `present` is a demand on entry, and the region may delete the storage.
    list.entries.truncate(mapped);
    list.entries.iter_mut().for_each(|entry| entry.bits &= !bits::PRESENT);
    if mapped > 0 {
        code.when_allowed(condition, |code| {
            Arrays::pass(code, &routines::DATA_END, device, &list.entries, Lifetime::Region)
        });
    }
    Ok(())
}

/// An item of `use_device_addr` or `use_device_ptr`.
struct Lookup {
    /// The variable that starts with a pointer to the section. The region gets a copy with the device's pointer.
    holder: Option<MapInfoOp>,
    /// The entry that names the section itself.
    storage: Option<MapInfoOp>,
    section: Section,
}

impl Lookup {
    fn new(code: &mut Code, map: MapInfoOp, is_pointer: bool) -> Result<Self> {
        let members = maps::members(code, map)?;
        match &members[..] {
            [] if is_pointer => {
                let (variable, zero) = (code.load_pointer(map.var_ptr(code)), code.i64(0));
                Ok(Self {
                    holder: Some(map),
                    storage: None,
                    section: Section { variable, offset: zero, size: zero, axes: Vec::new() },
                })
            }
            [] => Ok(Self { holder: None, storage: Some(map), section: Section::of(code, map, None)? }),
            [data] if data.is_held_by_whole(code) && !map.partial_map(code) => Ok(Self {
                holder: Some(map),
                storage: Some(data.map),
                section: Section::of(code, data.map, Some(map))?,
            }),
            _ => Err(unsupported(code, map.op(), "`members` whose device addresses are asked for")),
        }
    }

    /// Notes in `addresses` what the region uses for each entry, where `found` is the device's address of the section.
    fn bind(self, code: &mut Code, found: Value, addresses: &mut HashMap<Value, Value>) -> Result<()> {
        let zero = code.i64(0);
        let back = code.sub(zero, self.section.offset);
        let (image, is_mapped) = (code.offset(found, back), code.differ(found, 0));
        // What is not mapped keeps its address (5.4.10).
        let address = code.select(is_mapped, image, self.section.variable);
        if let Some(storage) = self.storage {
            addresses.insert(storage.entry(code), address);
        }
        if let Some(holder) = self.holder {
            let size = code.size_of(holder.var_type(code), holder.op())?;
            let copy = code.buffer(size.max(8));
            code.copy_bytes(copy, holder.var_ptr(code), size);
            code.store(address, copy);
            addresses.insert(holder.entry(code), copy);
        }
        Ok(())
    }
}

pub(super) fn lower_allocation(code: &mut Code, op: TargetAllocMemOp) -> Result<()> {
    check_clauses(code, op.op(), &["device", "in_type", "uniq_name", "bindc_name", "typeparams"])?;
    let element = code.i64(code.size_of(op.in_type(code), op.op())?);
    let size = op.typeparams(code).to_vec().into_iter().fold(element, |size, length| code.mul(size, length));
    let pointer = code.ask(&routines::TARGET_ALLOC, operands![size, op.device(code)]);
    let address = code.pointer_to_int(pointer, Type::I64);
    op.address(code).replace_uses(code, address);
    Ok(())
}

pub(super) fn lower_release(code: &mut Code, op: TargetFreeMemOp) {
    let pointer = code.int_to_pointer(op.address(code), code.ptr);
    code.call(&routines::TARGET_FREE, operands![pointer, op.device(code)]);
}
