def A { int n = !ad(1, 2); }
def B { int n = 99999999999999999999; }
def C { string s = "open; }
#ifdef NEVER
