// The chosen arm may keep bits unset, though another arm is an integer.
class Insn<int form> {
  bits<2> dst;
  bits<2> sel = !cond(!eq(form, 0) : dst, !eq(form, 1) : { 1, dst{0} }, true : 2);
}
def Whole : Insn<0>;
def Part : Insn<1>;
def Fixed : Insn<2>;
