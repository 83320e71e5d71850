//! The two kinds of loop, whose headers declare their counters.

use brogue::{Attribute, OpState, Parser, Printer, RegionStyle, Result, Type, Value};

use crate::omp::{CanonicalLoopOp, LoopHandleType, LoopNestOp};

/// Reads `(%i, ...) : type = (%lower, ...) to (%upper, ...) inclusive? step (%step, ...) collapse(n)? tiles(n, ...)?`,
/// and then the body.
pub(in crate::omp) fn parse_loop_nest(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let mut counters = p.parse_delimited("(", ")", |p| p.parse_argument())?;
    p.expect(":")?;
    let ty = p.parse_type()?;
    for counter in &mut counters {
        counter.ty = ty;
    }
    for keyword in ["=", "to", "step"] {
        if keyword == "step" && p.eat("inclusive") {
            state.set_attribute(p.cx, "loop_inclusive", Attribute::UNIT);
        }
        p.expect(keyword)?;
        let start = p.span();
        let values = p.parse_delimited("(", ")", |p| parse_value(p, ty))?;
        if values.len() != counters.len() {
            return Err(p.error_at(p.span_from(start), format!("expected {} operands", counters.len())));
        }
        state.operands.extend(values);
    }
    if p.eat("collapse") {
        p.expect("(")?;
        let depth: i64 = p.parse_integer()?;
        p.expect(")")?;
        if depth != 1 {
            let depth = p.cx.integer_attr(Type::I64, depth);
            state.set_attribute(p.cx, "collapse_num_loops", depth);
        }
    }
    if p.eat("tiles") {
        p.expect("(")?;
        let sizes: Vec<i64> = p.parse_separated(|p| p.parse_integer())?;
        p.expect(")")?;
        let sizes = p.cx.dense_array(Type::I64, &sizes);
        state.set_attribute(p.cx, "tile_sizes", sizes);
    }
    state.regions.push(p.parse_region(&counters)?);
    p.parse_attr_dict(state)
}

pub(in crate::omp) fn print_loop_nest(p: &mut Printer<'_>, nest: LoopNestOp) {
    let cx = p.cx;
    let counters = nest.induction_variables(cx);
    print_list(p, " ", counters);
    p.write(" : ");
    p.print_types(counters.first().map(|counter| counter.ty(cx)));
    print_list(p, " = ", nest.loop_lower_bounds(cx));
    print_list(p, " to ", nest.loop_upper_bounds(cx));
    print_list(p, if nest.loop_inclusive(cx) { " inclusive step " } else { " step " }, nest.loop_steps(cx));
    if nest.collapse_num_loops(cx) > 1 {
        write!(p, " collapse({})", nest.collapse_num_loops(cx));
    }
    if let Some(sizes) = nest.tile_sizes(cx).filter(|sizes| !sizes.is_empty()) {
        p.write(" tiles(");
        p.print_separated(sizes, |p, size| p.print_integer(size));
        p.write(")");
    }
    p.write(" ");
    p.print_region(nest.body(cx), RegionStyle::WITHOUT_ARGUMENTS);
    // As in MLIR, other attributes are read but print only in the generic form.
}

/// Reads `(%handle)? %counter : type in range(%count)`, and then the body.
pub(in crate::omp) fn parse_canonical_loop(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let mut handle = None;
    if p.eat("(") {
        let ty = LoopHandleType.intern(p.cx);
        handle = Some(parse_value(p, ty)?);
        p.expect(")")?;
    }
    let counter = p.parse_typed_argument()?;
    ["in", "range", "("].into_iter().try_for_each(|token| p.expect(token))?;
    state.operands.push(parse_value(p, counter.ty)?);
    state.operands.extend(handle);
    p.expect(")")?;
    state.regions.push(p.parse_region(&[counter])?);
    p.parse_attr_dict(state)
}

pub(in crate::omp) fn print_canonical_loop(p: &mut Printer<'_>, canonical: CanonicalLoopOp) {
    let cx = p.cx;
    if let Some(handle) = canonical.handle(cx) {
        print_list(p, "", &[handle]);
    }
    p.write(" ");
    p.print_values(canonical.body(cx).arguments(cx));
    p.write(" : ");
    p.print_type(canonical.trip_count(cx).ty(cx));
    print_list(p, " in range", &[canonical.trip_count(cx)]);
    p.write(" ");
    p.print_region(canonical.body(cx), RegionStyle::WITHOUT_ARGUMENTS);
    p.print_attr_dict(canonical.op(), &[]);
}

fn parse_value(p: &mut Parser<'_>, ty: Type) -> Result<Value> {
    let operand = p.parse_operand()?;
    p.resolve_operand(operand, ty)
}

fn print_list(p: &mut Printer<'_>, before: &str, values: &[Value]) {
    p.write(before);
    p.write("(");
    p.print_values(values);
    p.write(")");
}
