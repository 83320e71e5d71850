//! The `omp.wsloop` and `omp.loop_nest` of a parallel loop, with its reductions.

use brogue::convert::{TypeConverter, cast};
use brogue::{Attribute, Block, Builder, Context, InsertPoint, Mapping, Op, Region, Result, Type, Value};
use brogue_dialects::{llvm, memref, omp, scf};
use brogue_llvm_lowering::structured::{Arithmetic, kind_of_region, neutral};

use crate::code::Code;

/// A parallel loop that is on its way to OpenMP.
pub(super) struct Nest {
    op: scf::ParallelOp,
    /// Its lower bounds, upper bounds and steps in turn, in 64 bits.
    pub(super) bounds: Vec<Value>,
    pub(super) accumulators: Vec<Accumulator>,
}

/// The variable of one reduction.
///
/// Each thread starts from the value that changes no other. Where that is not known, the variable is a pair whose
/// second field tells whether the first holds anything yet.
pub(super) struct Accumulator {
    /// Where it is on the host.
    pub(super) slot: Value,
    /// The type in the slot.
    pub(super) stored: Type,
    /// The converted type of the loop's result.
    converted: Type,
    combiner: Region,
    recipe: Attribute,
}

impl Nest {
    /// Declares the reductions, and stores their first values before the loop. `place` is where it is to run.
    pub(super) fn prepare(
        cx: &mut Context,
        op: scf::ParallelOp,
        types: &TypeConverter<'_>,
        place: &str,
    ) -> Result<Self> {
        let code = &mut Code::before(cx, op.op());
        let bounds = [op.lower_bound(code), op.upper_bound(code), op.step(code)].concat();
        let bounds = bounds.into_iter().map(|bound| cast(code.builder(), bound, Type::I64)).collect();
        let mut accumulators = Vec::new();
        for (init, combiner) in op.init_vals(code).to_vec().into_iter().zip(op.reduce(code).reductions(code).to_vec()) {
            let refuse = |cx: &Context, why: String| op.error(cx, format_args!("cannot run on {place}: {why}"));
            let old = init.ty(code);
            let is_value = !old.is_shaped(code) || matches!(old.kind(code), brogue::TypeKind::Vector { .. });
            let Some(converted) = types.convert(code, old).filter(|_| is_value) else {
                return Err(refuse(code, format!("it reduces values of the type '{}'", old.display(code))));
            };
            if let Some(user) = take_constants(code, combiner) {
                let error = refuse(code, "a reduction uses a value from outside, which is no constant".into());
                return Err(error.note(user.location(code).span(code), "used here"));
            }
            accumulators.push(Accumulator::declare(code, init, converted, combiner));
        }
        Ok(Self { op, bounds, accumulators })
    }

    pub(super) fn slots(&self) -> Vec<Value> {
        self.accumulators.iter().map(|each| each.slot).collect()
    }

    pub(super) fn recipes(&self) -> Vec<Attribute> {
        self.accumulators.iter().map(|each| each.recipe).collect()
    }

    /// Makes the loop at the builder, and moves the body into it. `is_distributed` has teams share it too.
    pub(super) fn fill(&self, b: &mut Builder<'_>, bounds: &[Value], slots: &[Value], is_distributed: bool) {
        let mut wrappers = Vec::new();
        if is_distributed {
            wrappers.push(omp::DistributeOp::build(b).finish().op());
            let block = wrappers[0].add_entry_block(b);
            b.set_point(InsertPoint::End(block));
        }
        let shared = omp::WsloopOp::build(b).reduction_vars(slots).nowait(!is_distributed).finish();
        if !slots.is_empty() {
            shared.set_reduction_syms(b, self.recipes());
        }
        let block = shared.add_entry_block(b);
        wrappers.push(shared.op());
        for wrapper in wrappers.into_iter().filter(|_| is_distributed) {
            wrapper.set_attribute(b, COMPOSITE, Attribute::UNIT);
        }

        let (partials, depth) = (block.arguments(b).to_vec(), bounds.len() / 3);
        b.set_point(InsertPoint::End(block));
        let nest = omp::LoopNestOp::build(b).collapse_num_loops(depth as i64).loop_lower_bounds(&bounds[..depth]);
        let nest = nest.loop_upper_bounds(&bounds[depth..2 * depth]).loop_steps(&bounds[2 * depth..]).finish();
        let body = nest.body(b).add_block(b, &vec![Type::I64; depth]);
        b.set_point(InsertPoint::End(body));
        let counters: Vec<Value> =
            body.arguments(b).to_vec().into_iter().map(|counter| cast(b, counter, Type::INDEX)).collect();
        let (reduce, old_body, pointer) = (self.op.reduce(b), self.op.body(b), llvm::pointer_type(b));
        // What a turn puts on the stack ends with it. Slots of a fixed size are shared by a thread's turns.
        let is_growing = |op: Op| op.is::<memref::AllocaOp>(b) && !op.operands(b).is_empty();
        let grows_stack = self.op.nested_ops(b).any(is_growing);
        let top = grows_stack.then(|| llvm::StackSaveOp::build(b, pointer).finish().res(b));
        old_body.inline_at(b, InsertPoint::End(body), &counters);

        let code = &mut Code::before(b, reduce.op());
        for ((accumulator, partial), given) in
            self.accumulators.iter().zip(partials).zip(reduce.operands(code).to_vec())
        {
            let (so_far, given) = (code.load(accumulator.stored, partial), accumulator.hold(code, given));
            let combined = accumulator.combine(code, so_far, given);
            code.store(combined, partial);
        }
        top.into_iter().for_each(|top| _ = llvm::StackRestoreOp::build(code.builder(), top).finish());
        omp::YieldOp::build(code.builder()).finish();
        reduce.erase(b);
    }

    /// Replaces the emptied loop with what the variables hold.
    pub(super) fn finish(self, cx: &mut Context) {
        let code = &mut Code::before(cx, self.op.op());
        let results = self.op.op().results(code).to_vec();
        let result = |(accumulator, old): (&Accumulator, Value)| {
            let held = code.load(accumulator.stored, accumulator.slot);
            accumulator.release(code, held, old.ty(code))
        };

        let results: Vec<Value> = self.accumulators.iter().zip(results).map(result).collect();
        self.op.replace_with(cx, &results);
    }
}

/// The mark of the constructs that together are one directive.
pub(super) const COMPOSITE: &str = "omp.composite";

impl Accumulator {
    fn declare(code: &mut Code, init: Value, converted: Type, combiner: Region) -> Self {
        let (name, old, first) = (code.fresh_name("__reduction"), init.ty(code), code.create_block());
        let kind = kind_of_region(code, combiner);
        let start = kind.and_then(|kind| neutral(&mut code.builder().at(InsertPoint::End(first)), kind, old));
        let stored = if start.is_some() { converted } else { llvm::struct_type(code, &[converted, Type::I1]) };
        let recipe = omp::DeclareReductionOp::build(&mut code.module_end(), &name, stored).finish();
        let own = Self { slot: code.alloca(stored), stored, converted, combiner, recipe: code.symbol_ref(name) };

        let (region, location) = (recipe.init_region(code), recipe.location(code));
        first.move_to_end(code, region);
        first.add_argument(code, stored, location);
        yield_from(code, first, |code| match start {
            Some(start) => own.hold(code, start),
            None => code.zero(stored),
        });
        let block = recipe.combiner_region(code).add_block(code, &[stored, stored]);
        yield_from(code, block, |code| own.combine(code, block.arguments(code)[0], block.arguments(code)[1]));
        let init = own.hold(code, init);
        code.store(init, own.slot);
        own
    }

    /// Returns what the variable stores for one of the loop's values.
    fn hold(&self, code: &mut Code, value: Value) -> Value {
        let value = cast(code.builder(), value, self.converted);
        if self.stored == self.converted {
            return value;
        }
        let is_held = code.builder().integer(Type::I1, 1);
        code.aggregate(self.stored, &[value, is_held])
    }

    /// Undoes [`Self::hold`].
    fn release(&self, code: &mut Code, held: Value, ty: Type) -> Value {
        let value = if self.stored == self.converted { held } else { code.member(held, 0) };
        cast(code.builder(), value, ty)
    }

    fn combine(&self, code: &mut Code, left: Value, right: Value) -> Value {
        if self.stored == self.converted {
            return self.apply(code, left, right);
        }
        let (has_left, has_right) = (code.member(left, 1), code.member(right, 1));
        let (has_both, either) = (code.and(has_left, has_right), code.select(has_left, left, right));
        let choice =
            scf::IfOp::build_with(code.builder(), has_both, &[self.stored], |_| vec![either], |_| vec![either]);
        let exit = choice.then_region(code).ops(code).next().expect("it was built with a yield");
        let combined = code.at(InsertPoint::Before(exit), |code| self.apply(code, left, right));
        exit.set_operand(code, 0, combined);
        choice.results(code)[0]
    }

    /// Writes a copy of the loop's own region.
    fn apply(&self, code: &mut Code, left: Value, right: Value) -> Value {
        let (mut mapping, mut ops) = (Mapping::new(), self.combiner.ops(code).collect::<Vec<Op>>());
        for (argument, held) in self.combiner.arguments(code).to_vec().into_iter().zip([left, right]) {
            mapping.insert(argument, self.release(code, held, argument.ty(code)));
        }
        let exit = ops.pop().expect("a verified region has a terminator");
        ops.into_iter().for_each(|op| _ = code.builder().insert_clone(op, &mut mapping));
        let combined = mapping.value(exit.operands(code)[0]);
        self.hold(code, combined)
    }
}

/// Ends a block of a recipe with the value that `write` makes.
fn yield_from(code: &mut Code, block: Block, write: impl FnOnce(&mut Code) -> Value) {
    let (last, value) = code.write_open(block, write);
    omp::YieldOp::build(&mut code.builder().at(InsertPoint::End(last))).values([value]).finish();
}

/// Gives a region its own copies of the constants that it uses. Returns a user of any other value from outside.
fn take_constants(cx: &mut Context, region: Region) -> Option<Op> {
    let start = InsertPoint::Start(region.entry(cx)?);
    for (user, index) in uses_from_outside(cx, region) {
        let Some(constant) = user.operands(cx)[index].defining_op(cx).filter(|op| op.is_constant(cx)) else {
            return Some(user);
        };
        let copy = constant.clone_op(cx, &mut Mapping::new());
        copy.move_to(cx, start);
        user.set_operand(cx, index, copy.results(cx)[0]);
    }
    None
}

/// Returns each operand in a region, by its op and its place, whose value is defined outside.
pub(super) fn uses_from_outside(cx: &Context, region: Region) -> Vec<(Op, usize)> {
    let ops: Vec<Op> = region.ops(cx).flat_map(|op| [op].into_iter().chain(op.nested_ops(cx))).collect();
    let inside: foldhash::HashSet<Option<Block>> = ops.iter().map(|op| op.block(cx)).collect();
    let uses = ops.iter().flat_map(|&op| (0..op.operands(cx).len()).map(move |index| (op, index)));
    uses.filter(|&(op, index)| !inside.contains(&op.operands(cx)[index].block(cx))).collect()
}
