//! Finds the parts of an op that its interfaces are about: from a trait that names them, or else from their names.

use brogue_spec::{Arity, CallRole, EdgeSpec, Part, Repr, Roles, Traits};
use brogue_support::Diagnostic;

use super::marker::is_standard_one;
use super::reader::Reader;
use super::signature::Signature;
use super::{Offer, Owner, leak_all};
use crate::tablegen::Record;

/// What the traits say of an op, beside its roles.
pub(super) struct Behaviour {
    pub roles: Roles,
    pub flags: Traits,
    pub has_function_syntax: bool,
}

/// Compares names as ODS does, which gives `init_args` and `initArgs` one getter.
pub(super) fn is_named(name: &str, wanted: &[&str]) -> bool {
    let name = name.replace('_', "");
    wanted.iter().any(|each| each.eq_ignore_ascii_case(&name))
}

impl Signature {
    fn operand(&self, names: &[&str]) -> Option<u16> {
        (0..).zip(&self.operands.specs).find(|(_, group)| is_named(group.name, names)).map(|(index, _)| index)
    }

    fn slot(&self, names: &[&str]) -> Option<u16> {
        (0..).zip(&self.slots.specs).find(|(_, slot)| is_named(slot.name, names)).map(|(index, _)| index)
    }

    /// Returns the only operand group that may hold several values.
    fn only_list(&self) -> Option<u16> {
        let mut lists = (0..)
            .zip(&self.operands.specs)
            .filter(|(_, group)| !matches!(group.arity, Arity::Single | Arity::Optional));
        lists
            .next()
            .filter(|(_, group)| group.arity == Arity::Variadic && lists.next().is_none())
            .map(|(index, _)| index)
    }
}

impl<'a> Reader<'a> {
    pub(super) fn behaviour(&mut self, traits: &[Record<'a>], signature: &mut Signature, owner: Owner) -> Behaviour {
        let mut all = Behaviour { roles: Roles::EMPTY, flags: Traits::NONE, has_function_syntax: false };
        let mut edges = Vec::new();
        let stated = || traits.iter().copied().filter(|each| each.is_a("BrogueRole"));
        for record in stated().filter(|_| !signature.is_broken) {
            self.stated_role(record, signature, &mut all, &mut edges);
        }
        all.roles.edges = leak_all(edges);
        let has = |name| traits.iter().any(|&each| is_standard_one(each, name));
        self.implied_roles(&has, signature, &mut all, owner);
        if let Some(record) = stated().find(|each| each.string("role") == Some("calls only")) {
            let checked_against = Some(self.named_op(record.string("callable").unwrap_or(""), record));
            match &mut all.roles.call {
                Some(call) => call.checked_against = checked_against,
                None => self.error(self.current.span(), "`CallsOnly` needs `Calls`, to say where the callee is"),
            }
        }
        if all.has_function_syntax
            && (all.roles.function_type.is_none() || signature.slot(&["symname"]).is_none())
            && !signature.is_broken
        {
            let error = Diagnostic::error(
                self.current.span(),
                "`FunctionSyntax` needs `FunctionOpInterface`, a region, `$sym_name` and `$function_type`",
            );
            self.report(error.help("derive the op from `FunctionOp`"));
        }
        all
    }

    /// Returns nothing if it reported an error.
    fn stated_role(
        &mut self,
        record: Record<'a>,
        signature: &Signature,
        all: &mut Behaviour,
        edges: &mut Vec<EdgeSpec>,
    ) -> Option<()> {
        let names: Vec<&str> = record.list("parts")?.strings().collect();
        let mut find = |at: usize, kind: &str, index: fn(Part) -> Option<u16>| -> Option<Option<u16>> {
            let Some(name) = names.get(at).filter(|name| !name.is_empty()) else { return Some(None) };
            let found = index(self.part(&signature.named, name, record)?.part);
            if found.is_none() {
                self.error(self.current.span(), format!("a trait needs `${name}` to be {kind}, which it is not"));
            }
            found.map(Some)
        };
        let operand = |part| if let Part::Operand(index) = part { Some(index) } else { None };
        let region = |part| if let Part::Region(index) = part { Some(index) } else { None };
        let mut flag = |flag: Traits| all.flags = all.flags.with(flag);
        match record.string("role")? {
            "edge" => edges.push(EdgeSpec {
                from: find(0, "a region", region)?,
                to: find(1, "a region", region)?,
                operands: find(2, "an operand", operand)?,
            }),
            "forwards" => all.roles.forwarded = find(0, "an operand", operand)?,
            "bounds" => {
                all.roles.bounds = Some([
                    find(0, "an operand", operand)??,
                    find(1, "an operand", operand)??,
                    find(2, "an operand", operand)??,
                ])
            }
            "view" => {
                all.roles.viewed = find(0, "an operand", operand)?
                    .filter(|&at| signature.operands.specs[usize::from(at)].arity == Arity::Single)
            }
            "call" => {
                let arguments = find(1, "an operand", operand)?;
                let callee = self.part(&signature.named, names.first()?, record)?.part;
                all.roles.call = Some(CallRole { callee, arguments, checked_against: None });
            }
            "inlines under" => all.roles.inlines_under = self.catalog.marker(record.record("under")?),
            "not inlinable" => flag(Traits::NOT_INLINABLE),
            "default constant" => flag(Traits::DEFAULT_CONSTANT),
            "return" => flag(Traits::FUNCTION_RETURN),
            "function syntax" => all.has_function_syntax = true,
            _ => {}
        }
        Some(())
    }

    fn implied_roles(
        &mut self,
        has: &dyn Fn(&'static str) -> bool,
        signature: &mut Signature,
        all: &mut Behaviour,
        owner: Owner,
    ) {
        let roles = &mut all.roles;
        if has("CallOpInterface") && roles.call.is_none() {
            roles.call = call_by_names(signature);
            if roles.call.is_none() {
                self.offer(owner, Offer::Call, "getCallableForCallee");
            }
        }
        if has("FunctionOpInterface") {
            let slot = signature.slot(&["functiontype"]).filter(|_| !signature.regions.specs.is_empty());
            roles.function_type = slot.filter(|&at| matches!(signature.slots.specs[usize::from(at)].repr, Repr::Type));
            if !all.has_function_syntax {
                self.offer(owner, Offer::Function, "getArgumentTypes");
            }
            // Such a function gives its body more arguments than its type has.
            let has_own_check =
                self.current.string("extraClassDeclaration").is_some_and(|code| code.contains("verifyBody"));
            all.flags = all.flags.with(if has_own_check { Traits::NONE } else { Traits::CHECKED_FUNCTION });
        }
        if has("BranchOpInterface") && !pair_successors(signature) {
            self.offer(owner, Offer::Branch, "getSuccessorOperands");
        }
        if has("RegionBranchOpInterface") && roles.edges.is_empty() {
            self.offer(owner, Offer::RegionBranch, "getSuccessorRegions");
        }
        let chooses =
            signature.successors.specs.len() > 1 || signature.successors.specs.iter().any(|each| each.variadic);
        if chooses
            && (has("BranchOpInterface") || signature.successors.specs.iter().all(|each| each.arguments.is_some()))
        {
            self.offer(owner, Offer::Pick, "getSuccessorForOperands");
        } else if has("RegionBranchOpInterface")
            && (signature.regions.specs.len() > 1 || signature.regions.specs.iter().any(|each| each.variadic))
        {
            self.offer(owner, Offer::Pick, "getEntrySuccessorRegions");
        }
        if has("RegionBranchTerminatorOpInterface") && !has("ReturnLike") {
            roles.forwarded = roles.forwarded.or(signature.only_list());
        }
        if has("LoopLikeOpInterface") && roles.bounds.is_none() {
            let [lower, upper, step] = [
                &["lowerbound", "lowerbounds", "lb"],
                &["upperbound", "upperbounds", "ub"],
                &["step", "steps", "stride"],
            ]
            .map(|names| signature.operand(names));
            roles.bounds = lower.zip(upper).zip(step).map(|((lower, upper), step)| [lower, upper, step]);
        }
        if has("ViewLikeOpInterface") && roles.viewed.is_none() {
            roles.viewed = signature
                .operand(&["source", "src"])
                .filter(|&at| signature.operands.specs[usize::from(at)].arity == Arity::Single);
        }
    }
}

fn call_by_names(signature: &Signature) -> Option<CallRole> {
    let is_symbol = |&at: &u16| {
        let slot = &signature.slots.specs[usize::from(at)];
        !slot.optional && matches!(slot.repr, Repr::FlatSymbolRef | Repr::Attribute)
    };
    let by_symbol = signature.slot(&["callee"]).filter(is_symbol).map(Part::Slot);
    let callee = by_symbol.or(signature.operand(&["callee"]).map(Part::Operand))?;
    let named = signature.operand(&["operands", "arguments", "args", "inputs", "argoperands", "calleeoperands"]);
    let arguments = named.or(signature.only_list());
    (arguments.is_some() || signature.operands.specs.len() == usize::from(by_symbol.is_none())).then_some(CallRole {
        callee,
        arguments,
        checked_against: None,
    })
}

/// Gives `$trueDest` the operands `$trueDestOperands` or `$trueOperands`, and tells whether no list is left over.
fn pair_successors(signature: &mut Signature) -> bool {
    let is_alone = signature.successors.specs.len() == 1 && signature.operands.specs.len() == 1;
    for index in 0..signature.successors.specs.len() {
        let successor = signature.successors.specs[index];
        let name = successor.name.replace('_', "").to_lowercase();
        let stem = ["destinations", "destination", "dests", "dest"]
            .iter()
            .find_map(|end| name.strip_suffix(end))
            .unwrap_or(&name);
        let names = [&name, stem].map(|start| ["operands", "args", "arguments"].map(|end| format!("{start}{end}")));
        let found = signature.operand(&names.iter().flatten().map(String::as_str).collect::<Vec<_>>());
        let fits = |&at: &u16| match signature.operands.specs[usize::from(at)].arity {
            Arity::Nested(_) => successor.variadic,
            arity => arity == Arity::Variadic && !successor.variadic,
        };
        let found = found.or(signature.only_list().filter(|_| is_alone)).filter(fits);
        signature.successors.specs[index].arguments = successor.arguments.or(found);
    }
    let is_paired = |at: u16| signature.successors.specs.iter().any(|each| each.arguments == Some(at));
    (0..).zip(&signature.operands.specs).all(|(at, group)| group.arity == Arity::Single || is_paired(at))
}

/// Tells whether an op does nothing but pass its operands to its only successor.
pub(super) fn is_jump(signature: &Signature, flags: Traits, has_effects: bool) -> bool {
    let passes_all = matches!(signature.successors.specs[..], [only] if !only.variadic && only.arguments == Some(0));
    let is_bare =
        signature.operands.specs.len() == 1 && signature.results.specs.is_empty() && signature.regions.specs.is_empty();
    passes_all
        && is_bare
        && signature.slots.specs.iter().all(|slot| slot.optional)
        && flags.has(Traits::KNOWN_EFFECTS)
        && !has_effects
}
