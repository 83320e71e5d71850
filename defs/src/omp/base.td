// The dialect, and the classes and constraints that all its files use.

#ifndef OMP_BASE_TD
#define OMP_BASE_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "brogue/Clause.td"
include "brogue/Flow.td"
include "brogue/Interface.td"
include "brogue/Meanings.td"

def Omp_Dialect : Dialect {
  let name = "omp";
  let cppNamespace = "::mlir::omp";
  bit isBundled = 1;
  bit hasPureSyntax = 1;
  let summary = "OpenMP's directives and clauses";
  let description = [{
    Each op stands for one OpenMP directive, with its structured block as a region. A combined directive such as
    `target teams` is a nest of ops. So is a composite one such as `distribute simd`, whose ops all carry the unit
    attribute `omp.composite`.

    Clauses are read in any order. Those that give the region its own name for a value are written
    `%outer -> %inner`, and print last.
  }];
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
  let hasOperationAttrVerify = 1;
}

// Most ops wait for other threads or flush memory. Which constructs may nest depends on the function that holds them.
class Omp_Traits<list<Trait> own> { list<Trait> all = OrAnyEffect<own>.result # [NotInlinable]; }

class Omp_Op<string mnemonic, list<Trait> traits = []> : Op<Omp_Dialect, mnemonic, Omp_Traits<traits>.all>;

// A directive that stands alone.
class Omp_Directive<string mnemonic, list<Clause> clauses = [], list<Trait> traits = []>
    : ClauseOp<Omp_Dialect, mnemonic, clauses, Omp_Traits<traits>.all>;

// A directive with a structured block.
class Omp_Construct<string mnemonic, list<Clause> clauses = [], list<Trait> traits = []>
    : Omp_Directive<mnemonic, clauses, traits> {
  let regions = (region AnyRegion:$body);
}

// `holds` is true of each of `items`, as `it`. `{it}` in the message shows the first of which it is not.
class Omp_RequiresOfEach<code items, code holds, string message> : Requires<items # ".all(|it| " # holds # ")",
    !subst("{it}", "{" # items # ".filter(|it| !(" # holds # ")).first()}", message)>;

class Omp_RequiresEntries<string clause, string values = clause # "_vars"> : Omp_RequiresOfEach<values,
    [{ it.defining_op().name() == "omp.map.info" }], "'" # clause # "' arguments must be defined by 'omp.map.info' ops">;

// An attribute written `#omp.name<key = value, ...>`.
class Omp_StructAttr<string name, string spelling> : AttrDef<Omp_Dialect, name> {
  let mnemonic = spelling;
  let assemblyFormat = "`<` struct(params) `>`";
}

class Omp_Type<string name, string spelling> : TypeDef<Omp_Dialect, name> {
  let mnemonic = spelling;
}

def Omp_PointerLikeType : TypeInterface<"PointerLikeType"> {
  let cppNamespace = "::mlir::omp";
  let description = "A type whose values are the addresses of variables.";
}

def : Attach<Omp_Dialect, Omp_PointerLikeType, "!builtin.memref">;
def : Attach<Omp_Dialect, Omp_PointerLikeType, "!llvm.ptr">;

// What the specification calls a variable or a list item.
def Omp_Variable : TypeAlias<Omp_PointerLikeType, "OpenMP-compatible variable type">;

def Omp_IntLike : AnyTypeOf<[AnyInteger, Index], "integer or index">;

defvar Omp_PositiveAttr = ConfinedAttr<OptionalAttr<I64Attr>, [IntPositive]>;
defvar Omp_CountAttr = ConfinedAttr<OptionalAttr<I64Attr>, [IntMinValue<0>]>;

#endif
