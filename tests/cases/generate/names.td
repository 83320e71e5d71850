// Names and prose that would be invalid, ambiguous or a doctest if they went into Rust as they are.
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

def Async_Dialect : Dialect {
  let name = "async";
  let cppNamespace = "::names";
  let summary = "a \"quoted\" summary */ with <html> and [a link]";
}

let cppNamespace = "::names" in {
  def Async_Option : I32EnumAttr<"Option", "an option", [
    I32EnumAttrCase<"Self", 0>, I32EnumAttrCase<"self", 1>, I32EnumAttrCase<"None", 2>, I32EnumAttrCase<"Err", 3>,
    I32EnumAttrCase<"v1_0", 4>, I32EnumAttrCase<"V10", 5>]>;

  def Async_Diagnostic : I32BitEnumAttr<"Diagnostic", "a diagnostic", [
    I32BitEnumAttrCaseNone<"none">, I32BitEnumAttrCaseBit<"spec", 0>, I32BitEnumAttrCaseBit<"Spec", 1>]>;
}

def Async_BoxType : TypeDef<Async_Dialect, "Box"> {
  let mnemonic = "box";
  let parameters = (ins "::mlir::Type":$type, "bool":$mut, "unsigned":$super, "unsigned":$cx);
  let assemblyFormat = "`<` struct(params) `>`";
}

def Async_MatchOp : Op<Async_Dialect, "match"> {
  let description = [{
    A fence with no language, an indented block, and the end of a comment: */

    ```
    panic!("not a doctest")
    ```

        panic!("nor this")
  }];
  let arguments = (ins I32:$self, I32:$in, I32:$builder, I32:$op, I32:$fooBar, I32:$foo_bar, I32:$set_in,
                       Async_Option:$match, OptionalAttr<Async_Diagnostic>:$finish, OptionalAttr<I32Attr>:$crate,
                       UnitAttr:$spec, UnitAttr:$parse);
  let results = (outs I1:$ref);
  let regions = (region AnyRegion:$loop);
  let hasVerifier = 1;
}

// Its view has the name that the builder of `match` would get.
def Async_MatchOpBuilder : Op<Async_Dialect, "match_builder">;
def Async_Context : Op<Async_Dialect, "context">;
