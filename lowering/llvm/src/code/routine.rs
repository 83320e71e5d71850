//! Calls: to a library's routines, to LLVM's intrinsics, and to the module's own functions.

use brogue::{Type, Value};
use brogue_core_dialects::llvm::{self, FuncOp};

use super::{Code, Operand, name_of};

/// A type in a C signature or record.
#[derive(Clone, Copy)]
pub enum Kind {
    I8,
    I16,
    I32,
    I64,
    Ptr,
}

/// A function of a C library. It is declared in a module by its first call.
pub struct Routine {
    pub name: &'static str,
    pub parameters: &'static [Kind],
    pub result: Option<Kind>,
    pub is_variadic: bool,
}

impl Routine {
    /// Describes a routine that returns nothing.
    pub const fn new(name: &'static str, parameters: &'static [Kind]) -> Self {
        Self { name, parameters, result: None, is_variadic: false }
    }

    pub const fn returning(self, result: Kind) -> Self {
        Self { result: Some(result), ..self }
    }

    pub const fn variadic(self) -> Self {
        Self { is_variadic: true, ..self }
    }
}

impl Code<'_> {
    pub fn type_of(&self, kind: Kind) -> Type {
        match kind {
            Kind::I8 => Type::I8,
            Kind::I16 => Type::I16,
            Kind::I32 => Type::I32,
            Kind::I64 => Type::I64,
            Kind::Ptr => self.ptr,
        }
    }

    /// Returns the struct type of a C record.
    pub fn record_type(&mut self, fields: &[Kind]) -> Type {
        let types: Vec<Type> = fields.iter().map(|&kind| self.type_of(kind)).collect();
        llvm::struct_type(self, &types)
    }

    /// Makes a C record whose first fields are `operands`. The others are zero.
    pub fn record(&mut self, fields: &[Kind], operands: &[Operand]) -> Value {
        let (ty, members) = (self.record_type(fields), self.convert_all(fields, operands));
        self.aggregate(ty, &members)
    }

    /// Calls a routine, with each integer resized to its parameter. A variadic one takes further pointers.
    pub fn call(&mut self, routine: &Routine, operands: &[Operand]) -> Option<Value> {
        let arguments = self.convert_all(routine.parameters, operands);
        let parameters: Vec<Type> = routine.parameters.iter().map(|&kind| self.type_of(kind)).collect();
        let result = routine.result.map(|kind| self.type_of(kind));
        let signature = llvm::function_type(self, result, &parameters, routine.is_variadic);
        self.call_symbol(routine.name, signature, &arguments)
    }

    /// Calls a routine that has a result.
    pub fn ask(&mut self, routine: &Routine, operands: &[Operand]) -> Value {
        self.call(routine, operands).expect("the routine has a result")
    }

    /// Calls the function `name`, declaring it with the types of `arguments` if the module lacks it.
    pub fn call_named(&mut self, name: &str, result: Option<Type>, arguments: &[Value]) -> Option<Value> {
        let parameters: Vec<Type> = arguments.iter().map(|argument| argument.ty(self)).collect();
        let signature = llvm::function_type(self, result, &parameters, false);
        self.call_symbol(name, signature, arguments)
    }

    /// Calls a function of this module.
    pub fn call_function(&mut self, function: FuncOp, arguments: &[Value]) -> Option<Value> {
        self.call_symbol(&name_of(self, function.op()), function.function_type(self), arguments)
    }

    /// Calls one of LLVM's intrinsics.
    pub fn intrinsic(&mut self, name: &str, result: Option<Type>, arguments: &[Value]) -> Option<Value> {
        llvm::CallIntrinsicOp::build(&mut self.builder, name).result(result).args(arguments).finish().result(self)
    }

    fn call_symbol(&mut self, name: &str, signature: Type, arguments: &[Value]) -> Option<Value> {
        let parts = llvm::FunctionType::get(self, signature).expect("a signature is a function type");
        let result = Some(parts.return_type).filter(|&ty| !llvm::is_void(self, ty));
        let declared = self.module.lookup_symbol(self, name).unwrap_or_else(|| self.declare(name, signature).op());
        let variadic = parts.var_arg.then_some(signature);
        let call = if declared.cast::<FuncOp>(self).is_some_and(|function| function.function_type(self) == signature) {
            llvm::CallOp::build(&mut self.builder).result(result).callee(name).callee_operands(arguments)
        } else {
            // The program declares the same symbol in its own way.
            let address = self.address_of(declared);
            llvm::CallOp::build(&mut self.builder).result(result).callee_operands([&[address], arguments].concat())
        };
        call.var_callee_type(variadic).finish().result(self)
    }

    fn convert_all(&mut self, kinds: &[Kind], operands: &[Operand]) -> Vec<Value> {
        let kinds = kinds.iter().chain(std::iter::repeat(&Kind::Ptr));
        operands.iter().zip(kinds).map(|(&operand, &kind)| self.convert(operand, self.type_of(kind))).collect()
    }
}
