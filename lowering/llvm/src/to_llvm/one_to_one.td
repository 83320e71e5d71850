// The ops that become one op of the llvm dialect. The conversion gives each rule converted operands and result types.

include "brogue/Rules.td"
include "arith/arith.td"
include "index/index.td"
include "llvm/arithmetic.td"
include "llvm/control.td"
include "llvm/intrinsics.td"
include "llvm/values.td"
include "math/math.td"
include "ub/ub.td"

// The flags of `$flags` in a set that has these names, from its lowest bit up.
class Renumbered<list<string> names> : Expr<"if flags == none { 0 } else { " # !interleave(!foreach(at, !range(names),
    "(if flags.contains(" # names[at] # ") { " # !shl(1, at) # " } else { 0 })"), " + ") # " }">;

defvar Overflow = Renumbered<["nsw", "nuw"]>;
defvar Fast = Renumbered<["nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc"]>;

class Unary<Op from, Op to> : Pat<(from $a), (to $a)>;
class Binary<Op from, Op to> : Pat<(from $a, $b), (to $a, $b)>;
class Wrapping<Op from, Op to> : Pat<(from $a, $b, $flags), (to $a, $b, Overflow)>;
class Exact<Op from, Op to> : Pat<(from $a, $b, $exact), (to $a, $b, $exact)>;
class UnaryFloat<Op from, Op to> : Pat<(from $a, $flags), (to $a, Fast)>;
class BinaryFloat<Op from, Op to> : Pat<(from $a, $b, $flags), (to $a, $b, Fast)>;

//===--- arith ---===//

def AddI : Wrapping<Arith_AddIOp, LLVM_AddOp>;
def SubI : Wrapping<Arith_SubIOp, LLVM_SubOp>;
def MulI : Wrapping<Arith_MulIOp, LLVM_MulOp>;
def ShLI : Wrapping<Arith_ShLIOp, LLVM_ShlOp>;
def DivSI : Exact<Arith_DivSIOp, LLVM_SDivOp>;
def DivUI : Exact<Arith_DivUIOp, LLVM_UDivOp>;
def ShRSI : Exact<Arith_ShRSIOp, LLVM_AShrOp>;
def ShRUI : Exact<Arith_ShRUIOp, LLVM_LShrOp>;
def RemSI : Binary<Arith_RemSIOp, LLVM_SRemOp>;
def RemUI : Binary<Arith_RemUIOp, LLVM_URemOp>;
def AndI : Binary<Arith_AndIOp, LLVM_AndOp>;
def OrI : Binary<Arith_OrIOp, LLVM_OrOp>;
def XOrI : Binary<Arith_XOrIOp, LLVM_XOrOp>;
def MaxSI : Binary<Arith_MaxSIOp, LLVM_SMaxOp>;
def MaxUI : Binary<Arith_MaxUIOp, LLVM_UMaxOp>;
def MinSI : Binary<Arith_MinSIOp, LLVM_SMinOp>;
def MinUI : Binary<Arith_MinUIOp, LLVM_UMinOp>;

def AddF : BinaryFloat<Arith_AddFOp, LLVM_FAddOp>;
def SubF : BinaryFloat<Arith_SubFOp, LLVM_FSubOp>;
def MulF : BinaryFloat<Arith_MulFOp, LLVM_FMulOp>;
def DivF : BinaryFloat<Arith_DivFOp, LLVM_FDivOp>;
def RemF : BinaryFloat<Arith_RemFOp, LLVM_FRemOp>;
def MaximumF : BinaryFloat<Arith_MaximumFOp, LLVM_MaximumOp>;
def MinimumF : BinaryFloat<Arith_MinimumFOp, LLVM_MinimumOp>;
def MaxNumF : BinaryFloat<Arith_MaxNumFOp, LLVM_MaxNumOp>;
def MinNumF : BinaryFloat<Arith_MinNumFOp, LLVM_MinNumOp>;
def NegF : UnaryFloat<Arith_NegFOp, LLVM_FNegOp>;

def Select : Pat<(Arith_SelectOp $condition, $a, $b), (LLVM_SelectOp $condition, $a, $b)>;
def ExtSI : Unary<Arith_ExtSIOp, LLVM_SExtOp>;
def ExtUI : Unary<Arith_ExtUIOp, LLVM_ZExtOp>;
def TruncI : Pat<(Arith_TruncIOp $a, $flags), (LLVM_TruncOp $a, Overflow)>;
def ExtF : Pat<(Arith_ExtFOp $a, $_), (LLVM_FPExtOp $a)>;
def TruncF : Pat<(Arith_TruncFOp $a, $mode, $_), (LLVM_FPTruncOp $a),
                 [(When<"mode.is_none_or(|given| given == to_nearest_even)">)]>;
def SIToFP : Unary<Arith_SIToFPOp, LLVM_SIToFPOp>;
def UIToFP : Unary<Arith_UIToFPOp, LLVM_UIToFPOp>;
def FPToSI : Unary<Arith_FPToSIOp, LLVM_FPToSIOp>;
def FPToUI : Unary<Arith_FPToUIOp, LLVM_FPToUIOp>;

//===--- index ---===//

def IndexAdd : Binary<Index_AddOp, LLVM_AddOp>;
def IndexSub : Binary<Index_SubOp, LLVM_SubOp>;
def IndexMul : Binary<Index_MulOp, LLVM_MulOp>;
def IndexDivS : Binary<Index_DivSOp, LLVM_SDivOp>;
def IndexDivU : Binary<Index_DivUOp, LLVM_UDivOp>;
def IndexRemS : Binary<Index_RemSOp, LLVM_SRemOp>;
def IndexRemU : Binary<Index_RemUOp, LLVM_URemOp>;
def IndexMaxS : Binary<Index_MaxSOp, LLVM_SMaxOp>;
def IndexMaxU : Binary<Index_MaxUOp, LLVM_UMaxOp>;
def IndexMinS : Binary<Index_MinSOp, LLVM_SMinOp>;
def IndexMinU : Binary<Index_MinUOp, LLVM_UMinOp>;
def IndexShl : Binary<Index_ShlOp, LLVM_ShlOp>;
def IndexShrS : Binary<Index_ShrSOp, LLVM_AShrOp>;
def IndexShrU : Binary<Index_ShrUOp, LLVM_LShrOp>;
def IndexAnd : Binary<Index_AndOp, LLVM_AndOp>;
def IndexOr : Binary<Index_OrOp, LLVM_OrOp>;
def IndexXOr : Binary<Index_XOrOp, LLVM_XOrOp>;

// LLVM has no such divisions, and those of arith are spelled out.
def IndexCeilDivS : Binary<Index_CeilDivSOp, Arith_CeilDivSIOp>;
def IndexCeilDivU : Binary<Index_CeilDivUOp, Arith_CeilDivUIOp>;
def IndexFloorDivS : Binary<Index_FloorDivSOp, Arith_FloorDivSIOp>;

//===--- math ---===//

def AbsI : Pat<(Math_AbsIOp $a), (LLVM_AbsOp $a, Expr<"false">)>;
def Ctlz : Pat<(Math_CountLeadingZerosOp $a), (LLVM_CountLeadingZerosOp $a, Expr<"false">)>;
def Cttz : Pat<(Math_CountTrailingZerosOp $a), (LLVM_CountTrailingZerosOp $a, Expr<"false">)>;
def CtPop : Unary<Math_CtPopOp, LLVM_CtPopOp>;

def AbsF : UnaryFloat<Math_AbsFOp, LLVM_FAbsOp>;
def Ceil : UnaryFloat<Math_CeilOp, LLVM_FCeilOp>;
def Floor : UnaryFloat<Math_FloorOp, LLVM_FFloorOp>;
def Trunc : UnaryFloat<Math_TruncOp, LLVM_FTruncOp>;
def Asin : UnaryFloat<Math_AsinOp, LLVM_ASinOp>;
def Acos : UnaryFloat<Math_AcosOp, LLVM_ACosOp>;
def Atan : UnaryFloat<Math_AtanOp, LLVM_ATanOp>;
foreach name = ["Round", "RoundEven", "Sqrt", "Exp", "Exp2", "Log", "Log2", "Log10",
                "Sin", "Cos", "Tan", "Sinh", "Cosh", "Tanh"] in
  def name # F : UnaryFloat<!cast<Op>("Math_" # name # "Op"), !cast<Op>("LLVM_" # name # "Op")>;
def Atan2 : BinaryFloat<Math_Atan2Op, LLVM_ATan2Op>;
def CopySign : BinaryFloat<Math_CopySignOp, LLVM_CopySignOp>;
def PowF : BinaryFloat<Math_PowFOp, LLVM_PowOp>;
def Fma : Pat<(Math_FmaOp $a, $b, $c, $flags), (LLVM_FMAOp $a, $b, $c, Fast)>;

def Sincos : Pattern<(Math_SincosOp $a, $flags), [(LLVM_SinOp $a, Fast), (LLVM_CosOp $a, Fast)]>;
def ClampF : Pat<(Math_ClampFOp $a, $min, $max, $flags), (LLVM_MaximumOp (LLVM_MinimumOp $a, $max, Fast), $min, Fast)>;

// `mask` has a bit for each class of floats: two of NaN, then from the negative infinity up to the positive.
class IsOfClass<Op from, string mask> : Pat<(from $a, $_), (LLVM_IsFpClassOp $a, Expr<mask>)>;
def IsNaN : IsOfClass<Math_IsNaNOp, "0b00000000_11">;
def IsInf : IsOfClass<Math_IsInfOp, "0b10000001_00">;
def IsFinite : IsOfClass<Math_IsFiniteOp, "0b01111110_00">;
def IsNormal : IsOfClass<Math_IsNormalOp, "0b01000010_00">;

//===--- ub ---===//

def Poison : Pat<(UB_PoisonOp $_), (LLVM_PoisonOp)>;
def Unreachable : Pat<(UB_UnreachableOp), (LLVM_UnreachableOp)>;
