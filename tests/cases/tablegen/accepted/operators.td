// The operands are template arguments, so each operator waits before it folds.
class Tool<int w> { int weight = w; }
class Saw : Tool<3>;
def Axe : Tool<5>;
def Saw10 : Saw;
def Saw9 : Saw;
def ins;
def outs;

class Numbers<int n> {
  list<int> sums = [!add(n, 1, 2), !sub(n, 1), !mul(n, n), !div(n, 2), !logtwo(!mul(n, n))];
  list<int> logic = [!and(n, 12), !or(n, 2), !xor(n, -1), !not(n), !shl(n, 1), !sra(n, 1), !srl(n, 60)];
  list<bit> order = [!eq(n, -7), !ne(n, -7), !lt(n, 0), !le(n, -8), !gt(n, 0), !ge(n, -7)];
  string sign = !cond(!gt(n, 0) : "plus", !lt(n, 0) : "minus");
  int lazy = !if(n, 1, !div(1, !add(n, 7)));
}
def N : Numbers<-7>;

class Strings<string s> {
  list<string> made = [!strconcat(s, "-", s), s # 1, !toupper(s), !tolower(s), !subst("an", "", s), !substr(s, 4, 99)];
  list<int> found = [!find(s, "an", 2), !find(s, "x"), !size(s), !empty(s)];
  bit matches = !match(s, "^[[:upper:]](an){2}");
  string shown = !repr([s]);
}
def S : Strings<"Banana">;

class Lists<list<int> l> {
  list<list<int>> made = [l # [0], !tail(l), l[2...1, 0], l[1,], !listremove(l, [2]), !listsplat(!head(l), 2)];
  list<int> flat = !listflatten([!range(l), !range(l[2], -1, -2)]);
  list<int> picked = !foreach(x, !filter(x, l, !and(x, 1)), !mul(x, x));
  string folded = !foldl("", l, text, x, x # text) # "=" # !interleave(l, "+");
}
def L : Lists<[1, 2, 3]>;

class Dags<dag d> {
  dag joined = !con(d, !dag(ins, [2, 3], ["x", ?]));
  dag changed = !setdagopname(!setdagop(!setdagname(!setdagarg(d, "a", 9), 1, "c"), outs), "o");
  dag mapped = !foreach(x, !setdagarg(d, 0, Saw10), !subst(Axe, Saw9, x));
  list<string> names = [!getdagname(d, 0), !getdagopname(d), !cast<string>(!getdagop(d))];
  Tool tool = !getdagarg<Tool>(d, 1);
  string misfit = !getdagarg<string>(d, "a");
}
def D : Dags<(ins:$all 1:$a, Axe:$b)>;

class Lookups<string name, int missing> {
  int weight = !cast<Tool>(name).weight;
  list<int> answers = [!exists<Saw>(name), !isa<Tool>(!cast<Tool>(name)), !initialized(missing)];
  list<Tool> saws = !instances<Tool>("^Saw");
}
def K : Lookups<"Axe", ?>;
