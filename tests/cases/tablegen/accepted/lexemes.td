#ifndef LEXEMES
#define LEXEMES
#ifdef ABSENT
Skipped text needs no "syntax.
#ifndef ALSO_ABSENT
#endif
#else
def Shown;
#endif // ABSENT

/* Comments /* nest. */ def Hidden; */
def 2d {
  list<int> numbers = [+7, -2, 0x1f, 0xFFFFFFFFFFFFFFFF, -9223372036854775808,];
  bits<3> binary = 0b011;
  string joined = "a\t\"b\"" "\\";
  code block = [{
    keeps \n and "quotes" // and this
  }];
}
#endif
