//! Calls of intrinsics. LLVM's parser declares each one, and adds the types to an overloaded name.

mod rules;
mod signature;
mod table;

use brogue::{BStr, Enum, Op, Type};
use brogue_core_dialects::llvm::{self, CallIntrinsicOp, FastmathFlags, FastmathFlagsAttr};

pub(super) use self::signature::Signatures;
use super::Exporter;
use super::attributes::Parameters;
use super::call::{Argument, Bundles, Call, Callee};
use super::cast::{origin, uncast};
use super::constant::{Constant, Fit};

/// Tells whether a name is in the space of one processor's intrinsics. There are 15,000, and LLVM alone checks them.
pub(super) fn is_target_intrinsic(name: &[u8]) -> bool {
    let space = name.split(|&byte| byte == b'.').nth(1);
    space.is_some_and(|space| table::TARGETS.split(' ').any(|target| target.as_bytes() == space))
}

impl<'a> Exporter<'a> {
    pub(super) fn named_intrinsic(&mut self, op: CallIntrinsicOp) {
        let cx = self.cx;
        let call = Call {
            fast_math: op.fastmath_flags(cx),
            parameters: Parameters::new(op.arg_attrs(cx), op.res_attrs(cx)),
            bundles: Bundles::new(op.op_bundle_tags(cx), || op.op_bundle_operands(cx)),
            ..Call::new(op.op(), Callee::Intrinsic(op.intrin(cx).to_vec()), op.args(cx))
        };
        self.write_call(call, |_| {});
    }

    /// Writes the op `llvm.intr.<name>`.
    pub(super) fn intrinsic(&mut self, op: Op, name: &str) {
        let cx = self.cx;
        if let Some(copy) = op.cast::<llvm::SsaCopyOp>(cx) {
            // No back end can compile the intrinsic.
            return self.identity(copy.operand(cx));
        }
        let callee = match_op!(match (cx, op) {
            VaStartOp | VaEndOp | VaCopyOp => name.replacen("va", "llvm.va_", 1),
            _ => format!("llvm.{name}"),
        });
        let mut call = Call::new(op, Callee::Intrinsic(callee.into()), op.operands(cx));
        // Scores of ops have these flags, and no other attribute of their kind.
        let flags = op.inherent_attributes(cx).find_map(|held| FastmathFlagsAttr::get(cx, held.value));
        call.fast_math = flags.map_or(FastmathFlags::NONE, |flags| flags.value);
        call.parameters = match_op!(match (cx, op) {
            MemcpyOp
            | MemmoveOp
            | MemsetOp
            | MemcpyInlineOp
            | MemsetInlineOp
            | MaskedExpandLoadOp
            | MaskedCompressStoreOp => Parameters::new(op.arg_attrs(cx), op.res_attrs(cx)),
            _ => Parameters::default(),
        });
        self.add_attribute_arguments(op, &mut call);
        let is_strict = name.starts_with("experimental.constrained.");
        self.write_call(call, |this| put!(this, is_strict.then_some(" strictfp")));
        self.marker(op.cast::<llvm::MaskedLoadOp>(cx).is_some_and(|op| op.nontemporal(cx)), "nontemporal", "i32 1");
        self.access_metadata(op);
    }

    /// Adds the arguments that an op holds as attributes.
    fn add_attribute_arguments(&mut self, op: Op, call: &mut Call<'a>) {
        let (cx, arguments) = (self.cx, &mut call.arguments);
        let number = |value: i64, ty: Type| Argument::Constant(Constant::Integer(value.into()), ty);
        let flag = |is_set: bool| number(-i64::from(is_set), Type::I1);
        let int = |value: i32| number(value.into(), Type::I32);
        match_op!(match (cx, op) {
            MemcpyOp | MemmoveOp | MemsetOp => arguments.push(flag(op.is_volatile(cx))),
            MemcpyInlineOp | MemsetInlineOp => {
                let ty = op.len(cx).ty(cx).filter(|ty| ty.is_integer(cx)).unwrap_or(Type::I64);
                let length = Argument::Constant(self.literal(op.len(cx), ty, Fit::Exact), ty);
                arguments.extend([length, flag(op.is_volatile(cx))]);
            }
            AbsOp => arguments.push(flag(op.is_int_min_poison(cx))),
            CountLeadingZerosOp | CountTrailingZerosOp => arguments.push(flag(op.is_zero_poison(cx))),
            IsFpClassOp => arguments.push(int(op.bit(cx))),
            PrefetchOp => arguments.extend([op.rw(cx), op.hint(cx), op.cache(cx)].map(int)),
            UbsanTrapOp => arguments.push(number(op.failure_kind(cx).into(), Type::I8)),
            ExpectWithProbabilityOp => {
                arguments.push(Argument::Constant(Constant::Float(op.prob(cx).to_bits().into()), Type::F64));
            }
            InvariantStartOp | InvariantEndOp => arguments.insert(arguments.len() - 1, number(op.size(cx), Type::I64)),
            VectorExtractOp | VectorInsertOp => arguments.push(number(op.pos(cx), Type::I64)),
            MatrixLoadOp | MatrixStoreOp => {
                arguments.extend([flag(op.is_volatile(cx)), int(op.rows(cx)), int(op.columns(cx))]);
            }
            MatrixTransposeOp => arguments.extend([op.rows(cx), op.columns(cx)].map(int)),
            MatrixMultiplyOp => arguments.extend([op.lhs_rows(cx), op.lhs_columns(cx), op.rhs_columns(cx)].map(int)),
            MaskedLoadOp | MaskedGatherOp => {
                arguments[0] = Argument::Aligned(op.data(cx), op.alignment(cx).cast_unsigned().into());
                if arguments.len() == 2 {
                    arguments.push(Argument::Constant(Constant::Poison, op.res(cx).ty(cx)));
                }
            }
            MaskedStoreOp | MaskedScatterOp => {
                arguments[1] = Argument::Aligned(op.data(cx), op.alignment(cx).cast_unsigned().into());
            }
            ConstrainedFPExtOp => arguments.push(word("fpexcept", op.fp_exception_behavior(cx))),
            ConstrainedFPTruncOp | ConstrainedSIToFPOp | ConstrainedUIToFPOp => {
                arguments.extend([word("round", op.roundingmode(cx)), word("fpexcept", op.fp_exception_behavior(cx))]);
            }
            NoAliasScopeDeclOp => {
                let scopes = self.node(|this| put!(this, op.scope(cx)));
                arguments.push(Argument::Metadata(self.capture(|this| put!(this, scopes))));
            }
            AssumeOp => {
                arguments.truncate(1);
                call.bundles = Bundles::new(op.op_bundle_tags(cx), || op.op_bundle_operands(cx));
            }
            _ => (),
        });
    }

    /// Checks a call if it is an intrinsic's, and spells out the arguments that LLVM must see as numbers.
    pub(super) fn prepare_intrinsic(&mut self, call: &mut Call<'a>) {
        let (cx, Callee::Intrinsic(name)) = (self.cx, &call.callee) else { return };
        let arguments: Vec<Option<Type>> = call.arguments.iter().map(|argument| argument.ty(cx)).collect();
        let found = self.intrinsics.find(name);
        match found.map(|(base, signature)| (base, signature.check(cx, &arguments, call.result(cx)))) {
            Some((base, Err(why))) => {
                return self.fail(format_args!("does not suit the intrinsic `llvm.{base}`: {why}"));
            }
            None if !is_target_intrinsic(name) => {
                return self
                    .fail(format_args!("calls @{}, which is no intrinsic that can be translated", BStr::new(name)));
            }
            _ => {}
        }
        for (index, argument) in call.arguments.iter_mut().enumerate() {
            let Argument::Value(value) = *argument else { continue };
            let (ty, value) = (value.ty(cx), origin(cx, value, |op| uncast(cx, op)));
            let is_wanted = value.defining_op(cx).is_some_and(|op| op.is_constant(cx))
                || found.is_none_or(|(_, signature)| signature.immediates().any(|immediate| immediate == index));
            let number = ty.width(cx).filter(|_| is_wanted).and_then(|_| self.known(value));
            *argument = match number {
                Some(number @ (Constant::Zero | Constant::Integer(_) | Constant::Float(_))) => {
                    Argument::Constant(number, ty)
                }
                _ => Argument::Value(value),
            };
        }
        let Some((base, signature)) = found else { return };
        if let Some(index) = signature.immediates().find(|&index| call.arguments[index].value().is_some()) {
            self.fail(format_args!("needs a constant for argument #{index} of `llvm.{base}`"));
        } else if signature.immediates().any(|index| call.parameters.has(cx, index, "range")) {
            self.unsupported("`llvm.range` on an argument that must be a constant");
        } else if let Some(rule) = self.broken_rule(base, call) {
            self.fail(format_args!("does not suit the intrinsic `llvm.{base}`: {rule}"));
        }
    }
}

/// Returns metadata such as `!"round.upward"`.
fn word(family: &str, case: impl Enum) -> Argument<'static> {
    Argument::Metadata(format!("!\"{family}.{case}\""))
}
