//! Accessors, builders, defaults, hooks and interfaces, used as a dialect's author would.

use brogue::{Builder, Context, Result, Type, Value};

use self::shapes::*;

brogue_macros::dialect!("cases/generate/shapes.td");

impl RowTypeHooks for RowType {
    fn verify(&self, _: &Context) -> Result<(), String> {
        if self.length == 0 { Err("a row cannot be empty".into()) } else { Ok(()) }
    }
}

impl HasSizeHooks for RowType {
    fn bytes(this: HasSize, cx: &Context) -> u64 {
        4 * u64::from(RowType::get(cx, *this).unwrap().length)
    }
}

impl CaptureClauseHooks for CaptureClause {
    fn verify_clause(self, cx: &Context) -> Result<()> {
        if self.capture_vars(cx).len() > 1 { Err(self.error(cx, "captures too much")) } else { Ok(()) }
    }
}

impl NamedHooks for TaskOp {
    fn label(self, _: &Context) -> &str {
        "a task"
    }
}

const VALUES: &str = "%0:3 = shapes.source : i32, i32, i32\n";

fn context() -> Context {
    let mut cx = Context::new();
    register(&mut cx);
    cx
}

fn after_values(cx: &mut Context) -> (Builder<'_>, [Value; 3]) {
    let source = SourceOp::parse(cx, VALUES).unwrap();
    let values = source.values(cx).try_into().unwrap();
    (Builder::after(cx, source.op()), values)
}

#[test]
fn a_builder_needs_only_what_is_required() {
    let mut cx = context();
    let (mut b, [x, ..]) = after_values(&mut cx);
    let op = AllOp::build(&mut b, x, "plain").finish();
    op.verify(&mut cx).unwrap();
    assert_eq!((op.one(&cx), op.maybe(&cx), op.many(&cx), op.rows(&cx).len()), (x, None, &[][..], 0));
    assert_eq!((op.width(&cx), op.urgent(&cx), op.callee(&cx), op.speed(&cx)), (8, false, None, None));
    assert_eq!(op.copy(&cx).ty(&cx), Type::I32);
}

#[test]
fn what_a_builder_sets_is_printed_and_read_back() {
    let mut cx = context();
    let (mut b, [x, y, z]) = after_values(&mut cx);
    let tuning = TuningAttr { offset: 3, ..TuningAttr::default() };
    let operands = AllOp::build(&mut b, x, "full").rows([&[x][..], &[y, z]]).many([z, y]).maybe(y);
    let numbers = operands.width(16).scale(0.5).steps([1, -2]).urgent(true);
    let op = numbers.callee("f").speed(Speed::Fast).access(Access::READ | Access::WRITE).tuning(tuning).finish();
    assert_eq!((op.maybe(&cx), op.many(&cx), op.rows(&cx)), (Some(y), &[z, y][..], vec![&[x][..], &[y, z]]));

    let text = op.parent(&cx).unwrap().print(&cx);
    let op = AllOp::parse(&mut cx, &text).unwrap();
    assert_eq!((op.title(&cx), op.callee(&cx)), ("full".into(), Some("f".into())));
    assert_eq!((op.width(&cx), op.scale(&cx), op.steps(&cx), op.urgent(&cx)), (16, Some(0.5), Some(vec![1, -2]), true));
    assert_eq!((op.speed(&cx), op.access(&cx)), (Some(Speed::Fast), "read|write".parse().ok()));
    assert_eq!(op.tuning(&cx), Some(tuning));
}

#[test]
fn setters_keep_the_segments_right() {
    let mut cx = context();
    let (mut b, [x, y, z]) = after_values(&mut cx);
    let op = AllOp::build(&mut b, x, "").maybe(y).callee("f").speed(Speed::Slow).finish();
    op.set_many(&mut cx, [z, z]);
    op.set_maybe(&mut cx, None);
    op.set_rows(&mut cx, [[y]]);
    op.set_speed(&mut cx, None);
    op.clear_callee(&mut cx);
    op.verify(&mut cx).unwrap();
    assert_eq!((op.operands(&cx), op.many(&cx)), (&[x, z, z, y][..], &[z, z][..]));
    assert_eq!((op.speed(&cx), op.callee(&cx)), (None, None));
}

#[test]
fn an_attribute_has_the_defaults_of_its_definition() {
    let mut cx = context();
    assert_eq!(TuningAttr::default(), TuningAttr { offset: -4, aligned: true, label: None });
    assert_eq!(TuningAttr::default().print(&mut cx), "#shapes.tuning<>");
    let read = TuningAttr::parse(&mut cx, "#shapes.tuning<aligned = false>").unwrap();
    assert_eq!(read, TuningAttr { aligned: false, ..TuningAttr::default() });
}

#[test]
fn a_misspelt_case_gets_a_suggestion() {
    let error = context().render(&"fats".parse::<Speed>().unwrap_err());
    assert!(error.contains("did you mean `fast`?"), "{error}");
}

#[test]
fn a_clause_has_one_view_and_one_verifier_for_all_its_ops() {
    let mut cx = context();
    let task = TaskOp::parse(&mut cx, &format!("{VALUES} shapes.task capture(%0#1 -> %a : i32) {{}}")).unwrap();
    let clause = task.cast::<CaptureClause>(&cx).unwrap();
    assert_eq!(clause.capture_vars(&cx), task.operands(&cx));
    assert_eq!(clause.capture_vars_arguments(&cx), task.body(&cx).arguments(&cx));
    assert_eq!(format!("{clause:?}"), format!("shapes.CaptureClause({:?})", task.op()));
    assert!(!task.is::<WorkersClause>(&cx) && !task.is::<LaunchOp>(&cx));

    for name in [TaskOp::NAME, LaunchOp::NAME] {
        let text = format!("{VALUES} {name} capture(%0#0 -> %a, %0#1 -> %b : i32, i32) {{}}");
        let error = SourceOp::parse(&mut cx, &text).unwrap_err();
        assert_eq!(error.message(), format!("'{name}' op captures too much"));
    }
}

#[test]
fn an_interface_has_defaults_that_a_holder_may_replace() {
    let mut cx = context();
    let module = cx.parse("ops", format!("shapes.launch {{}} shapes.task {{}} {VALUES}")).unwrap();
    let mut labels = Vec::new();
    module.walk(&cx, |op| labels.push(Named::of(&cx, op).map(|named| named.label(&cx))));
    assert_eq!(labels, [Some("builtin.module"), Some("shapes.launch"), Some("a task"), None]);

    let mut bare = Context::new();
    let module = bare.parse("empty", "").unwrap();
    assert_eq!(Named::of(&bare, module), None);
}

#[test]
fn a_type_has_its_verifier_and_its_interface() {
    let mut cx = context();
    let row = RowType { element: Type::I32, length: 3 }.intern(&mut cx);
    assert_eq!(HasSize::of(&cx, row).map(|sized| sized.bytes(&cx)), Some(12));
    assert_eq!(HasSize::of(&cx, Type::I32), None);
    assert_eq!(RowType::parse(&mut cx, "!shapes.row<i32, 0>").unwrap_err().message(), "a row cannot be empty");
}
