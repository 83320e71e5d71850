//! The passes that apply rules.

use brogue_spec::{RulePassSpec, RuleSpec};

use super::Pass;
use crate::convert::{Conversion, TypeConverter};
use crate::expression::{About, evaluate, of_type, to_type};
use crate::registry::dialect_of;
use crate::{Context, Diagnostic, Op, Patterns, Result, Span};

impl Pass {
    /// Makes the pass of a `RulePass`.
    #[doc(hidden)]
    pub fn of_rules(spec: &'static RulePassSpec) -> Self {
        let pass = Pass::defined(&spec.pass, move |cx, root, _| {
            let rules = Patterns::new().with_rules(spec.rules.iter().copied());
            if !spec.types.is_empty() {
                return convert(cx, root, spec, &rules);
            }
            rules.erasing_dead().apply(cx, root)?;
            let is_illegal =
                |op: &Op| spec.illegal.iter().any(|&name| name == op.name(cx) || name == dialect_of(op.name(cx)));
            root.nested_ops(cx).find(is_illegal).map_or(Ok(()), |op| Err(left_over(cx, op, spec)))
        });
        pass.converting(spec.illegal.iter().copied().chain(spec.rules.iter().map(|rule| rule.root)))
    }

    /// Returns `--apply-rules`.
    pub(super) fn of_all_rules() -> Self {
        Pass::new(
            "apply-rules",
            "Apply every rule but the bundled ones until none matches, and erase dead ops",
            |cx, root| {
                let rules: Vec<&'static RuleSpec> = cx.registry.rules.of_users().collect();
                Patterns::new().with_rules(rules).erasing_dead().apply(cx, root).map(drop)
            },
        )
    }
}

fn convert(cx: &mut Context, root: Op, spec: &'static RulePassSpec, rules: &Patterns<'_>) -> Result<()> {
    let types = spec.types.iter().fold(TypeConverter::new(), |types, map| {
        types.with(move |cx, _, ty| {
            let (old, location) = ([of_type(cx, ty)], root.location(cx));
            evaluate(cx, About::Rule(root, &old, location), map).ok().and_then(|new| to_type(cx, &new))
        })
    });
    let conversion = Conversion::new().types(types).with_rules(rules).retyping_control_flow().backwards();
    spec.illegal.iter().fold(conversion, |conversion, name| conversion.illegal(name)).apply(cx, root)?;
    Patterns::new().erasing_dead().apply(cx, root).map(drop)
}

fn left_over(cx: &Context, op: Op, spec: &RulePassSpec) -> Diagnostic {
    let error = op.error(cx, format_args!("is illegal after `--{}`, and is left over", spec.pass.name));
    let mut tried = spec.rules.iter().filter(|rule| rule.root == op.name(cx)).peekable();
    if tried.peek().is_none() {
        return error.help(format!("the pass has no rule for '{}'", op.name(cx)));
    }
    tried.fold(error, |error, rule| {
        error.note(Span::NONE, format!("`{}` ({}) does not match it", rule.name, rule.place))
    })
}
