// Interfaces whose methods are Rust.

#ifndef BROGUE_INTERFACE
#define BROGUE_INTERFACE

include "mlir/IR/OpBase.td"

// A method, such as `fn is_device(self, cx: &Context) -> bool`, perhaps with a default body.
class RustMethod<string doc, code rustSignature, code defaultBody = ""> {
  string description = doc;
  code signature = rustSignature;
  code body = defaultBody;
}

class RustInterface<string name> : Trait {
  string interfaceName = name;
  string summary = "";
  string description = "";
  list<RustMethod> methods = [];
}

// List one among the traits of an op, a type or an attribute. The last two are also constraints.
class RustOpInterface<string name> : RustInterface<name>;
class RustTypeInterface<string name> : RustInterface<name>, Type<CPred<"isa<" # name # ">($_self)">, name # " instance">;
class RustAttrInterface<string name> : RustInterface<name>, Attr<CPred<"isa<" # name # ">($_self)">, name # " instance">;

// Gives an interface to another dialect's op (`builtin.module`), attribute (`#llvm.linkage`) or type (`!llvm.ptr`), in
// each context that has `owner`.
class Attach<Dialect owner, Trait attached, string to> {
  Dialect dialect = owner;
  Trait interface = attached;
  string target = to;
}

#endif
