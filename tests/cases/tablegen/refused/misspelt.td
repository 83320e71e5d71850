class Shape<int sides = 3> { int count = sides; }
multiclass Pair { def _a : Shape; }
def Square : Shape<4>;

def A : Shpae;
def B : Shape { let cont = 1; }
def C { int n = Square.cuont; }
def D : Shape<sidse = 2>;
def E { Shape s = Sqaure; }
def F { Shape s = !cast<Shape>("Sqare"); }
def G { sting s; bit b = ture; }
defm H : Piar;
