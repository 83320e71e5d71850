//! Lets a kernel use the variables that another file names in `declare target`, though no `.mod` file says so.
//!
//! Flang takes such a variable for the host's. An array is mapped, and the runtime finds that it is on the device
//! already. A scalar is made firstprivate, so the kernel also gets an address for it, which is null unless the link
//! shows that the variable is declared:
//!
//! ```text
//! map(is_declared ? gain : null -> on_device) firstprivate(gain -> copy)
//!     gain = on_device ? on_device : copy
//! ```

use std::collections::HashSet;

use brogue::{Attribute, Context, InsertPoint, Op, Value};
use brogue_devices::symbols::{global_behind, is_defined};
use brogue_devices::tools::wording::plain_name;
use brogue_dialects::llvm::{GlobalOp, Linkage};
use brogue_dialects::omp::{CaptureKind, MapInfoOp, MapType, TargetOp};

use crate::code::{Code, name_of};
use crate::openmp::is_declared_anywhere;
use crate::outline::{MAYBE_DECLARED, STANDS_FOR};

pub(super) fn defer_to_the_link(cx: &mut Context, module: Op) {
    let globals: Vec<GlobalOp> = module.regions(cx)[0].ops(cx).filter_map(|op| op.cast(cx)).collect();
    for global in globals {
        let is_open = global.linkage(cx) == Linkage::Common && global.attribute(cx, "omp.declare_target").is_none();
        if !global.constant(cx) && (is_open || !is_defined(cx, global)) {
            global.set_attribute(cx, MAYBE_DECLARED, Attribute::UNIT);
        }
    }
    for target in module.nested_ops(cx).filter_map(|op| op.cast(cx)).collect::<Vec<TargetOp>>() {
        let copies = implicit_copies(cx, target);
        if !copies.is_empty() {
            offer_addresses(&mut Code::before(cx, target.op()), target, &copies);
        }
    }
}

/// A variable that a region gets a copy of, though no clause asks for one.
struct Copied {
    global: Op,
    /// The entry that brings the host's value.
    map: MapInfoOp,
    /// The region's address of the copy.
    argument: Value,
}

fn implicit_copies(cx: &Context, target: TargetOp) -> Vec<Copied> {
    let map_at = |index: usize| target.map_vars(cx).get(index)?.defining_op(cx)?.cast::<MapInfoOp>(cx);
    let captured = target.map_vars_arguments(cx).iter().enumerate().filter_map(|(index, &argument)| {
        let map = map_at(index).filter(|map| map.map_capture_type(cx) == CaptureKind::ByCopy)?;
        map.map_type(cx).contains(MapType::IMPLICIT).then_some((map, argument))
    });
    let originals = target.private_maps(cx).unwrap_or_default().into_iter().zip(target.private_vars_arguments(cx));
    let privatized = originals.filter_map(|(index, &argument)| Some((map_at(index.try_into().ok()?)?, argument)));

    let named = privatized_by_name(cx, target);
    let copied = |(map, argument): (MapInfoOp, Value)| {
        let global =
            global_behind(cx, map.var_ptr(cx)).filter(|global| global.attribute(cx, MAYBE_DECLARED).is_some())?;
        let name = map.name(cx).map_or_else(|| plain_name(&name_of(cx, global)).to_owned(), ToString::to_string);
        (argument.is_used(cx) && map.members(cx).is_empty() && !named.contains(&name)).then_some(Copied {
            global,
            map,
            argument,
        })
    };
    captured.chain(privatized).filter_map(copied).collect()
}

/// Returns the words in the directive's `private` and `firstprivate` clauses. Flang's MLIR does not tell those
/// variables from the ones that it privatises by itself, so they are read from the source.
fn privatized_by_name(cx: &Context, target: TargetOp) -> HashSet<String> {
    let (sources, span) = (cx.sources(), target.location(cx).span(cx));
    let rest =
        sources.file_of(span).and_then(|file| sources.text(file).get((span.start - sources.start(file)) as usize..));
    let mut directive = String::new();
    for (index, line) in rest.unwrap_or_default().lines().enumerate() {
        let line = line.to_ascii_lowercase();
        let after_sentinel = line.trim_start().get(1..).and_then(|line| line.strip_prefix("$omp"));
        let text = match after_sentinel {
            _ if index == 0 => after_sentinel.unwrap_or(&line),
            Some(text) if directive.ends_with('&') => text,
            // In fixed form, any other mark in the sixth column continues the line before.
            Some(text) if !text.starts_with([' ', '0', '\t']) => text.get(1..).unwrap_or_default(),
            None if directive.ends_with('&') => continue,
            _ => break,
        };
        directive += text.split('!').next().unwrap_or_default().trim();
    }
    let directive = directive.replace(['&', ' ', '\t'], "");
    let lists = directive.split("private(").skip(1).filter_map(|rest| rest.split(')').next());
    lists.flat_map(|list| list.split([',', '/'])).map(str::to_owned).collect()
}

fn offer_addresses(code: &mut Code, target: TargetOp, copies: &[Copied]) {
    let block = target.body(code).entry(code).expect("a region with arguments has a block");
    let first = block.first_op(code).expect("a block has a terminator");
    let mut entries = target.map_vars(code).to_vec();
    let end = block.arguments(code).len() - target.private_vars(code).len();
    for (&Copied { global, map, argument }, position) in copies.iter().zip(end..) {
        let name = name_of(code, global);
        let is_declared = is_declared_anywhere(code, &name);
        let address = code.select(is_declared, map.var_ptr(code), 0);
        let entry = code.builder().insert_clone(map.op(), &mut Default::default());
        let entry = entry.cast::<MapInfoOp>(code).expect("a copy is of its original's kind");
        entry.set_var_ptr(code, address);
        entry.set_map_capture_type(code, CaptureKind::ByRef);
        // A `link` variable is mapped so. Any other is present for good, and does not move.
        entry.set_map_type(code, MapType::TO | MapType::FROM | MapType::IMPLICIT);
        entries.push(entry.entry(code));

        let (ptr, location) = (code.ptr, target.location(code));
        let on_device = block.insert_argument(code, position, ptr, location);
        code.at(InsertPoint::Before(first), |code| {
            let exists = code.differ(on_device, 0);
            let variable = code.select(exists, on_device, argument);
            let (choice, name) = (variable.defining_op(code).expect("an op chose it"), code.string_attr(name));
            choice.set_attribute(code, STANDS_FOR, name);
            argument.replace_uses_if(code, variable, |_, found| found.op != choice);
        });
    }
    target.set_map_vars(code, entries);
}
