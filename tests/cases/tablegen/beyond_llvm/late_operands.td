// An operand may be known late, or be an empty list.
def op;
class Late<bits<2> given> {
  bits<2> field_bits = given;
  dag named = !setdagname((op 1:$a), 0, NAME);
  bits<2> chosen = !cond(true : field_bits, true : 0);
  list<int> flat = !listflatten([]<list<int>>);
}
def Known : Late<2>;
