class Row<int cells> { int width = !div(80, cells); }

multiclass Rows<list<int> counts> {
  foreach count = counts in
    def _ # count : Row<count>;
}

def Stray : Row<"one">;
