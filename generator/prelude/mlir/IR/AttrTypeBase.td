// A dialect's own attributes and types, and their parameters.

#ifndef BROGUE_IR_ATTRTYPEBASE
#define BROGUE_IR_ATTRTYPEBASE

include "mlir/IR/CommonAttrConstraints.td"
include "mlir/IR/Traits.td"

class NativeAttrTrait<string name, code extraAttrDeclaration = "", code extraAttrDefinition = "">
    : NativeTrait<name, "Attribute", extraAttrDeclaration, extraAttrDefinition>;
class NativeTypeTrait<string name, code extraTypeDeclaration = "", code extraTypeDefinition = "">
    : NativeTrait<name, "Type", extraTypeDeclaration, extraTypeDefinition>;
class ParamNativeAttrTrait<string prop, string params> : ParamNativeTrait<prop, params, "Attribute">;
class ParamNativeTypeTrait<string prop, string params> : ParamNativeTrait<prop, params, "Type">;
class GenInternalAttrTrait<string prop> : GenInternalTrait<prop, "Attribute">;
class GenInternalTypeTrait<string prop> : GenInternalTrait<prop, "Type">;
class PredAttrTrait<string descr, Pred pred> : PredTrait<descr, pred>;
class PredTypeTrait<string descr, Pred pred> : PredTrait<descr, pred>;
def MutableType : NativeTypeTrait<"IsMutable">;

class AttrOrTypeBuilder<dag parameters, code bodyCode = "", string returnTypeStr = ""> {
  dag dagParams = parameters;
  string returnType = returnTypeStr;
  code body = bodyCode;
  bit hasInferredContextParam = 0;
}
class AttrBuilder<dag parameters, code bodyCode = "", string returnType = "">
    : AttrOrTypeBuilder<parameters, bodyCode, returnType>;
class TypeBuilder<dag parameters, code bodyCode = "", string returnType = "">
    : AttrOrTypeBuilder<parameters, bodyCode, returnType>;
let hasInferredContextParam = 1 in {
  class AttrBuilderWithInferredContext<dag parameters, code bodyCode = "", string returnType = "">
      : AttrBuilder<parameters, bodyCode, returnType>;
  class TypeBuilderWithInferredContext<dag parameters, code bodyCode = "", string returnType = "">
      : TypeBuilder<parameters, bodyCode, returnType>;
}

class AttrOrTypeDef<string valueType, string name, list<Trait> defTraits, string baseCppClass> {
  string cppClassName = name # valueType;
  list<Trait> traits = defTraits;
  string description = "";

  dag parameters = (ins);
  string mnemonic = ?;
  string assemblyFormat = ?;
  // Prints each instance once, at the top of the file, under its mnemonic.
  bit genMnemonicAlias = 0;

  // Each of these asks for a hook.
  bit hasCustomAssemblyFormat = 0;
  bit genVerifyDecl = 0;

  // `brogue check` lists these as omissions.
  list<AttrOrTypeBuilder> builders = ?;
  code extraClassDeclaration = "";
  code extraClassDefinition = "";

  // These change nothing: the context stores every instance in one way.
  string cppBaseClassName = baseCppClass;
  string storageClass = cppClassName # "Storage";
  string storageNamespace = "detail";
  bit genAccessors = 1;
  bit genStorageClass = 1;
  bit hasStorageCustomConstructor = 0;
  bit skipDefaultBuilders = 0;
}

class AttrDef<Dialect dialect, string name, list<Trait> traits = [], string baseCppClass = "::mlir::Attribute">
    : DialectAttr<dialect, TruePred>, AttrOrTypeDef<"Attr", name, traits, baseCppClass> {
  string attrName = dialect.name # "." # mnemonic;
  string cppType = dialect.cppNamespace # "::" # cppClassName;
  let predicate = _Is<cppType>;
  let storageType = cppType;
  let returnType = cppType;
}

class TypeDef<Dialect dialect, string name, list<Trait> traits = [], string baseCppClass = "::mlir::Type">
    : DialectType<dialect, TruePred>, AttrOrTypeDef<"Type", name, traits, baseCppClass> {
  string typeName = dialect.name # "." # mnemonic;
  let cppType = dialect.cppNamespace # "::" # cppClassName;
  let predicate = _Is<cppType>;
  let builderCall = !if(!empty(parameters), cppType # "::get($_ctxt)", "");
}

class LocationAttrDef<Dialect dialect, string name, list<Trait> traits = []>
    : AttrDef<dialect, name, traits # [NativeAttrTrait<"IsLocation">]>;

// A parameter's C++ type decides what it holds. One with a default may be left out of the text.
class AttrOrTypeParameter<string type, string desc, string accessorType = ""> {
  string cppType = type;
  string summary = desc;
  string defaultValue = "";

  // Setting either asks for a pair of hooks.
  string parser = ?;
  string printer = ?;

  // These change nothing.
  string cppAccessorType = !if(!empty(accessorType), cppType, accessorType);
  string cppStorageType = cppType;
  string convertFromStorage = "$_self";
  string syntax = ?;
  code allocator = ?;
  code comparator = ?;
}

class AttrParameter<string type, string desc, string accessorType = ""> : AttrOrTypeParameter<type, desc, accessorType>;
class TypeParameter<string type, string desc, string accessorType = ""> : AttrOrTypeParameter<type, desc, accessorType>;
class SelfAllocationParameter<string type, string desc> : AttrOrTypeParameter<type, desc>;
class APIntParameter<string desc> : AttrOrTypeParameter<"::llvm::APInt", desc>;
class APFloatParameter<string desc> : AttrOrTypeParameter<"::llvm::APFloat", desc>;

class DefaultValuedParameter<string type, string value, string desc = ""> : AttrOrTypeParameter<type, desc> {
  let defaultValue = value;
}
class OptionalParameter<string type, string desc = ""> : DefaultValuedParameter<type, "{}", desc>;
class StringRefParameter<string desc = "", string value = ""> : DefaultValuedParameter<"::llvm::StringRef", value, desc>;

class ArrayRefParameter<string arrayOf, string desc = ""> : AttrOrTypeParameter<"::llvm::ArrayRef<" # arrayOf # ">", desc>;
class ArrayRefOfSelfAllocationParameter<string arrayOf, string desc> : ArrayRefParameter<arrayOf, desc>;
class OptionalArrayRefParameter<string arrayOf, string desc = "">
    : OptionalParameter<"::llvm::ArrayRef<" # arrayOf # ">", desc>;

// The attribute's own type, which is written after it and a colon.
class AttributeSelfTypeParameter<string desc, string derivedType = "::mlir::Type", string typeBuilder = "">
    : DefaultValuedParameter<derivedType, !cond(!not(!empty(typeBuilder)): typeBuilder,
                                                !eq(derivedType, "::mlir::Type"): NoneType.builderCall,
                                                true: ""), desc>;

class ArrayOfAttr<Dialect dialect, string name, string attrMnemonic, string eltName, list<Trait> traits = []>
    : AttrDef<dialect, name, traits> {
  let mnemonic = attrMnemonic;
  let parameters = (ins OptionalArrayRefParameter<eltName>:$value);
  let assemblyFormat = "`[` (`]`) : ($value^ `]`)?";
  let constBuilderCall = cppType # "::get($_ctxt, $0)";
}

#endif
