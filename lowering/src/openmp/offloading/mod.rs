//! The host's side of offloading: calls of libomptarget that move data and launch kernels.

mod data;
mod launch;
mod mappers;
mod maps;
mod registration;
mod sections;
mod target_task;

use brogue::{Context, Op, Result, Type, Value};
use brogue_devices::routines;
use brogue_dialects::omp;

use self::mappers::Mappers;
pub use self::registration::embed_images;
pub(crate) use self::registration::{embed_images_apart, is_declared_anywhere, set_entries_apart};
use crate::code::Code;
use crate::outline::erase_unused_maps;

/// What a program writes for the host: `omp_initial_device`.
const INITIAL_DEVICE: i64 = -1;

/// Lowers the device constructs of a host module. Their tasks and host copies may still hold other constructs.
pub(super) fn lower_targets(cx: &mut Context, module: Op) -> Result<()> {
    let mappers = Mappers::define(cx, module)?;
    for op in super::constructs(cx, module).into_iter().rev() {
        if !op.is_erased(cx) && lower(&mut Code::before(cx, op), op, &mappers)? {
            op.erase(cx);
        }
    }
    erase_unused_maps(cx, module);
    registration::list_variables(&mut Code::in_module(cx, module))
}

/// Writes the code of `op` before it, and tells whether it is a device construct.
fn lower(code: &mut Code, op: Op, mappers: &Mappers) -> Result<bool> {
    if let Some(target) = op.cast(code) {
        launch::lower(code, target, mappers)?;
    } else if let Some(region) = op.cast(code) {
        data::lower_region(code, region, mappers)?;
    } else if [omp::TargetEnterDataOp::NAME, omp::TargetExitDataOp::NAME, omp::TargetUpdateOp::NAME]
        .contains(&op.name(code))
    {
        data::lower_motion(code, op, mappers)?;
    } else if let Some(allocation) = op.cast(code) {
        data::lower_allocation(code, allocation)?;
    } else if let Some(release) = op.cast(code) {
        data::lower_release(code, release);
    } else {
        return Ok(false);
    }
    Ok(true)
}

/// Returns libomptarget's number for the device that `op` names.
///
/// The default is looked up here and not left to the runtime, since it may change before the construct ends.
fn device_of(code: &mut Code, op: Op) -> Value {
    let named = omp::DeviceClause::of(code, op).and_then(|clause| clause.device(code));
    let device = named.unwrap_or_else(|| code.ask(&routines::GET_DEFAULT_DEVICE, &[]));
    let (device, host) = (code.wide(device), code.ask(&routines::GET_INITIAL_DEVICE, &[]));
    let (is_host, host) = (code.equal(device, INITIAL_DEVICE), code.convert(host, Type::I64));
    code.select(is_host, host, device)
}
