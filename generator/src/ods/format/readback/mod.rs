//! Warns of formats that print what they cannot read back.

mod lookahead;
mod outline;
mod presence;
mod tokens;

use brogue_spec::Traits;

use self::lookahead::{Lookahead, Next};
pub(super) use self::outline::Outlines;
use self::tokens::{Openings, Tokens};
use super::item::Item;
use super::report::Report;
use super::resolve::Uses;
use super::scope::Scope;

pub(super) fn check_op<'a>(
    items: &[Item<'a>],
    scope: &Scope<'_>,
    uses: &Uses,
    outlines: &Outlines,
    report: &mut Report<'a, '_>,
) {
    // After an op come its location and the end of its block, or else the results or quoted name of the next.
    let next_op: &[&str] = if scope.spec.traits.has(Traits::TERMINATOR) { &[] } else { &["%", "\""] };
    let after = Tokens::of(["loc", "^", "}"].into_iter().chain(next_op.iter().copied()));
    look_ahead(items, after, scope, outlines, report);
    presence::check(items, scope, uses, report);
}

pub(super) fn check_def<'a>(
    items: &[Item<'a>],
    scope: &Scope<'_>,
    uses: &Uses,
    outlines: &mut Outlines,
    report: &mut Report<'a, '_>,
) {
    let (opens, continues) = look_ahead(items, Tokens::NONE, scope, outlines, report);
    outlines.insert(scope.spec.name, opens, continues);
    presence::check(items, scope, uses, report);
}

/// Checks a format that `after` may follow. Returns what it opens with, and what it would take after its end.
fn look_ahead<'a>(
    items: &[Item<'a>],
    after: Tokens<'a>,
    scope: &Scope<'_>,
    outlines: &Outlines,
    report: &mut Report<'a, '_>,
) -> (Tokens<'a>, Tokens<'a>) {
    let mut walk = Lookahead { scope, outlines, report, present: Vec::new(), in_list: false, overrun: Tokens::NONE };
    let start = walk.sequence(items, &Next { openings: &Openings::of(after, None), beyond: None, is_end: true });
    (start.openings.tokens(), walk.overrun)
}
