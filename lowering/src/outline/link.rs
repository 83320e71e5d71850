//! Joins the [units](super::unit) of a program's files, as a linker joins their host code.

use std::collections::{HashMap, HashSet};

use brogue::{AttrKind, Attribute, Context, Location, ModuleOp, Op, Result};
use brogue_devices::symbols::{is_defined, is_kernel};
use brogue_dialects::cir::OffloadKind;
use brogue_dialects::llvm::{self, AliasOp, FuncOp, GlobalOp, Linkage};
use brogue_dialects::omp::{self, FlagsAttr, OffloadModuleInterface, Requires, RequiresAttr};

use super::{MAYBE_DECLARED, STANDS_FOR, Variable, add_module, device, enclose, end_of, shares_memory};
use crate::Target;
use crate::code::{Code, callee, name_of};
use crate::modules::is_device;

/// Returns an offload container with an empty host, and with the device code of `units` for each of `targets`.
///
/// `is_on_host` tells whether the host code of the same link defines a symbol.
pub(crate) fn link_units(
    cx: &mut Context,
    units: &[Op],
    targets: &[Target],
    is_on_host: impl Fn(&str) -> bool,
) -> Result<Op> {
    let location = units.first().map_or(Location::UNKNOWN, |unit| unit.location(cx));
    let whole = ModuleOp::new(cx, location).op();
    join_settings(cx, whole, units)?;
    let (outlined, open): (Vec<Op>, Vec<Op>) = units.iter().partition(|&&unit| is_device(cx, unit));
    rename_local_symbols(cx, &open)?;
    for symbol in open.iter().flat_map(|&unit| symbols(cx, unit)).collect::<Vec<Op>>() {
        resolve(cx, whole, symbol)?;
    }
    for op in whole.descendants(cx) {
        settle(cx, whole, op, &is_on_host);
    }

    let kernels = symbols(cx, whole).filter(|&symbol| is_kernel(cx, symbol)).filter_map(|kernel| kernel.cast(cx));
    let (kernels, is_registered): (Vec<FuncOp>, bool) = (kernels.collect(), has_entries(cx, whole));
    let host = enclose(cx, whole);
    for target in targets {
        let own: Vec<Op> =
            outlined.iter().copied().filter(|&unit| Target::of_module(cx, unit).as_ref() == Some(target)).collect();
        match own[..] {
            [] if outlined.is_empty() => {
                let device = add_module(cx, whole, &target.to_string(), OffloadKind::Device);
                device::fill(cx, device, host, target, &kernels)?;
            }
            [device] if !is_registered => device.move_to(cx, end_of(cx, whole)),
            _ => return Err(outlined[0].error(cx, "is outlined already, so it must hold all of a program's kernels")),
        }
    }
    symbols(cx, host).collect::<Vec<Op>>().into_iter().for_each(|symbol| symbol.erase(cx));
    Ok(whole)
}

fn symbols(cx: &Context, module: Op) -> impl Iterator<Item = Op> {
    module.regions(cx)[0].ops(cx)
}

/// Tells whether a module has anything that the runtime looks up by name.
fn has_entries(cx: &Context, module: Op) -> bool {
    symbols(cx, module).any(|symbol| is_kernel(cx, symbol) || Variable::of(cx, symbol).is_some())
}

/// The program requires what any file does, and may assume what all files with kernels do.
fn join_settings(cx: &mut Context, whole: Op, units: &[Op]) -> Result<()> {
    let required = units.iter().filter_map(|unit| RequiresAttr::get(cx, unit.attribute(cx, "omp.requires")?));
    let required = RequiresAttr { value: required.fold(Requires::NONE, |all, own| all | own.value) }.intern(cx);
    whole.set_attribute(cx, "omp.requires", required);
    let active: Vec<Op> = units.iter().copied().filter(|&unit| has_entries(cx, unit)).collect();
    if let Some(unit) = active.iter().find(|&&unit| shares_memory(cx, unit) != shares_memory(cx, whole)) {
        return Err(unit.error(cx, "does not require `unified_shared_memory`, as another file of the program does"));
    }
    if let Some(version) = units.iter().find_map(|unit| unit.attribute(cx, "omp.version")) {
        whole.set_attribute(cx, "omp.version", version);
    }
    let flags_of = |&unit: &Op| OffloadModuleInterface::of(cx, unit).and_then(|own| own.flags(cx)).unwrap_or_default();
    let flags = active.iter().map(flags_of).reduce(|a, b| FlagsAttr {
        debug_kind: a.debug_kind | b.debug_kind,
        assume_teams_oversubscription: a.assume_teams_oversubscription && b.assume_teams_oversubscription,
        assume_threads_oversubscription: a.assume_threads_oversubscription && b.assume_threads_oversubscription,
        assume_no_thread_state: a.assume_no_thread_state && b.assume_no_thread_state,
        assume_no_nested_parallelism: a.assume_no_nested_parallelism && b.assume_no_nested_parallelism,
        no_gpu_lib: a.no_gpu_lib && b.no_gpu_lib,
        openmp_device_version: a.openmp_device_version.max(b.openmp_device_version),
    });
    if let Some((flags, whole)) = flags.zip(OffloadModuleInterface::of(cx, whole)) {
        whole.set_flags(cx, flags);
    }
    Ok(())
}

/// How a symbol fares against another of its name.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Strength {
    Declared,
    Weak,
    Strong,
    /// It meets no other, since only its own file can name it.
    Local,
}

impl Strength {
    fn of(cx: &Context, symbol: Op) -> Self {
        let (linkage, is_defined) = if let Some(function) = symbol.cast::<FuncOp>(cx) {
            (function.linkage(cx), !function.body(cx).is_empty(cx))
        } else if let Some(global) = symbol.cast::<GlobalOp>(cx) {
            (global.linkage(cx), is_defined(cx, global))
        } else if let Some(alias) = symbol.cast::<AliasOp>(cx) {
            (alias.linkage(cx), true)
        } else {
            // A `critical` of one name has one lock in the whole program.
            return if symbol.is::<omp::CriticalDeclareOp>(cx) { Self::Weak } else { Self::Local };
        };
        match linkage {
            Linkage::Internal | Linkage::Private => Self::Local,
            _ if !is_defined => Self::Declared,
            _ if linkage == Linkage::External || is_kernel(cx, symbol) => Self::Strong,
            _ => Self::Weak,
        }
    }
}

/// Gives each local symbol a name that no other unit has.
fn rename_local_symbols(cx: &mut Context, units: &[Op]) -> Result<()> {
    let is_local = |cx: &Context, symbol: Op| Strength::of(cx, symbol) == Strength::Local;
    let all: Vec<Op> = units.iter().flat_map(|&unit| symbols(cx, unit)).collect();
    let mut in_use: HashSet<String> = all.iter().map(|&symbol| name_of(cx, symbol)).collect();
    let mut taken: HashSet<String> =
        all.iter().filter(|&&own| !is_local(cx, own)).map(|&own| name_of(cx, own)).collect();
    for (number, &unit) in units.iter().enumerate() {
        let mut renamed = HashMap::new();
        for symbol in symbols(cx, unit).filter(|&symbol| is_local(cx, symbol)).collect::<Vec<Op>>() {
            let old = name_of(cx, symbol);
            if taken.insert(old.clone()) {
                continue;
            }
            if Variable::of(cx, symbol).is_some() {
                return Err(
                    symbol.error(cx, format_args!("puts `{old}` on the device, where another file has that name"))
                );
            }
            let mut new = format!("{old}_{number}");
            while !in_use.insert(new.clone()) {
                new.push('_');
            }
            renamed.insert(cx.symbol_ref(&old), cx.symbol_ref(&new));
            let new = cx.string_attr(new);
            symbol.set_attribute(cx, "sym_name", new);
        }
        for op in if renamed.is_empty() { Vec::new() } else { unit.descendants(cx) } {
            rename_references(cx, op, &renamed);
        }
    }
    Ok(())
}

fn rename_references(cx: &mut Context, op: Op, renamed: &HashMap<Attribute, Attribute>) {
    for attribute in op.inherent_attributes(cx).collect::<Vec<_>>() {
        let new = match attribute.value.kind(cx) {
            AttrKind::Array(items) if items.iter().any(|item| renamed.contains_key(item)) => {
                let items: Vec<Attribute> = items.iter().map(|item| *renamed.get(item).unwrap_or(item)).collect();
                Some(cx.array_attr(&items))
            }
            _ => renamed.get(&attribute.value).copied(),
        };
        if let Some(new) = new {
            let name = attribute.name.text(cx).to_owned();
            op.set_attribute(cx, name, new);
        }
    }
}

/// Moves `symbol` to `whole`, unless that has a better one of its name.
fn resolve(cx: &mut Context, whole: Op, symbol: Op) -> Result<()> {
    let name = name_of(cx, symbol);
    symbol.remove_attribute(cx, MAYBE_DECLARED);
    let Some(other) = whole.lookup_symbol(cx, &name) else {
        symbol.move_to(cx, end_of(cx, whole));
        return Ok(());
    };
    let is_marked = |op: Op| op.attribute(cx, "omp.declare_target").is_some();
    let [own, others] = [symbol, other].map(|op| (Strength::of(cx, op), is_marked(op)));
    let is_alias = symbol.is::<AliasOp>(cx) || other.is::<AliasOp>(cx);
    if (own.0, others.0) == (Strength::Strong, Strength::Strong) || (symbol.name(cx) != other.name(cx) && !is_alias) {
        let error = symbol.error(cx, format_args!("gives `{name}` a second meaning in device code"));
        return Err(error.note(other.location(cx).span(cx), "the first is here"));
    }
    let (kept, dropped) = if own > others { (symbol, other) } else { (other, symbol) };
    // One file may name a common block in `declare target`, and another give it values.
    if let Some(mark) = dropped.attribute(cx, "omp.declare_target")
        && kept.is::<GlobalOp>(cx)
        && Strength::of(cx, dropped) != Strength::Declared
    {
        kept.set_attribute(cx, "omp.declare_target", mark);
    }
    dropped.erase(cx);
    kept.move_to(cx, end_of(cx, whole));
    Ok(())
}

/// Fits `op` to the symbols that other files have supplied.
fn settle(cx: &mut Context, whole: Op, op: Op, is_on_host: &impl Fn(&str) -> bool) {
    let name = op.attribute(cx, STANDS_FOR).and_then(|name| name.as_string(cx)).map(ToString::to_string);
    if let (Some(name), &[_, on_device, copy]) = (name, op.operands(cx)) {
        // The choice stays open for a variable of a shared library.
        if whole.lookup_symbol(cx, &name).is_some_and(|global| Variable::of(cx, global).is_some()) {
            op.replace_with(cx, &[on_device]);
        } else if is_on_host(&name) {
            op.replace_with(cx, &[copy]);
        }
    } else if let Some(function) = callee(cx, op).filter(|&function| !has_signature_of(cx, op, function)) {
        // A caller with no interface may pass other arguments than the procedure takes.
        let code = &mut Code::before(cx, op);
        let (address, call) = (code.address_of(function.op()), op.cast::<llvm::CallOp>(code).expect("it has a callee"));
        let operands = [&[address], call.callee_operands(code)].concat();
        call.remove_attribute(code, "callee");
        call.set_callee_operands(code, operands);
    }
}

fn has_signature_of(cx: &Context, call: Op, function: FuncOp) -> bool {
    let signature = llvm::FunctionType::get(cx, function.function_type(cx)).expect("it is a function's type");
    let result = Some(signature.return_type).filter(|&ty| !llvm::is_void(cx, ty));
    let (arguments, results) = (call.operands(cx).iter(), call.results(cx).iter());
    let has_arguments = signature.var_arg || arguments.map(|value| value.ty(cx)).eq(signature.params.iter().copied());
    has_arguments && results.map(|value| value.ty(cx)).eq(result)
}
