//! Turns a target region into a function.

use std::cell::OnceCell;
use std::hash::{DefaultHasher, Hash, Hasher};

use brogue::{Attribute, Context, InsertPoint, Mapping, Op, Region, Result, Type, Value};
use brogue_devices::symbols::{KERNEL, is_kernel};
use brogue_dialects::llvm::{self, FuncOp, Linkage, Visibility};
use brogue_dialects::omp::{self, CaptureKind, MapInfoOp, TargetOp, TeamsOp};

use super::parameters::{bind, parameters};
use super::plan::{MAX_CASTS, is_computable};
use crate::code::{Code, constant, name_of, only_reads, root_of, written_address};
use crate::recipe::{check_clauses, check_module, unsupported};

/// Checks `module`, and names the kernel of each target region, unless that is done. Returns them all.
pub(crate) fn name_kernels(cx: &mut Context, module: Op) -> Result<Vec<TargetOp>> {
    check_module(cx, module)?;
    let targets: Vec<TargetOp> = module.nested_ops(cx).filter_map(|op| op.cast(cx)).collect();
    let file = OnceCell::new();
    for (number, &target) in targets.iter().enumerate() {
        let function = check(cx, module, target)?;
        if target.attribute(cx, KERNEL).and_then(|name| name.as_string(cx)).is_none() {
            keep_to_one_team(cx, target)?;
            let own = name_of(cx, function.op());
            // ptxas takes no punctuation in a name.
            let mut stem = own.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
            if stem != own || function.linkage(cx) != Linkage::External {
                stem = format!("{:016x}_{stem}", file.get_or_init(|| fingerprint(cx, module)));
            }
            let name = Code::in_module(cx, module).fresh_name(&format!("__omp_offloading_{stem}_{number}"));
            let name = cx.string_attr(name);
            target.set_attribute(cx, KERNEL, name);
        }
    }
    Ok(targets)
}

/// Tells a module from the others of its program, for the kernels of functions whose names need not be unique there.
/// No two define the same external symbols.
fn fingerprint(cx: &Context, module: Op) -> u64 {
    let mut hasher = DefaultHasher::new();
    for symbol in module.regions(cx)[0].ops(cx) {
        (symbol.symbol_name(cx), symbol.regions(cx).iter().all(|body| body.is_empty(cx))).hash(&mut hasher);
    }
    hasher.finish()
}

/// Tells whether the module of a target region already holds its kernel.
pub(super) fn has_kernel(cx: &Context, target: TargetOp) -> bool {
    target.lookup_symbol(cx, kernel_name(cx, target)).is_some_and(|symbol| is_kernel(cx, symbol))
}

/// Returns the symbol of a target region's kernel, which [`name_kernels`] chose.
pub(crate) fn kernel_name(cx: &Context, target: TargetOp) -> String {
    target.attribute(cx, KERNEL).and_then(|name| name.as_string(cx)).map(ToString::to_string).unwrap_or_default()
}

pub(crate) fn unmark_kernel(cx: &mut Context, kernel: FuncOp) {
    kernel.remove_attribute(cx, KERNEL);
}

/// Defines the function that runs the region on the host. It takes a pointer for each parameter of the kernel.
pub(crate) fn host_copy(code: &mut Code, target: TargetOp) -> Result<FuncOp> {
    let function = define(code, target, &format!("{}_host", kernel_name(code, target)), code.ptr)?;
    target.body(code).clear(code);
    Ok(function)
}

/// Defines the kernel of `target`, in the module that holds it.
pub(super) fn device_copy(cx: &mut Context, target: TargetOp) -> Result<FuncOp> {
    let name = kernel_name(cx, target);
    let kernel = define(&mut Code::before(cx, target.op()), target, &name, Type::I64)?;
    if name_of(cx, kernel.op()) != name {
        return Err(target.error(cx, format_args!("names its kernel `{name}`, which is another symbol's name")));
    }
    kernel.set_linkage(cx, Linkage::WeakOdr);
    kernel.set_visibility(cx, Visibility::Protected);
    kernel.set_attribute(cx, KERNEL, Attribute::UNIT);
    Ok(kernel)
}

/// Returns the function that holds a target region which can be lowered.
fn check(cx: &Context, module: Op, target: TargetOp) -> Result<FuncOp> {
    let outermost = target.ancestors(cx).take_while(|&op| op != module).last();
    let Some(function) = outermost.and_then(|op| op.cast(cx)) else {
        return Err(target.error(cx, "can only be lowered in an `llvm.func` of the top module"));
    };
    if target.ancestors(cx).any(|op| op.is::<TargetOp>(cx)) {
        return Err(target.error(cx, "cannot be lowered inside another target region"));
    }
    let launching = ["depend", "device", "if", "is_device_ptr", "nowait", "thread_limit"];
    check_clauses(cx, target.op(), &[&launching[..], &["has_device_addr", "host_eval", "map", "private"]].concat())?;
    Ok(function)
}

/// Defines a function that runs a copy of the region. A value that is passed by copy comes as a `bits`.
fn define(code: &mut Code, target: TargetOp, name: &str, bits: Type) -> Result<FuncOp> {
    let list = parameters(code, target)?;
    let passed = list.iter().map(|parameter| if parameter.is_by_copy(code) { bits } else { code.ptr });
    let types: Vec<Type> = std::iter::once(code.ptr).chain(passed).collect();
    let (function, written) = code.function(name, &types, |code, values| {
        let bindings = bind(code, target, &list, &values[1..])?;
        let body = code.create_region();
        target.body(code).clone_into(code, body, &mut Mapping::new());
        match bindings.thread_limit {
            Some(limit) => inline_limited(code, body, &bindings.arguments, limit),
            None => drop(code.inline(body, &bindings.arguments)),
        }
        bindings.privates.release(code);
        Ok(())
    });
    code.bequeath(function);
    written.map(|()| function)
}

/// Inlines a region whose `thread_limit` moves to its `omp.teams`, which is added if it has none.
fn inline_limited(code: &mut Code, body: Region, arguments: &[Value], limit: Value) {
    if let Some(teams) = teams_in(code, body) {
        let is_parameter = |value: Value| value.argument_of(code).is_some_and(|block| Some(block) == body.entry(code));
        let limit = match teams.thread_limit(code) {
            Some(own) if is_computable(code, own, &is_parameter, MAX_CASTS) => own,
            // Flang evaluates the clause of `target teams` twice, and the device's variables may be out of date.
            Some(own) => code.at(InsertPoint::Before(teams.op()), |code| {
                let [own, limit] = [own, limit].map(|count| code.saturate(count, Type::I32));
                let (is_unset, least) = (code.less(own, 1), code.min(own, limit));
                code.select(is_unset, limit, least)
            }),
            None => limit,
        };
        teams.set_thread_limit(code, limit);
        code.inline(body, arguments);
        return;
    }
    let one = code.int(Type::I32, 1);
    let teams = TeamsOp::build(code.builder()).num_teams_upper(one).thread_limit(limit).finish();
    let block = teams.body(code).add_block(code, &[]);
    let exit = omp::TerminatorOp::build(&mut code.builder().at(InsertPoint::End(block))).finish().op();
    code.at(InsertPoint::Before(exit), |code| code.inline(body, arguments));
}

pub(super) fn teams_in(cx: &Context, region: Region) -> Option<TeamsOp> {
    region.ops(cx).find_map(|op| op.cast(cx))
}

/// Asks for one team where code beside `omp.teams` has effects, since on a GPU each team runs that code.
fn keep_to_one_team(cx: &mut Context, target: TargetOp) -> Result<()> {
    let Some(teams) = teams_in(cx, target.body(cx)) else { return Ok(()) };
    if !target.body(cx).ops(cx).any(|op| has_lasting_effect(cx, target, op)) {
        return Ok(());
    }
    match teams.num_teams_upper(cx) {
        Some(count) if constant(cx, count) == Some(1) => {}
        Some(_) => return Err(unsupported(cx, teams.op(), "`num_teams` beside code with side effects")),
        None => {
            let one = Code::before(cx, teams.op()).int(Type::I32, 1);
            teams.set_num_teams_upper(cx, one);
        }
    }
    Ok(())
}

/// Tells whether `op`, which is directly in `target`, may change anything but the kernel's own variables.
fn has_lasting_effect(cx: &Context, target: TargetOp, op: Op) -> bool {
    let Some(address) = written_address(cx, op) else {
        let is_harmless = op.is::<llvm::AllocaOp>(cx) || only_reads(cx, op) || op.is::<TeamsOp>(cx);
        return !(is_harmless || op.is_terminator(cx) || op.is_free_of_memory_effects(cx));
    };
    let root = root_of(cx, address);
    let position_in = |arguments: &[Value]| {
        let first = arguments.first().filter(|first| first.argument_of(cx) == root.argument_of(cx))?;
        root.position(cx).checked_sub(first.position(cx)).filter(|&index| index < arguments.len())
    };
    let entry = position_in(target.map_vars_arguments(cx));
    let entry = entry.and_then(|index| target.map_vars(cx)[index].defining_op(cx)?.cast::<MapInfoOp>(cx));
    let is_own = entry.is_some_and(|entry| entry.map_capture_type(cx) == CaptureKind::ByCopy)
        || position_in(target.private_vars_arguments(cx)).is_some()
        || root.defining_op(cx).is_some_and(|op| op.is::<llvm::AllocaOp>(cx));
    !is_own
}
