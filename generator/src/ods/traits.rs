//! Reads traits and interfaces: into flags that the runtime acts on, markers, and requests for hooks.

use brogue_spec::{Arity, Part, Traits};
use brogue_support::{Diagnostic, Span, suggest};
use foldhash::HashSet;

use super::catalog::Item;
use super::cpp::TypeName;
use super::fields::{code, records};
use super::marker::{self, is_standard_one, standard_name};
use super::reader::Reader;
use super::signature::Signature;
use super::{Hook, HookKind, Owner, Subject, leak_str};
use crate::tablegen::Record;

/// The traits and interfaces that the runtime acts on, by their markers.
const FLAGS: &[(&str, Traits)] = &[
    ("AttrSizedOperandSegments", Traits::OPERAND_SEGMENTS),
    ("AttrSizedResultSegments", Traits::RESULT_SEGMENTS),
    ("AutomaticAllocationScope", Traits::AUTOMATIC_ALLOCATION_SCOPE),
    ("ConstantLike", Traits::CONSTANT_LIKE),
    ("Elementwise", Traits::ELEMENTWISE),
    ("HasOnlyGraphRegion", Traits::GRAPH_REGIONS),
    ("HasRecursiveMemoryEffects", Traits::RECURSIVE_MEMORY_EFFECTS),
    ("IsCommutative", Traits::COMMUTATIVE),
    ("IsIsolatedFromAbove", Traits::ISOLATED_FROM_ABOVE),
    ("IsTerminator", Traits::TERMINATOR),
    ("NoRegionArguments", Traits::NO_REGION_ARGUMENTS),
    ("NoTerminator", Traits::NO_TERMINATOR),
    ("ResultsAreFloatLike", Traits::FLOAT_RESULTS),
    ("ResultsBroadcastableShape", Traits::BROADCAST_RESULTS),
    ("SameOperandsAndResultElementType", Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE),
    ("SameOperandsAndResultRank", Traits::SAME_OPERANDS_AND_RESULT_RANK),
    ("SameOperandsAndResultShape", Traits::SAME_OPERANDS_AND_RESULT_SHAPE),
    ("SameOperandsAndResultType", Traits::SAME_OPERANDS_AND_RESULT_TYPE),
    ("SameOperandsElementType", Traits::SAME_OPERANDS_ELEMENT_TYPE),
    ("SameOperandsShape", Traits::SAME_OPERANDS_SHAPE),
    ("SameTypeOperands", Traits::SAME_TYPE_OPERANDS),
    ("SingleBlock", Traits::SINGLE_BLOCK),
    ("SymbolOpInterface", Traits::SYMBOL),
    ("SymbolTable", Traits::SYMBOL_TABLE),
];

/// The same, for those that are markers too.
const FLAGGED_MARKERS: &[(&str, Traits)] = &[
    ("AlwaysSpeculatableImplTrait", Traits::ALWAYS_SPECULATABLE),
    ("IsIdempotent", Traits::IDEMPOTENT),
    ("IsInvolution", Traits::INVOLUTION),
    ("LoopLikeOpInterface", Traits::LOOP),
    ("RecursivelySpeculatableImplTrait", Traits::RECURSIVELY_SPECULATABLE),
    ("ReturnLike", Traits::RETURN_LIKE),
];

/// The markers that lose nothing by being markers, or whose meaning the reader gives them.
#[rustfmt::skip]
const HONOURED: &[&str] = &[
    "AffineScope", "AlwaysSpeculatableImplTrait", "ArgAndResultAttrsOpInterface", "BranchOpInterface", "CallOpInterface",
    "CallableOpInterface", "ConditionallySpeculatable", "FunctionOpInterface", "InferTypeOpInterface", "IsIdempotent",
    "IsInvolution", "LoopLikeOpInterface", "MemRefsNormalizable", "MemoryEffectOpInterface", "OpAsmAttrInterface",
    "OpAsmOpInterface", "OpAsmTypeInterface", "RecursivelySpeculatableImplTrait", "RegionBranchOpInterface",
    "RegionBranchTerminatorOpInterface", "ReturnLike", "SameVariadicOperandSize", "SameVariadicResultSize",
    "Scalarizable", "ShapedType", "SymbolUserOpInterface", "Tensorizable", "TypedAttr", "Vectorizable",
    "ViewLikeOpInterface",
];

/// What an op's traits say, but for their predicates.
pub(super) struct OpTraits {
    pub flags: Traits,
    pub markers: Vec<&'static str>,
    pub parents: Vec<&'static str>,
    pub implicit_terminator: Option<&'static str>,
    pub default_dialect: Option<&'static str>,
}

pub(super) fn listed(record: Record<'_>) -> impl DoubleEndedIterator<Item = Record<'_>> {
    records(record, "traits")
}

/// Opens lists of traits, and adds the bases of interfaces. Each trait appears once.
pub(super) fn flatten<'a>(traits: impl DoubleEndedIterator<Item = Record<'a>>) -> Vec<Record<'a>> {
    let (mut pending, mut seen, mut flat) = (Vec::from_iter(traits.rev()), HashSet::default(), Vec::new());
    while let Some(next) = pending.pop() {
        if !seen.insert(next) {
            continue;
        }
        if next.is_a("TraitList") {
            pending.extend(listed(next).rev());
        } else {
            pending.extend(records(next, "baseInterfaces").rev());
            flat.push(next);
        }
    }
    flat
}

/// Returns what an interface is for.
pub(super) fn subject(record: Record<'_>) -> Option<Subject> {
    let kinds = [
        (Subject::Op, ["OpInterface", "RustOpInterface", "NativeOpTrait", "PredOpTrait"]),
        (Subject::Type, ["TypeInterface", "RustTypeInterface", "NativeTypeTrait", "PredTypeTrait"]),
        (Subject::Attribute, ["AttrInterface", "RustAttrInterface", "NativeAttrTrait", "PredAttrTrait"]),
    ];
    kinds.into_iter().find(|(_, classes)| classes.iter().any(|class| record.is_a(class))).map(|(subject, _)| subject)
}

impl<'a> Reader<'a> {
    pub(super) fn op_traits(&mut self, traits: &[Record<'a>], signature: &mut Signature, owner: Owner) -> OpTraits {
        let default_dialect = self.cpp_default_dialect();
        let (markers, parents) = Default::default();
        let mut all = OpTraits { flags: Traits::NONE, markers, parents, implicit_terminator: None, default_dialect };
        self.check_dependencies(traits);
        for &record in traits {
            if record.is_a("DefaultDialect") {
                all.default_dialect = code(record, "defaultDialect").map(leak_str);
            } else if record.is_a("BranchArguments") {
                self.branch_arguments(record, signature);
            }
            let Some(marker) = self.catalog.marker(record) else { continue };
            let name = standard_name(record).unwrap_or_default();
            self.check_subject(record, Subject::Op, self.current.span());
            if let Some(&(_, flag)) = FLAGGED_MARKERS.iter().find(|(flagged, _)| *flagged == name) {
                all.flags = all.flags.with(flag);
            }
            match (name, FLAGS.iter().find(|(flagged, _)| *flagged == name)) {
                ("RegionKindInterface", _) => all.flags = all.flags.with(self.region_kind(traits)),
                (_, Some(&(_, flag))) => all.flags = all.flags.with(flag),
                ("HasParent", _) => all.parents = self.named_ops(record).unwrap_or_default(),
                ("SingleBlockImplicitTerminator", _) => {
                    all.implicit_terminator = self.named_ops(record).and_then(|ops| ops.first().copied());
                }
                _ => self.add_marker(&mut all.markers, record, marker),
            }
        }
        self.interface_hooks(traits, owner);
        all
    }

    pub(super) fn def_markers(&mut self, traits: &[Record<'a>], subject: Subject) -> Vec<&'static str> {
        let mut markers = Vec::new();
        let catalog = self.catalog;
        for (record, marker) in traits.iter().filter_map(|&record| Some((record, catalog.marker(record)?))) {
            if record.is_a("Interface") || record.is_a("RustInterface") {
                self.check_subject(record, subject, self.current.span());
            }
            self.add_marker(&mut markers, record, marker);
        }
        markers
    }

    /// Refuses a trait that is meant for another kind of thing.
    pub(super) fn check_subject(&mut self, record: Record<'a>, given_to: Subject, span: Span) {
        let words = |subject| match subject {
            Subject::Type => "a type",
            Subject::Attribute => "an attribute",
            Subject::Op | Subject::Region => "an op",
        };
        if let Some(meant_for) = subject(record).filter(|&meant_for| meant_for != given_to) {
            let name = marker::name(record).unwrap_or(record.name());
            self.error(
                span,
                format!("`{name}` is for {}, and cannot be given to {}", words(meant_for), words(given_to)),
            );
        }
    }

    fn add_marker(&mut self, markers: &mut Vec<&'static str>, record: Record<'a>, marker: &'static str) {
        if !markers.contains(&marker) {
            markers.push(marker);
        }
        // An interface of the file's own with no methods is meant as a marker.
        let is_bare = record.list("methods").is_some_and(|methods| methods.is_empty())
            && code(record, "verify").is_none()
            && record.string("cppNamespace") != Some("::mlir");
        if !record.is_a("RustInterface")
            && !standard_name(record).is_some_and(|name| HONOURED.contains(&name))
            && !is_bare
        {
            self.omit_trait(record, marker);
        }
    }

    fn check_dependencies(&mut self, traits: &[Record<'a>]) {
        for (position, &record) in traits.iter().enumerate() {
            for needed in records(record, "dependentTraits").filter(|needed| !needed.is_a("TraitList")) {
                if !traits[..position].contains(&needed) {
                    let [name, needed] = [record, needed]
                        .map(|each| marker::name(each).filter(|_| each.is_anonymous()).unwrap_or(each.name()));
                    self.error(
                        self.current.span(),
                        format!("`{name}` requires `{needed}` to precede it in the op's traits"),
                    );
                }
            }
        }
    }

    fn interface_hooks(&mut self, traits: &[Record<'a>], owner: Owner) {
        let having = |wanted| traits.iter().filter(move |&&each| is_standard_one(each, wanted));
        let declares = |method| {
            let mut lists = having("OpAsmOpInterface").filter_map(|each| each.list("alwaysOverriddenMethods"));
            lists.any(|methods| methods.strings().any(|each| each == method))
        };
        let requests = [
            (having("SymbolUserOpInterface").next().is_some(), "verifySymbolUses", HookKind::VerifySymbolUses),
            (declares("getAsmResultNames"), "getAsmResultNames", HookKind::NameResults),
            (declares("getAsmBlockArgumentNames"), "getAsmBlockArgumentNames", HookKind::NameBlockArguments),
        ];
        for (_, method, kind) in requests.into_iter().filter(|request| request.0) {
            self.hooks.push(Hook { owner, kind, span: self.current.span(), replaces: method.to_owned() });
        }
    }

    /// Returns the statements of a method that the current op's C++ defines, if they hold no braces.
    fn cpp_method(&self, name: &str) -> Option<&'a str> {
        let texts = ["extraClassDeclaration", "extraClassDefinition"]
            .into_iter()
            .filter_map(|field| self.current.string(field));
        texts.flat_map(|text| text.split(name).skip(1)).find_map(|rest| {
            let (_, after) = rest.trim_start().strip_prefix('(')?.split_once(')')?;
            let body = after.trim_start().trim_start_matches("const").trim_start().strip_prefix('{')?;
            body.split('}').next().filter(|body| !body.contains('{'))
        })
    }

    /// Reads `getDefaultDialect() { return "name"; }`.
    fn cpp_default_dialect(&self) -> Option<&'static str> {
        let body = self.cpp_method("getDefaultDialect")?;
        body.split('"').nth(1).map(leak_str).or(body.contains("getDialectNamespace").then_some(self.name))
    }

    /// Reads `getRegionKind(unsigned) { return RegionKind::Graph; }`.
    fn region_kind(&mut self, traits: &[Record<'a>]) -> Traits {
        let names = |kind| self.cpp_method("getRegionKind").is_some_and(|body| body.contains(kind));
        match (names("::Graph"), names("::SSACFG")) {
            (true, false) => Traits::GRAPH_REGIONS,
            (false, true) => Traits::NONE,
            _ if traits.iter().any(|&each| is_standard_one(each, "HasOnlyGraphRegion")) => Traits::NONE,
            _ => {
                let what = "`getRegionKind`: unless it returns one literal, each region with one block may be a graph";
                self.omit(self.current.span(), what.to_owned());
                Traits::UNKNOWN_REGION_KINDS
            }
        }
    }

    /// Returns the ops that a trait's C++ arguments name. One that is not defined here is left to the context to find.
    fn named_ops(&mut self, record: Record<'a>) -> Option<Vec<&'static str>> {
        let classes = record.string("trait")?.split_once('<')?.1.rsplit_once('>')?.0;
        Some(classes.split(',').map(|class| self.named_op(class.trim(), record)).collect())
    }

    pub(super) fn named_op(&mut self, class: &str, source: Record<'a>) -> &'static str {
        if let Some(Item::Op(name) | Item::OpTrait(name)) = self.resolve(class) {
            return name;
        }
        let last = TypeName::new(class).last;
        let is_elsewhere = class.contains("::")
            && !class.trim_start_matches(':').starts_with(&format!("{}::{last}", self.source.namespace));
        let near = || suggest(last, self.catalog.op_classes());
        if !class.contains('.') && !is_elsewhere && last != "ModuleOp" {
            let (name, span) = (marker::name(source).unwrap_or("CallsOnly"), self.blame(source));
            let message = format!(
                "`{name}` names `{class}`, which is not defined here, so it holds only where a dialect has that"
            );
            let advice = "include the op's definition, or give its full name, such as `func.func`";
            let advice = near().map_or(advice.to_owned(), |near| format!("did you mean `{near}`?"));
            self.report(Diagnostic::warning(span, message).help(advice));
        }
        leak_str(class)
    }

    fn branch_arguments(&mut self, record: Record<'a>, signature: &mut Signature) {
        let [successor, operands] =
            ["successor", "operands"].map(|field| self.part(&signature.named, record.string(field)?, record));
        let (Some(successor), Some(operands)) = (successor, operands) else { return };
        let (Part::Successor(successor), Part::Operand(operands)) = (successor.part, operands.part) else {
            return self
                .error(self.blame(record), "`BranchArguments` takes the name of a successor, then that of an operand");
        };
        let successor = &mut signature.successors.specs[usize::from(successor)];
        if successor.variadic == matches!(signature.operands.specs[usize::from(operands)].arity, Arity::Nested(_)) {
            successor.arguments = Some(operands);
        } else {
            self.error(
                self.blame(record),
                "a variadic successor takes `VariadicOfVariadic` arguments, and no other does",
            );
        }
    }
}
