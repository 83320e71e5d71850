class Share<int parts> { int each = !div(12, parts); }
class Positive<int n> { assert !gt(n, 0), n # " is not positive"; }
def A : Share<0>;
def B : Positive<-1>;
def C { int unset; int n = !add(unset, 1); }
def D { list<int> l = [1, 2]; int n = l[2]; }
def E;
def E;
