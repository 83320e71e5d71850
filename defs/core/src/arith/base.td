// The arith dialect, and the flags and predicates that its ops carry.

#ifndef BROGUE_ARITH_BASE_TD
#define BROGUE_ARITH_BASE_TD

include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

def Arith_Dialect : Dialect {
  let name = "arith";
  let cppNamespace = "::mlir::arith";
  bit isBundled = 1;
  bit hasPureSyntax = 1;
  let summary = "Arithmetic on integers and floats";
  let description = [{
    Every op but `constant` also works on vectors and tensors, one element at a time. Integers have no sign of their
    own: where it matters, an op comes in an `si` and a `ui` form.
  }];
}

def Arith_FastMathFlags : I32BitEnumAttr<"FastMathFlags", "Floating point fast math flags", [
    I32BitEnumAttrCaseNone<"none">,
    I32BitEnumAttrCaseBit<"reassoc", 0>,
    I32BitEnumAttrCaseBit<"nnan", 1>,
    I32BitEnumAttrCaseBit<"ninf", 2>,
    I32BitEnumAttrCaseBit<"nsz", 3>,
    I32BitEnumAttrCaseBit<"arcp", 4>,
    I32BitEnumAttrCaseBit<"contract", 5>,
    I32BitEnumAttrCaseBit<"afn", 6>,
    I32BitEnumAttrCase<"fast", 127>]> {
  let cppNamespace = "::mlir::arith";
  let separator = ",";
  let printBitEnumPrimaryGroups = 1;
  let genSpecializedAttr = 0;
}

def Arith_FastMathAttr : EnumAttr<Arith_Dialect, Arith_FastMathFlags, "fastmath"> {
  let assemblyFormat = "`<` $value `>`";
}

def Arith_IntegerOverflowFlags : I32BitEnumAttr<"IntegerOverflowFlags", "Integer overflow arith flags", [
    I32BitEnumAttrCaseNone<"none">,
    I32BitEnumAttrCaseBit<"nsw", 0>,
    I32BitEnumAttrCaseBit<"nuw", 1>]> {
  let cppNamespace = "::mlir::arith";
  let separator = ", ";
  let genSpecializedAttr = 0;
}

def Arith_IntegerOverflowAttr : EnumAttr<Arith_Dialect, Arith_IntegerOverflowFlags, "overflow"> {
  let assemblyFormat = "`<` $value `>`";
}

// An enum whose cases are numbered in the order of `words`.
class Arith_Predicate<string name, list<string> words>
    : I64EnumAttr<name, "", !foreach(i, !range(words), I64EnumAttrCase<words[i], i>)> {
  let cppNamespace = "::mlir::arith";
}

def Arith_CmpIPredicate
    : Arith_Predicate<"CmpIPredicate", ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]>;

def Arith_CmpFPredicate : Arith_Predicate<"CmpFPredicate", [
    "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno", "true"]>;

def Arith_RoundingMode : I32EnumAttr<"RoundingMode", "Floating point rounding mode", [
    I32EnumAttrCase<"to_nearest_even", 0>,
    I32EnumAttrCase<"downward", 1>,
    I32EnumAttrCase<"upward", 2>,
    I32EnumAttrCase<"toward_zero", 3>,
    I32EnumAttrCase<"to_nearest_away", 4>]> {
  let cppNamespace = "::mlir::arith";
}

#endif // BROGUE_ARITH_BASE_TD
