//! Awkward names give Rust that compiles with no warning, and each still reaches its own part.
#![deny(warnings)]

use brogue::{Context, Enum, Result, Type};

use self::r#async::{BoxType, Context_, Diagnostic, MatchOp, MatchOpBuilder, MatchOpHooks, Option_};

brogue_macros::dialect!("cases/generate/names.td");

impl MatchOpHooks for MatchOp {
    fn verify_op(self, _: &Context) -> Result<()> {
        Ok(())
    }
}

fn context() -> Context {
    let mut cx = Context::new();
    cx.allow_unregistered_dialects(true);
    r#async::register(&mut cx);
    cx
}

#[test]
fn keywords_twins_and_reserved_names_reach_their_parts() {
    let mut cx = context();
    let text = r#"
        %0:7 = "t.values"() : () -> (i32, i32, i32, i32, i32, i32, i32)
        %1 = "async.match"(%0#0, %0#1, %0#2, %0#3, %0#4, %0#5, %0#6) <{match = 1 : i32, crate = 9 : i32, parse}> ({})
            : (i32, i32, i32, i32, i32, i32, i32) -> i1"#;
    let op = MatchOp::parse(&mut cx, text).unwrap();
    let getters = [
        MatchOp::self_,
        MatchOp::r#in,
        MatchOp::builder,
        MatchOp::op_,
        MatchOp::foo_bar,
        MatchOp::foo_bar_2,
        MatchOp::set_in,
    ];
    assert_eq!(getters.map(|get| get(op, &cx)), op.operands(&cx));
    assert_eq!((op.crate_(&cx), op.spec(&cx), op.parse_(&cx)), (Some(9), false, true));
    assert_eq!(op.r#match(&cx).to_string(), "self");
    assert_eq!([MatchOpBuilder::NAME, Context_::NAME], ["async.match_builder", "async.context"]);
}

#[test]
fn cases_and_fields_that_collide_stay_apart() {
    let spellings: Vec<String> = Option_::CASES.iter().map(ToString::to_string).collect();
    assert_eq!(spellings, ["Self", "self", "None", "Err", "v1_0", "V10"]);
    assert_eq!([Diagnostic::SPEC_, Diagnostic::SPEC_2].map(Enum::number), [1, 2]);
    let boxed = BoxType { r#type: Type::I1, r#mut: true, super_: 1, cx: 2 };
    assert_eq!(boxed.print(&mut context()), "!async.box<type = i1, mut = true, super = 1, cx = 2>");
}

#[test]
fn prose_holds_no_doctest() {
    let code = brogue_generator::Config::new().generate(crate::case("generate/names.td")).unwrap().into_value();
    let fences: Vec<&str> = code.lines().filter_map(|line| line.trim().strip_prefix("/// ```")).collect();
    assert_eq!(fences, ["text", "", "text", ""]);
}
