//! Has a GPU kernel run on libomptarget's host plugin, by a function that starts its lanes on `sim`.

use brogue::{Context, Mapping, Result, Type};
use brogue_devices::gpu::sim::{LAUNCH, THREAD};
use brogue_dialects::llvm::{FuncOp, Linkage, Visibility};

use crate::code::{Code, Record, name_of, operands};
use crate::outline::Plan;

/// The grid where no clause gives one. It is small, so that most loops go round more than once.
const DEFAULT_LANES: i64 = 8;
const DEFAULT_BLOCKS: i64 = 3;

/// Gives the kernel's name to a function that launches it. The host plugin passes no sizes, so they come from `plan`.
pub(super) fn add(cx: &mut Context, kernel: FuncOp, plan: &Plan) -> Result<()> {
    let name = name_of(cx, kernel.op());
    let code = &mut Code::before(cx, kernel.op());
    let new_name = code.fresh_name(&format!("{name}_lane"));
    kernel.set_sym_name(code, new_name.as_str());
    kernel.set_linkage(code, Linkage::Internal);
    kernel.set_visibility(code, Visibility::Default);

    let parameters = kernel.body(code).arguments(code).to_vec();
    let types: Vec<Type> = parameters.iter().map(|parameter| parameter.ty(code)).collect();
    let record = Record::of(code, &parameters, kernel.op())?;
    let (thread, ()) = code.function(THREAD, &[code.ptr], |code, arguments| {
        let values = record.load(code, arguments[0]);
        code.call_function(kernel, &values);
    });
    let (launcher, ()) = code.function(&name, &types, |code, values| {
        let mut known = Mapping::new();
        parameters.iter().zip(values).for_each(|(&parameter, &value)| known.insert(parameter, value));
        let sizes = plan.sizes(code, &mut known);
        let lanes = sizes.threads.unwrap_or_else(|| code.i64(DEFAULT_LANES));
        let blocks = sizes.teams.unwrap_or_else(|| code.i64(if plan.teams.is_some() { DEFAULT_BLOCKS } else { 1 }));
        let lanes = code.min(lanes, plan.most_lanes());
        let (lanes, blocks) = (code.max(lanes, 1), code.max(blocks, 1));
        let trips = sizes.trip_count.unwrap_or_else(|| code.i64(0));
        let (thread, arguments) = (code.address_of(thread.op()), code.buffer(record.size));
        record.store(code, values, arguments);
        code.call(&LAUNCH, operands![thread, arguments, blocks, lanes, trips]);
    });
    launcher.set_linkage(code, Linkage::WeakOdr);
    launcher.set_visibility(code, Visibility::Protected);
    Ok(())
}
