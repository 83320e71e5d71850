class Sized<int size> { bits<2> code_point = 0; }
def A : Sized<"big">;
def B : Sized<1, 2>;
def C : Sized;
def D : Sized<1> { let code_point{2} = 1; }
def E { list<int> l = [1, "two"]; }
def F { int n = !size(3); }
multiclass M { deftype Count = int; def x; }
