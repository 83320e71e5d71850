// The func dialect.

#ifndef BROGUE_FUNC_TD
#define BROGUE_FUNC_TD

include "brogue/Hooks.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CallInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Func_Dialect : Dialect {
  let name = "func";
  let cppNamespace = "::mlir::func";
  let summary = "Functions of any types, and calls to them";
}

class Func_Op<string mnemonic, string what, list<Trait> traits> : Op<Func_Dialect, mnemonic, traits> {
  let summary = what;
}

// One dictionary for each argument, and one for each result.
defvar Func_SignatureAttrs = (ins OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs);

def Func_FuncOp : Func_Op<"func", "Defines or declares a function", [
    AutomaticAllocationScope, IsolatedFromAbove, Symbol, FunctionOpInterface, DefaultDialect<"func">]> {
  let description = [{
    With no body it declares a function that is defined elsewhere, and must not be public.

    ```mlir
    func.func private @log(i32 {llvm.signext})
    func.func @same(%x: i32) -> i32 {
      return %x : i32
    }
    ```
  }];
  let arguments = !con(
      (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type, OptionalAttr<StrAttr>:$sym_visibility),
      Func_SignatureAttrs, (ins UnitAttr:$no_inline));
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def Func_ReturnOp : Func_Op<"return", "Leaves the function with its results", [
    Pure, HasParent<"FuncOp">, ReturnLike, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
  let hasVerifier = 1;
}

def Func_CallOp : Func_Op<"call", "Calls a function by name", [
    CallOpInterface, DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let arguments = !con(
      (ins FlatSymbolRefAttr:$callee, Variadic<AnyType>:$operands), Func_SignatureAttrs, (ins UnitAttr:$no_inline));
  let results = (outs Variadic<AnyType>:$results);
  let assemblyFormat = "$callee `(` $operands `)` attr-dict `:` functional-type($operands, $results)";
}

def Func_ConstantOp : Func_Op<"constant", "Makes a value of a function", [
    ConstantLike, Pure, DeclareOpInterfaceMethods<SymbolUserOpInterface>,
    DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmResultNames"]>]> {
  let arguments = (ins FlatSymbolRefAttr:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict $value `:` type($result)";
}

def Func_CallIndirectOp : Func_Op<"call_indirect", "Calls a value of function type", [
    CallOpInterface,
    TypesMatchWith<"callee input types match argument types", "callee", "callee_operands",
                   "::llvm::cast<FunctionType>($_self).getInputs()">,
    TypesMatchWith<"callee result types match result types", "callee", "results",
                   "::llvm::cast<FunctionType>($_self).getResults()">]> {
  let arguments = !con((ins FunctionType:$callee, Variadic<AnyType>:$callee_operands), Func_SignatureAttrs);
  let results = (outs Variadic<AnyType>:$results);
  let assemblyFormat = "$callee `(` $callee_operands `)` attr-dict `:` type($callee)";
}

#endif // BROGUE_FUNC_TD
