//! The dlti dialect: the layout of data, and other facts about a target.

mod layout;

use std::collections::HashSet;

use brogue::{Attribute, BStr, Context, Op, Parser, Printer, Result, TokenKind};

pub use crate::generated::dlti::*;

impl DltiDialectHooks for DltiDialect {
    fn parse_entries(p: &mut Parser<'_>, entries: &mut Option<Attribute>) -> Result<()> {
        let rows = if p.at(">") { Vec::new() } else { p.parse_separated(parse_entry)? };
        *entries = Some(p.cx.array_attr(&rows));
        Ok(())
    }

    fn print_entries(p: &mut Printer<'_>, entries: Option<Attribute>) {
        let cx = p.cx;
        p.print_separated(rows(cx, entries.and_then(|entries| entries.as_array(cx)).unwrap_or_default()), |p, row| {
            p.print_attribute(row.key);
            p.write(" = ");
            p.print_attribute(row.value);
        });
    }

    fn verify_attribute(cx: &Context, op: Op, name: &BStr, value: Attribute) -> Result<()> {
        let checked = if !["dlti.dl_spec", "dlti.target_system_spec", "dlti.map"].iter().any(|known| name == known) {
            Err(format!("attribute '{name}' not supported by dialect"))
        } else if value.as_def(cx).is_none_or(|(def, _)| name != &def.name(cx)[1..]) {
            Err(format!("'{name}' is expected to be a #{name} attribute"))
        } else if let Some(spec) = DataLayoutSpecAttr::get(cx, value).filter(|_| op.name(cx) == "builtin.module") {
            rows(cx, &spec.entries).try_for_each(|row| layout::verify_entry(cx, row.key, row.value))
        } else {
            Ok(())
        };
        checked.map_err(|fault| cx.error_at(op.location(cx), fault))
    }
}

/// Reads `key = value`, or the older `#dlti.dl_entry<key, value>`.
fn parse_entry(p: &mut Parser<'_>) -> Result<Attribute> {
    let (start, is_key) = (p.span(), p.at_type() || p.peek() == TokenKind::String);
    let key = p.parse_attribute()?;
    if !is_key {
        let entry = DataLayoutEntryAttr::get(p.cx, key).map(|_| key);
        return entry.ok_or_else(|| p.error_at(start, "expected a type, a quoted string or a #dlti.dl_entry"));
    }
    p.expect("=")?;
    let value = p.parse_attribute()?;
    Ok(DataLayoutEntryAttr { key, value }.intern(p.cx))
}

impl DataLayoutEntryAttrHooks for DataLayoutEntryAttr {
    fn verify(&self, cx: &Context) -> Result<(), String> {
        let is_key = self.key.as_type(cx).is_some() || self.key.as_string(cx).is_some();
        if is_key { Ok(()) } else { Err("expected a type or a quoted string".into()) }
    }
}

impl DataLayoutSpecAttrHooks for DataLayoutSpecAttr {
    fn verify(&self, cx: &Context) -> Result<(), String> {
        if self.entries.is_empty() { Ok(()) } else { verify_table(cx, &self.entries, true) }
    }
}

impl MapAttrHooks for MapAttr {
    fn verify(&self, cx: &Context) -> Result<(), String> {
        if self.entries.is_empty() { Ok(()) } else { verify_table(cx, &self.entries, true) }
    }
}

impl TargetDeviceSpecAttrHooks for TargetDeviceSpecAttr {
    fn verify(&self, cx: &Context) -> Result<(), String> {
        verify_table(cx, &self.entries, false)
    }
}

impl TargetSystemSpecAttrHooks for TargetSystemSpecAttr {
    fn verify(&self, cx: &Context) -> Result<(), String> {
        let mut seen = HashSet::new();
        for row in rows(cx, &self.entries) {
            let key = row.key.display(cx);
            if TargetDeviceSpecAttr::get(cx, row.value).is_none() {
                return Err(format!("value associated with key {key} is not a DLTI device spec"));
            }
            if !seen.insert(row.key) {
                return Err(format!("repeated device ID in dlti.target_system_spec: {key}"));
            }
        }
        verify_table(cx, &self.entries, false)
    }
}

fn verify_table(cx: &Context, entries: &[Attribute], allows_types: bool) -> Result<(), String> {
    if entries.is_empty() {
        return Err("no DLTI entries provided".into());
    }
    let mut seen = HashSet::new();
    for DataLayoutEntryAttr { key, .. } in rows(cx, entries) {
        match key.as_string(cx) {
            None if !allows_types => return Err("type as DLTI key is not allowed".into()),
            Some(text) if text.is_empty() => return Err("empty string as DLTI key is not allowed".into()),
            _ if !seen.insert(key) => return Err(format!("repeated DLTI key: {}", key.display(cx))),
            _ => {}
        }
    }
    Ok(())
}

fn rows(cx: &Context, entries: &[Attribute]) -> impl Iterator<Item = DataLayoutEntryAttr> {
    entries.iter().filter_map(|&entry| DataLayoutEntryAttr::get(cx, entry))
}
