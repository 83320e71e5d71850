// A !cond may end a recursion, whether it tests a template argument or a field.
class Factorial<int n> {
  int value = !cond(!le(n, 1) : 1, true : !mul(n, Factorial<!sub(n, 1)>.value));
}
class Sum<list<int> terms> {
  bit more = !not(!empty(terms));
  int value = !cond(more : !add(!head(terms), Sum<!tail(terms)>.value), true : 0);
}
def Six : Factorial<3>;
def Seven : Sum<[3, 4]>;
