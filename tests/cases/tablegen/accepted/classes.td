class Node;
class Node { Node next = ?; string self = NAME; }
class Box<int width, int height = width, string label = ""> {
  int area = !mul(width, height);
  int cost = !mul(area, 2);
  string text = label;
}
def Square : Box<3>;
def Named : Box<height = 2, width = 5, label = "wide">, Node { let next = Named; }

// A `let` comes before fields are read, and the innermost wins.
let area = 1 in {
  def Outer : Box<2>;
  def Inner : Box<2> { let area = 4; }
}

// Equal arguments give one anonymous def.
def Shelf { list<Box> boxes = [Box<1>, Box<1>, Box<1, 2>]; int first = boxes[0].area; }

deftype Sizes = list<int>;
defset list<Box> Made = {
  foreach side = {1...2, 5} in
    if !and(side, 1) then def Box # side : Box<side>;
    else def : Box<0>;
}
def Summary {
  defvar sizes = !foreach(box, Made, box.area);
  Sizes areas = sizes;
  assert !eq(!size(areas), 3), "each turn makes a box";
}
