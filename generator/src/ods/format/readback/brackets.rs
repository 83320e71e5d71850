//! Checks that the brackets of an attribute or type pair up, since a reader finds the end of an instance by them.

use crate::ods::format::item::{Item, Kind};
use crate::ods::format::report::{Place, Report};

const PAIRS: [(&str, &str); 4] = [("<", ">"), ("(", ")"), ("[", "]"), ("{", "}")];

pub(super) fn check(items: &[Item<'_>], report: &mut Report<'_, '_>) {
    let mut has_hook = false;
    items.iter().for_each(|item| item.walk(&mut |item| has_hook |= matches!(item.kind, Kind::Custom(..))));
    let mut open = Vec::new();
    let fault = pair_up(items, &mut open).err().or(open.last().map(|bracket| bracket.1));
    // A hook may print the other half.
    if let Some(place) = fault.filter(|_| !has_hook) {
        let message = "this format may print what it cannot read back: its brackets do not pair up here";
        report.push(report.warning(place, message));
    }
}

/// `open` has the closing literal and the place of each bracket that is open.
fn pair_up(items: &[Item<'_>], open: &mut Vec<(&'static str, Place)>) -> Result<(), Place> {
    for item in items {
        match &item.kind {
            &Kind::Literal(text) => match PAIRS.iter().find(|pair| text == pair.0 || text == pair.1) {
                Some(&(opening, closing)) if text == opening => open.push((closing, item.place)),
                Some(_) if open.pop().is_none_or(|last| last.0 != text) => return Err(item.place),
                _ => {}
            },
            Kind::Group(group) => {
                // Only as many brackets as a group has items can differ after it.
                let mut size = 0;
                item.walk(&mut |_| size += 1);
                let mut then = open.split_off(open.len().saturating_sub(size));
                let mut otherwise = then.clone();
                pair_up(&group.then, &mut then)?;
                pair_up(&group.otherwise, &mut otherwise)?;
                if !then.iter().map(|bracket| bracket.0).eq(otherwise.iter().map(|bracket| bracket.0)) {
                    return Err(item.place);
                }
                open.append(&mut then);
            }
            _ => {}
        }
    }
    Ok(())
}
