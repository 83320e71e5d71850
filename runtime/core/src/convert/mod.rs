//! Dialect conversion: rewrites the ops that are illegal, while the types of their values change.
//!
//! A pattern reads the old types from its op, and asks a [`Converter`] for the converted operands. Casts bridge old and
//! new types until both sides are done. Nothing is rolled back, so a pattern decides before it builds.
//!
//! ```
//! use brogue::convert::{Conversion, ConversionPattern, TypeConverter};
//! use brogue::{Context, Rewrite, Type};
//!
//! let mut cx = Context::new();
//! cx.allow_unregistered_dialects(true);
//! let module = cx.parse("input", r#"%0 = "old.size"() : () -> index  "old.show"(%0) : (index) -> ()"#)?;
//! let rename = ConversionPattern::for_any("rename", |c, op| {
//!     let name = op.name(c).replace("old.", "new.");
//!     let mut state = c.state(&name);
//!     (state.operands, state.result_types) = (c.operands(op)?, c.result_types(op)?);
//!     Ok(Rewrite::Replace(c.create(&state).results(c).into()))
//! });
//! let types = TypeConverter::new().with(|_, _, ty| (ty == Type::INDEX).then_some(Type::I64));
//! Conversion::new().types(types).illegal("old").legal("new").with(rename).apply(&mut cx, module)?;
//! assert!(module.display(&cx).to_string().contains(r#""new.show"(%0) : (i64) -> ()"#));
//! # Ok::<(), brogue::Diagnostic>(())
//! ```

mod casts;
mod converter;
mod driver;
mod types;

pub use casts::cast;
pub(crate) use casts::reconcile_within;
pub use converter::Converter;
pub use types::TypeConverter;

use crate::{Context, Op, OpView, Patterns, Result, Rewrite};

type Run<'a> = dyn FnMut(&mut Converter<'_>, Op) -> Result<Rewrite> + 'a;

/// A way to convert an op. The values that it gives may have any types.
pub struct ConversionPattern<'a> {
    name: &'static str,
    /// Where a rule is defined.
    place: &'static str,
    /// The name of the only op that it can match.
    root: Option<&'static str>,
    benefit: i32,
    run: Box<Run<'a>>,
}

impl<'a> ConversionPattern<'a> {
    /// Makes a pattern for one kind of op, clause or interface.
    pub fn new<T: OpView>(
        name: &'static str,
        mut run: impl FnMut(&mut Converter<'_>, T) -> Result<Rewrite> + 'a,
    ) -> Self {
        let run = move |c: &mut Converter<'_>, op: Op| op.cast(c).map_or(Ok(Rewrite::Unchanged), |view| run(c, view));
        Self { root: T::only_name(), ..Self::for_any(name, run) }
    }

    /// Makes a pattern that is tried on every op that is not legal.
    pub fn for_any(name: &'static str, run: impl FnMut(&mut Converter<'_>, Op) -> Result<Rewrite> + 'a) -> Self {
        Self { name, place: "", root: None, benefit: 1, run: Box::new(run) }
    }

    /// Has it tried only on ops of this full name.
    #[must_use]
    pub fn rooted_at(self, op: &'static str) -> Self {
        Self { root: Some(op), ..self }
    }

    /// Sets its benefit, which is otherwise 1. Patterns are tried from the highest benefit down.
    #[must_use]
    pub fn benefit(self, benefit: i32) -> Self {
        Self { benefit, ..self }
    }
}

impl std::fmt::Debug for ConversionPattern<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("ConversionPattern").field(&self.name).finish()
    }
}

type Test<'a> = dyn Fn(&Context, Op) -> bool + 'a;

enum Legality<'a> {
    Legal,
    LegalIf(Box<Test<'a>>),
    Illegal,
    Intermediate,
    Retyped,
}

/// Which ops must go, how types change, and the patterns that do it.
///
/// Legality is stated for an op by its full name, for a dialect, or with `*` for all; the closest statement counts.
/// Patterns are tried on an op of which nothing is stated, and it stays if none matches.
#[derive(Default)]
pub struct Conversion<'a> {
    types: TypeConverter<'a>,
    patterns: Vec<ConversionPattern<'a>>,
    statements: Vec<(&'a str, Legality<'a>)>,
    retypes_flow: bool,
    runs_backwards: bool,
}

impl<'a> Conversion<'a> {
    /// Makes one that changes nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets how types change.
    #[must_use]
    pub fn types(self, types: TypeConverter<'a>) -> Self {
        Self { types, ..self }
    }

    /// Adds a pattern.
    #[must_use]
    pub fn with(mut self, pattern: ConversionPattern<'a>) -> Self {
        self.patterns.push(pattern);
        self
    }

    /// Adds the rules that a generated module's `rules()` gives. They match the old ops, and build on converted values.
    ///
    /// A rule that matches several ops needs the conversion to go [backwards](Conversion::backwards).
    #[must_use]
    pub fn with_rules(self, rules: &Patterns<'_>) -> Self {
        rules.rules.iter().fold(self, |all, &rule| {
            let mut variables = Vec::new();
            let pattern = ConversionPattern::for_any(rule.name, move |c, _| c.apply_rule(rule, &mut variables));
            all.with(ConversionPattern { place: rule.place, ..pattern.rooted_at(rule.root).benefit(rule.benefit) })
        })
    }

    /// Adds a pattern for one kind of op, and names it after that.
    #[must_use]
    pub fn for_op<T: OpView>(self, run: impl FnMut(&mut Converter<'_>, T) -> Result<Rewrite> + 'a) -> Self {
        self.with(ConversionPattern::new(T::only_name().unwrap_or("an unnamed pattern"), run))
    }

    /// States that these ops must go. One that is left, and is not dead, is an error.
    #[must_use]
    pub fn illegal(self, name: &'a str) -> Self {
        self.stating(name, Legality::Illegal)
    }

    /// States that these ops stay as they are.
    #[must_use]
    pub fn legal(self, name: &'a str) -> Self {
        self.stating(name, Legality::Legal)
    }

    /// States that these ops are legal where `test` holds, and otherwise illegal.
    #[must_use]
    pub fn legal_if(self, name: &'a str, test: impl Fn(&Context, Op) -> bool + 'a) -> Self {
        self.stating(name, Legality::LegalIf(Box::new(test)))
    }

    /// States that these ops are illegal where a pattern makes them, and legal where they are found.
    #[must_use]
    pub fn intermediate(self, name: &'a str) -> Self {
        self.stating(name, Legality::Intermediate)
    }

    /// States that these ops work on any types, so that they stay and are [retyped](Converter::retype).
    #[must_use]
    pub fn retyping(self, name: &'a str) -> Self {
        self.stating(name, Legality::Retyped)
    }

    /// Retypes the functions, calls, returns, branches and region branches of which nothing is stated by op or dialect.
    #[must_use]
    pub fn retyping_control_flow(self) -> Self {
        Self { retypes_flow: true, ..self }
    }

    /// Visits the ops of a block from last to first, so that patterns which split blocks move each op only once.
    #[must_use]
    pub fn backwards(self) -> Self {
        Self { runs_backwards: true, ..self }
    }

    /// Converts the ops inside `root`, each before those that it holds, and then the ops that its pattern made.
    ///
    /// Casts stay where a converted value meets an op that was not converted. After an error the IR is half converted.
    pub fn apply(&mut self, cx: &mut Context, root: Op) -> Result<()> {
        self.patterns.sort_by_key(|pattern| std::cmp::Reverse(pattern.benefit));
        driver::run(cx, root, self)
    }

    fn stating(mut self, name: &'a str, legality: Legality<'a>) -> Self {
        self.statements.retain(|&(other, _)| other != name);
        self.statements.push((name, legality));
        self
    }
}

impl std::fmt::Debug for Conversion<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Conversion").field("patterns", &self.patterns).finish_non_exhaustive()
    }
}
