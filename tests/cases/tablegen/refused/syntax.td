def A { int n = 1 }
def B {};
def C { int in = 1; }
