// Dag operators and small helpers.

#ifndef BROGUE_IR_UTILS
#define BROGUE_IR_UTILS

def ins;
def outs;

class Deprecated<string reason> { string odsDeprecated = reason; }
class CppDeprecated<string reason> { string odsCppDeprecated = reason; }
class StrFunc<string r> { string result = r; }

class CArg<string ty, string value = ""> {
  string type = ty;
  string defaultValue = value;
}

class firstCharToUpper<string str> {
  string ret = !if(!empty(str), "", !toupper(!substr(str, 0, 1)) # !substr(str, 1));
}

class snakeCaseToCamelCase<string str> {
  string ret = !foldl("", !range(!size(str)), done, at, done # !cond(
      !eq(!substr(str, at, 1), "_"): "",
      !eq(!substr("_" # str, at, 1), "_"): !toupper(!substr(str, at, 1)),
      true: !substr(str, at, 1)));
}

#endif
