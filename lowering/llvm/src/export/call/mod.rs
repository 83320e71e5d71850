//! Calls, of functions, intrinsics and assembly code alike.

mod assembly;
mod bundles;

use brogue::{BStr, Context, Op, Type, Value};
use brogue_core_dialects::llvm::{self, CConv, CallOp, FastmathFlags, FuncOp, FunctionType, ReturnOp, TailCallKind};

pub(super) use self::bundles::Bundles;
use super::Exporter;
use super::attributes::{Convention, Holder, Parameters, is_entry_point};
use super::cast::{origin, uncast};
use super::constant::{Constant, is_constant};
use super::instruction::{FastMath, result_of};
use super::text::{Alignment, Case, Name};
use super::types::Form;

pub(super) struct Call<'a> {
    pub(super) op: Op,
    pub(super) callee: Callee<'a>,
    pub(super) arguments: Vec<Argument<'a>>,
    pub(super) tail: TailCallKind,
    pub(super) fast_math: FastmathFlags,
    pub(super) convention: CConv,
    /// That of a variadic callee.
    pub(super) signature: Option<Type>,
    pub(super) parameters: Parameters<'a>,
    pub(super) bundles: Bundles<'a>,
}

pub(super) enum Callee<'a> {
    Function(&'a BStr),
    Pointer(Value),
    Intrinsic(Vec<u8>),
    /// All of its text.
    Assembly(String),
}

pub(super) enum Argument<'a> {
    Value(Value),
    /// An address, and the bytes that divide it.
    Aligned(Value, i64),
    /// An address, and the type that assembly code finds there.
    Indirect(Value, Type),
    Constant(Constant<'a>, Type),
    /// Its text.
    Metadata(String),
}

impl Argument<'_> {
    pub(super) fn value(&self) -> Option<Value> {
        match *self {
            Self::Value(value) | Self::Aligned(value, _) | Self::Indirect(value, _) => Some(value),
            Self::Constant(..) | Self::Metadata(_) => None,
        }
    }

    /// Returns an integer that is written out.
    pub(super) fn as_integer(&self) -> Option<i128> {
        if let Self::Constant(constant, _) = self { constant.as_integer() } else { None }
    }

    /// Metadata has none.
    pub(super) fn ty(&self, cx: &Context) -> Option<Type> {
        if let Self::Constant(_, ty) = *self { Some(ty) } else { self.value().map(|value| value.ty(cx)) }
    }
}

impl<'a> Call<'a> {
    /// Returns a call with no flags or attributes.
    pub(super) fn new(op: Op, callee: Callee<'a>, arguments: &[Value]) -> Self {
        Self {
            op,
            callee,
            arguments: arguments.iter().copied().map(Argument::Value).collect(),
            tail: TailCallKind::None,
            fast_math: FastmathFlags::NONE,
            convention: CConv::Ccc,
            signature: None,
            parameters: Parameters::default(),
            bundles: Bundles::default(),
        }
    }

    /// As [`Self::new`]. With no `name`, the first operand is the function.
    pub(super) fn of_function(op: Op, name: Option<&'a BStr>, operands: &[Value]) -> Self {
        match (name, operands) {
            (Some(name), _) if name.starts_with(b"llvm.") => Self::new(op, Callee::Intrinsic(name.to_vec()), operands),
            (None, [pointer, arguments @ ..]) => Self::new(op, Callee::Pointer(*pointer), arguments),
            _ => Self::new(op, Callee::Function(name.unwrap_or_default()), operands),
        }
    }

    pub(super) fn result(&self, cx: &Context) -> Option<Type> {
        result_of(cx, self.op).map(|result| result.ty(cx))
    }
}

impl<'a> Exporter<'a> {
    pub(super) fn call(&mut self, op: CallOp) {
        let cx = self.cx;
        let call = Call {
            tail: op.tail_call_kind(cx),
            fast_math: op.fastmath_flags(cx),
            convention: op.c_conv(cx),
            signature: op.var_callee_type(cx),
            parameters: Parameters::new(op.arg_attrs(cx), op.res_attrs(cx)),
            bundles: Bundles::new(op.op_bundle_tags(cx), || op.op_bundle_operands(cx)),
            ..Call::of_function(op.op(), op.callee(cx), op.callee_operands(cx))
        };
        self.write_call(call, |this| this.call_attributes(op));
        self.access_metadata(op.op());
    }

    /// Writes a `call` or the start of an `invoke`. `attributes` writes those that belong to no argument.
    pub(super) fn write_call(&mut self, mut call: Call<'a>, attributes: impl FnOnce(&mut Self)) {
        let (cx, result) = (self.cx, call.result(self.cx));
        self.prepare_intrinsic(&mut call);
        let (call, signature) = (&call, call.signature.or_else(|| self.variadic_type(&call)));
        self.check_call(call, signature);
        put!(self, (call.tail != TailCallKind::None).then_some((Case(call.tail), " ")));
        put!(self, if call.op.is_terminator(cx) { "invoke" } else { "call" });
        put!(self, result.map(|ty| FastMath(call.fast_math, ty)), Convention(call.convention));
        if let Some(ty) = result {
            self.value_attributes(call.parameters.result(cx), ty, Holder::Result);
        }
        if let Callee::Pointer(pointer) = call.callee {
            match Form::of(cx, pointer.ty(cx)) {
                Form::Pointer(space) if space == self.layout.program_space => {}
                Form::Pointer(space) => put!(self, " addrspace(", space, ")"),
                _ => self.fail("needs a pointer to the function that it calls"),
            }
        }
        match signature.or(result) {
            Some(ty) => put!(self, " ", ty, " "),
            None => put!(self, " void "),
        }
        match &call.callee {
            Callee::Function(name) => put!(self, Name("@", name)),
            Callee::Intrinsic(name) => put!(self, Name("@", name)),
            Callee::Pointer(pointer) => put!(self, *pointer),
            Callee::Assembly(text) => put!(self, &**text),
        }
        put!(self, "(");
        self.list(0..call.arguments.len(), |this, index| this.argument(call, index));
        let is_variadic = self.locals.function.as_ref().is_some_and(|(_, own)| own.var_arg);
        if call.tail == TailCallKind::Musttail && is_variadic {
            put!(self, if call.arguments.is_empty() { "..." } else { ", ..." });
        }
        put!(self, ")");
        attributes(self);
        self.bundles(call);
    }

    fn argument(&mut self, call: &Call<'a>, index: usize) {
        let cx = self.cx;
        let holder = if let Callee::Intrinsic(_) = call.callee { Holder::IntrinsicArgument } else { Holder::Parameter };
        let argument = &call.arguments[index];
        match argument.ty(cx) {
            Some(ty) => {
                put!(self, ty);
                self.value_attributes(call.parameters.argument(cx, index), ty, holder);
            }
            None => put!(self, "metadata"),
        }
        match *argument {
            Argument::Value(value) => put!(self, " ", value),
            Argument::Aligned(value, bytes) => put!(self, Alignment(" ", Some(bytes)), " ", value),
            Argument::Indirect(value, ty) => put!(self, " elementtype(", ty, ") ", value),
            Argument::Constant(ref constant, ty) => {
                put!(self, " ");
                self.constant(constant, ty);
            }
            Argument::Metadata(ref text) => put!(self, " ", &**text),
        }
    }

    fn callee(&self, call: &Call<'a>) -> Option<FuncOp> {
        let Callee::Function(name) = call.callee else { return None };
        self.module.lookup_symbol(self.cx, name)?.cast(self.cx)
    }

    /// Returns the type of a variadic function that an `llvm.invoke` calls by name, which it need not state.
    fn variadic_type(&self, call: &Call<'a>) -> Option<Type> {
        let ty = call.op.is_terminator(self.cx).then(|| self.callee(call))??.function_type(self.cx);
        FunctionType::get(self.cx, ty)?.var_arg.then_some(ty)
    }

    fn check_call(&mut self, call: &Call<'a>, signature: Option<Type>) {
        let (cx, is_invoke) = (self.cx, call.op.is_terminator(self.cx));
        require!(self, !is_entry_point(call.convention), "has the convention of a kernel, which cannot be called");
        match &call.callee {
            Callee::Intrinsic(_) => {
                require!(self, !is_invoke, "cannot call an intrinsic: use `llvm.call`");
                require!(self, signature.is_none(), "calls a variadic intrinsic, which cannot be translated");
            }
            callee => {
                let types = call.arguments.iter().filter_map(|argument| argument.ty(cx));
                types.chain(call.result(cx)).for_each(|ty| self.require_passable(ty));
                // The dialect checks an `llvm.call` against its callee, but not an `llvm.invoke`.
                if let (Callee::Function(name), true) = (callee, is_invoke) {
                    self.check_callee(call, name);
                }
            }
        }
        // LLVM reads the callee's attributes as the call's too.
        let stated = Parameters::new(self.callee(call).and_then(|callee| callee.arg_attrs(cx)), None);
        for parameters in [stated, call.parameters].into_iter().filter(|parameters| !parameters.is_empty()) {
            self.check_stack_arguments(call, parameters);
        }
        if call.parameters.is_empty() && call.tail != TailCallKind::Musttail {
            return;
        }
        let types: Vec<Type> = call.arguments.iter().filter_map(|argument| argument.ty(cx)).collect();
        let stated = signature.and_then(|ty| FunctionType::get(cx, ty));
        let fixed = stated.as_ref().map_or(types.len(), |stated| stated.params.len());
        self.check_parameters(call.parameters, (&types, fixed), call.result(cx), CConv::Ccc);
        if call.tail == TailCallKind::Musttail {
            self.check_tail_call(call, types.get(..fixed).unwrap_or_default(), stated.is_some());
        }
    }

    fn check_callee(&mut self, call: &Call<'a>, name: &BStr) {
        let cx = self.cx;
        let Constant::Expression(_, Some(callee)) = self.address(name, self.layout.program_space) else { return };
        let ty = match_op!(match (cx, callee) {
            FuncOp => callee.function_type(cx),
            IFuncOp => callee.i_func_type(cx),
            _ => return self.fail(format_args!("calls @{name}, which is no function")),
        });
        let suits = FunctionType::get(cx, ty).is_some_and(|FunctionType { return_type, params, var_arg }| {
            let given = call.arguments.iter().filter_map(|argument| argument.ty(cx));
            let result = Some(return_type).filter(|&ty| !llvm::is_void(cx, ty));
            result == call.result(cx) && given.take(if var_arg { params.len() } else { usize::MAX }).eq(params)
        });
        require!(self, suits, "does not suit @{name}, whose type is '{}'", ty.display(cx));
    }

    /// Checks the arguments that the caller must have put in place on the stack.
    fn check_stack_arguments(&mut self, call: &Call<'a>, parameters: Parameters<'_>) {
        let cx = self.cx;
        for (index, argument) in call.arguments.iter().enumerate() {
            if parameters.has(cx, index, "preallocated") && call.tail != TailCallKind::Musttail {
                self.unsupported("a preallocated argument");
            }
            if parameters.has(cx, index, "inalloca") {
                let base = |op: Op| op.cast::<llvm::GEPOp>(cx).map(|op| op.base(cx)).or_else(|| uncast(cx, op));
                let source = argument.value().and_then(|value| origin(cx, value, base).defining_op(cx));
                let is_marked = source.and_then(|op| op.cast::<llvm::AllocaOp>(cx)).is_none_or(|op| op.inalloca(cx));
                require!(self, is_marked, "passes as `inalloca` what an `llvm.alloca` without that word gave");
            }
        }
    }

    /// Checks that the callee can take over its caller's frame.
    fn check_tail_call(&mut self, call: &Call<'a>, params: &[Type], is_variadic: bool) {
        let cx = self.cx;
        let Some((function, own)) = self.locals.function.clone() else { return };
        let next = std::iter::successors(call.op.next(cx), |op| op.next(cx)).find(|&op| !is_constant(cx, op));
        let returns = |op: ReturnOp| op.arg(cx) == call.op.results(cx).first().copied();
        require!(
            self,
            next.and_then(|op| op.cast(cx)).is_some_and(returns),
            "is `musttail`, so a return of its result must follow"
        );
        let own_parameters = Parameters::new(function.arg_attrs(cx), None);
        let is_alike = if matches!(call.convention, CConv::Tailcc | CConv::Swifttailcc) {
            !is_variadic && !own_parameters.pins_the_stack(cx) && !call.parameters.pins_the_stack(cx)
        } else {
            params == own.params
                && (0..params.len()).all(|at| own_parameters.abi(cx, at).eq(call.parameters.abi(cx, at)))
        };
        let is_alike = is_alike && is_variadic == own.var_arg && call.convention == function.c_conv(cx);
        require!(self, is_alike, "is `musttail`, so it must pass its arguments as its caller takes them");
    }
}
