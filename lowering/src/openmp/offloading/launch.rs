//! Launches the kernel of a `target` construct, or else calls its host copy.

use std::collections::HashSet;

use brogue::{Result, Type, Value};
use brogue_devices::descriptor::rank_of;
use brogue_devices::maps::entries::{Arrays, Entry, Lifetime, bits};
use brogue_devices::maps::partial;
use brogue_devices::{process, routines};
use brogue_dialects::llvm::{self, AtomicBinOp, AtomicOrdering};
use brogue_dialects::omp::{CaptureKind, MapInfoOp, MapType, TargetOp};

use super::mappers::Mappers;
use super::maps::{self, MapList};
use super::sections::{self, Section};
use super::{device_of, registration, target_task};
use crate::code::{Code, constant, operands};
use crate::openmp::cpu;
use crate::outline::{Launch, Parameter, host_copy, kernel_name, parameters};
use crate::recipe::unsupported;

/// The layout of the launch's arguments in which a kernel has a hidden first parameter.
const ARGUMENTS_VERSION: i64 = 3;
const WARNING: &str = "warning: no usable offload device was found, so target regions run on the host";

pub(super) fn lower(code: &mut Code, target: TargetOp, mappers: &Mappers) -> Result<()> {
    let mut list = MapList::new(mappers);
    let mut arguments = vec![code.zero(code.ptr)];
    let (mut passed, originals) = (HashSet::new(), mere_originals(code, target));
    for parameter in parameters(code, target)? {
        if let Parameter::Mapped(map) = parameter {
            passed.insert(map);
        }
        arguments.push(add_parameter(code, &mut list, target, parameter, &originals)?);
    }
    for map in maps::outermost(code, target.op(), target.map_vars(code))? {
        if !passed.contains(&map) {
            list.add(code, map)?;
        }
    }
    let (condition, device) = (target.if_expr(code), device_of(code, target.op()));
    let may_name_host = target.device(code).is_some_and(|number| constant(code, number).is_none_or(|known| known < 0));
    let (name, sizes) = (kernel_name(code, target), Launch::of(code, target));
    let function = host_copy(code, target)?;
    cpu::start_as_initial_thread(code, function)?;
    registration::list_kernel(code, function, &name);

    target_task::run(code, target.op(), &list.entries, |code| {
        let not_launched = code.int(Type::I1, 1);
        let runs_here = code.spill(not_launched);
        code.when_allowed(condition, |code| {
            let entries = partial::without_absent_members(code, device, &list.entries);
            let status = Arrays::with(code, &entries, Lifetime::Region, |code, arrays| {
                let (id, record) = (code.address_of(function.op()), launch_record(code, arrays, &sizes));
                code.ask(&routines::TARGET_KERNEL, operands![0, device, sizes.teams, sizes.threads, id, record])
            });
            let failed = code.differ(status, 0);
            code.store(failed, runs_here);
            code.when(failed, |code| {
                let may_name_host = code.int(Type::I1, may_name_host.into());
                code.call_support("__brogue_warn_of_fallback", &[device, may_name_host], warn_of_fallback);
            });
        });
        let runs_here = code.load(Type::I1, runs_here);
        code.when(runs_here, |code| code.call_function(function, &arguments));
    });
    Ok(())
}

/// Adds the entries of a kernel's parameter, and returns what the host copy takes for it.
fn add_parameter(
    code: &mut Code,
    list: &mut MapList,
    target: TargetOp,
    parameter: Parameter,
    originals: &HashSet<MapInfoOp>,
) -> Result<Value> {
    let own_copy = |code: &mut Code, address: Value, ty: Type| -> Result<Entry> {
        let size = code.i64(code.size_of(ty, target.op())?);
        Ok(Entry::new(address, address, size, bits::PRIVATE | bits::TO))
    };
    let mut entry = match parameter {
        Parameter::Mapped(map) if parameter.is_by_copy(code) => by_copy(code, map)?,
        Parameter::Mapped(map) if map.map_capture_type(code) == CaptureKind::ByCopy || originals.contains(&map) => {
            let section = Section::of(code, map, None)?;
            Entry::new(section.variable, section.begin(code), section.size, bits::PRIVATE | bits::TO)
        }
        Parameter::Mapped(map) => {
            let first = list.add(code, map)?;
            let Entry { base, bits, .. } = &mut list.entries[first];
            *bits |= bits::PARAMETER;
            return Ok(if *bits & bits::POINTEE == 0 { *base } else { code.load_pointer(*base) });
        }
        Parameter::DeviceAddress(map) if holds_device_address(code, map) => {
            own_copy(code, map.var_ptr(code), map.var_type(code))?
        }
        Parameter::DeviceAddress(map) => Entry::literal(code, map.var_ptr(code)),
        Parameter::Original { address, ty } => own_copy(code, address, ty)?,
        Parameter::Scalar(value) => Entry::literal(code, value),
    };
    entry.bits |= bits::PARAMETER;
    let argument = entry.base;
    list.entries.push(entry);
    Ok(argument)
}

/// Returns the maps that only serve firstprivate variables, whose values must be the host's even if the device has a
/// copy.
fn mere_originals(code: &Code, target: TargetOp) -> HashSet<MapInfoOp> {
    let items = target.map_vars(code).iter().zip(target.map_vars_arguments(code));
    let used: HashSet<Value> = items.filter(|(_, argument)| argument.is_used(code)).map(|(&entry, _)| entry).collect();
    let is_flat = |map: &MapInfoOp| {
        map.members(code).is_empty() && map.mapper_id(code).is_none() && map.var_ptr_ptr(code).is_none()
    };
    maps::private_originals(code, target).filter(is_flat).filter(|map| !used.contains(&map.entry(code))).collect()
}

/// Tells whether the variable is a pointer or a descriptor in the host's memory, whose target is on the device.
fn holds_device_address(code: &Code, map: MapInfoOp) -> bool {
    map.map_type(code).contains(MapType::IS_DEVICE_PTR) || rank_of(code, map.var_type(code)).is_some()
}

fn by_copy(code: &mut Code, map: MapInfoOp) -> Result<Entry> {
    let (ty, size) = (map.var_type(code), code.size_of(map.var_type(code), map.op())?);
    if size == 0 {
        let nothing = code.i64(0);
        return Ok(Entry::literal(code, nothing));
    }
    if size > 8 {
        return Err(unsupported(code, map.op(), format_args!("`capture(ByCopy)` of {}", ty.display(code))));
    }
    let same_size = code.integer_type(8 * size as u32);
    let mut address = map.var_ptr(code);
    if !sections::is_never_null(code, address) {
        // Flang captures an optional argument whether or not it is present.
        let (exists, zero) = (code.differ(address, 0), code.i64(0));
        let stand_in = code.spill(zero);
        address = code.select(exists, address, stand_in);
    }
    let value = code.load(same_size, address);
    let mut entry = Entry::literal(code, value);
    if map.map_type(code).contains(MapType::IMPLICIT) {
        entry.bits |= bits::IMPLICIT;
    }
    Ok(entry)
}

/// Returns the address of the launch's arguments, which are filled each time because the runtime changes them.
fn launch_record(code: &mut Code, arrays: &Arrays, sizes: &Launch) -> Value {
    let three = llvm::array_type(code, Type::I32, 3);
    let head = [code.int(Type::I32, ARGUMENTS_VERSION), code.convert(arrays.count, Type::I32)];
    let (teams, flags) = (code.max(sizes.teams, 0), code.i64(0));
    let (teams, threads) = (code.aggregate(three, &[teams]), code.aggregate(three, &[sizes.threads]));
    let tail = [sizes.trip_count, flags, teams, threads, sizes.shared_bytes];
    let record = code.structure(&[&head[..], &arrays.columns, &tail].concat());
    code.spill(record)
}

/// Warns, the first time that a region runs on the host although nobody asked for that.
fn warn_of_fallback(code: &mut Code, parameters: &[Value]) {
    let &[device, may_name_host] = parameters else { unreachable!("the function has two parameters") };
    let host = code.ask(&routines::GET_INITIAL_DEVICE, &[]);
    // With no device the host is number 0, which a program that asks for the first device never meant.
    let (is_host, has_devices) = (code.equal(device, host), code.differ(host, 0));
    let is_meant = code.or(has_devices, may_name_host);
    let is_chosen = code.and(is_host, is_meant);

    let [variable, disabled, unset] = ["OMP_TARGET_OFFLOAD", "disabled", ""].map(|text| code.string(text));
    let setting = code.ask(&routines::GETENV, operands![variable]);
    let is_set = code.differ(setting, 0);
    let setting = code.select(is_set, setting, unset);
    let order = code.ask(&routines::STRCASECMP, operands![setting, disabled]);
    let is_disabled = code.equal(order, 0);

    let is_wanted = code.or(is_chosen, is_disabled);
    let is_surprise = code.equal(is_wanted, 0);
    code.when(is_surprise, |code| {
        let (flag, one) = (code.common_global("__brogue_has_warned", Type::I32), code.int(Type::I32, 1));
        let has_warned = code.modify(AtomicBinOp::Xchg, flag, one, AtomicOrdering::Monotonic);
        let is_first = code.equal(has_warned, 0);
        code.when(is_first, |code| process::report(code, WARNING));
    });
}
