class Item<string stem> { string base = stem; int cost = 0; }
class Marked { bit marked = true; }

multiclass Halves<int price = 1> {
  let cost = price in def _low : Item<NAME>;
  def high_ # NAME : Item<NAME> { Item other = !cast<Item>(NAME # "_low"); }
  if !gt(price, 1) then def "" : Item<NAME # "!">;
}

multiclass Sized<list<int> widths> : Halves<!size(widths)> {
  assert !not(!empty(widths)), NAME # " needs a width";
  foreach width = widths in {
    defvar suffix = "_w" # width;
    def suffix : Item<suffix>;
  }
  defm _again : Halves;
}

defm A : Sized<[8, 16]>;
let cost = 99 in defm B : Halves<price = 2>, Marked;
foreach index = 1-0 in defm C # index : Halves<index>;
defm : Halves;
