//! The builtin dialect's two ops.

use brogue_spec::{
    Arity, Comparison, Constraint, DialectSpec, Kind, OpSpec, OpSyntax, Predicate, RegionSpec, Repr, Slot, Step,
    Traits, ValueGroup,
};

use crate::hooks::Hook;
use crate::{
    Attribute, Block, Context, Folded, Location, Op, OpState, Parser, Printer, RegionStyle, Result, TokenKind,
};

/// A `builtin.module`: one block of ops, which is a scope of symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ModuleOp(Op);

crate::typed::op_view!(ModuleOp, MODULE);

impl ModuleOp {
    /// The op's full name.
    pub const NAME: &str = "builtin.module";

    /// Makes an empty module that is in no block.
    pub fn new(cx: &mut Context, location: Location) -> Self {
        let body = cx.create_block();
        Self::around(cx, body, location)
    }

    /// Returns the block that holds its ops.
    pub fn body(self, cx: &Context) -> Block {
        self.0.regions(cx)[0].entry(cx).expect("a verified module has a block")
    }

    pub(crate) fn around(cx: &mut Context, body: Block, location: Location) -> Self {
        let mut state = OpState::new(cx, Self::NAME, location);
        state.regions.push(cx.create_region());
        body.move_to_end(cx, state.regions[0]);
        Self(cx.create_op(&state))
    }
}

const STRING: Constraint = Constraint { summary: "string attribute", predicate: Predicate::Is(Kind::StringAttr) };

static MODULE: OpSpec = OpSpec {
    name: ModuleOp::NAME,
    class: "::mlir::ModuleOp",
    slots: &[
        Slot { name: "sym_name", repr: Repr::SymbolName, constraint: &STRING, optional: true, ..Slot::EMPTY },
        Slot { name: "sym_visibility", repr: Repr::String, constraint: &STRING, optional: true, ..Slot::EMPTY },
    ],
    regions: &[RegionSpec {
        name: "bodyRegion",
        variadic: false,
        constraint: &Constraint {
            summary: "region with 1 blocks",
            predicate: Predicate::On(&[Step::Length], &Predicate::Compare(Comparison::Equal, 1)),
        },
    }],
    traits: Traits::ISOLATED_FROM_ABOVE
        .with(Traits::NO_REGION_ARGUMENTS)
        .with(Traits::NO_TERMINATOR)
        .with(Traits::SINGLE_BLOCK)
        .with(Traits::GRAPH_REGIONS)
        .with(Traits::SYMBOL)
        .with(Traits::SYMBOL_TABLE),
    markers: &["::mlir::OpTrait::AffineScope", "::mlir::DataLayoutOpInterface", "::mlir::SymbolOpInterface"],
    default_dialect: Some("builtin"),
    syntax: OpSyntax::Hook,
    ..OpSpec::EMPTY
};

static CAST: OpSpec = OpSpec {
    name: "builtin.unrealized_conversion_cast",
    class: "::mlir::UnrealizedConversionCastOp",
    operands: &[ValueGroup { name: "inputs", arity: Arity::Variadic, constraint: &Constraint::ANY }],
    results: &[ValueGroup { name: "outputs", arity: Arity::Variadic, constraint: &Constraint::ANY }],
    traits: Traits::KNOWN_EFFECTS.with(Traits::ALWAYS_SPECULATABLE),
    syntax: OpSyntax::Hook,
    ..OpSpec::EMPTY
};

pub(crate) fn register(cx: &mut Context) {
    static DIALECT: DialectSpec =
        DialectSpec { name: "builtin", ops: &[&MODULE, &CAST], is_bundled: true, ..DialectSpec::EMPTY };
    let hooks = [
        (MODULE.name, Hook::OpSyntax(parse_module, print_module)),
        (MODULE.name, Hook::VerifyOp(verify_module)),
        (CAST.name, Hook::OpSyntax(parse_cast, print_cast)),
        (CAST.name, Hook::VerifyOp(verify_cast)),
        (CAST.name, Hook::Fold(fold_cast)),
    ];
    cx.register_dialect(&DIALECT, &hooks);
}

fn parse_module(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    if p.peek() == TokenKind::AtIdentifier {
        let name = p.parse_symbol_name()?;
        state.slots[0] = Some(p.cx.identifier_attr(name));
    }
    p.parse_attr_dict_with_keyword(state)?;
    let body = p.parse_region(&[])?;
    if body.is_empty(p.cx) {
        body.add_block(p.cx, &[]);
    }
    state.regions.push(body);
    Ok(())
}

fn print_module(p: &mut Printer<'_>, op: Op) {
    if let Some(name) = op.symbol_name(p.cx) {
        p.write(" ");
        p.print_symbol_name(name);
    }
    p.print_attr_dict_with_keyword(op, &["sym_name"]);
    p.write(" ");
    p.print_region(op.regions(p.cx)[0], RegionStyle::default());
}

fn verify_module(cx: &Context, op: Op) -> Result<()> {
    match op.discardable_attributes(cx).iter().map(|entry| entry.name.text(cx)).find(|name| !name.contains(&b'.')) {
        None => Ok(()),
        Some(name) => {
            Err(op.error(cx, format_args!("can only contain attributes with dialect-prefixed names, found: '{name}'")))
        }
    }
}

fn parse_cast(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (span, inputs) = (p.span(), p.parse_operand_list()?);
    if !inputs.is_empty() {
        p.expect(":")?;
        let types = p.parse_type_list()?;
        if types.len() != inputs.len() {
            let counts = format!("got {} operands and {} types", inputs.len(), types.len());
            return Err(p.error_at(span, format!("number of operands and types do not match: {counts}")));
        }
        for (input, ty) in inputs.into_iter().zip(types) {
            state.operands.push(p.resolve_operand(input, ty)?);
        }
    }
    p.expect("to")?;
    state.result_types = p.parse_type_list()?;
    p.parse_attr_dict(state)
}

fn print_cast(p: &mut Printer<'_>, op: Op) {
    let cx = p.cx;
    if let inputs @ [_, ..] = op.operands(cx) {
        p.write(" ");
        p.print_values(inputs);
        p.write(" : ");
        p.print_types(inputs.iter().map(|input| input.ty(cx)));
    }
    p.write(" to ");
    p.print_types(op.results(cx).iter().map(|output| output.ty(cx)));
    p.print_attr_dict(op, &[]);
}

/// A cast to the types that it has, or back to those that an earlier cast came from, is no cast.
fn fold_cast(cx: &mut Context, op: Op, _: &[Option<Attribute>]) -> Option<Vec<Folded>> {
    let earlier = op
        .operands(cx)
        .first()?
        .defining_op(cx)
        .filter(|earlier| earlier.name(cx) == CAST.name && earlier.results(cx) == op.operands(cx));
    let has_its_types = |cast: &Op| {
        cast.operands(cx).iter().map(|value| value.ty(cx)).eq(op.results(cx).iter().map(|value| value.ty(cx)))
    };
    let source = [op].into_iter().chain(earlier).find(has_its_types)?;
    Some(source.operands(cx).iter().copied().map(Folded::Value).collect())
}

fn verify_cast(cx: &Context, op: Op) -> Result<()> {
    if op.results(cx).is_empty() {
        Err(op.error(cx, "expected at least one result for cast operation"))
    } else {
        Ok(())
    }
}
