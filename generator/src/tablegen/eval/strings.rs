//! The operators on strings.

use brogue_support::{Span, limits};

use super::fold::Folded;
use super::resolve::Operands;
use super::{Evaluator, Result, fail};
use crate::tablegen::store::{Head, Op, Store, TypeId, ValueId, print_at_most};

impl Evaluator {
    #[inline(never)]
    pub(super) fn fold_string(&mut self, head: Head, operands: &[ValueId]) -> Folded {
        let values = &self.store.values;
        let (span, text, int) = (head.span, |id| values.as_str(id), |id| values.as_int(id));
        let are_strings = || operands.iter().all(|&id| text(id).is_some());
        let value = match (head.op, operands) {
            (Op::StrConcat, _) if are_strings() => self.concatenate(operands, span)?,
            (Op::Interleave, &[list, separator]) if values.op(list) == Op::List && text(separator).is_some() => {
                return self.interleave(list, separator, span);
            }
            (Op::ToLower | Op::ToUpper, &[operand]) if are_strings() => self.text(Op::String, span, |store, out| {
                out.push_str(store.values.text(operand));
                if head.op == Op::ToLower { out.make_ascii_lowercase() } else { out.make_ascii_uppercase() }
            })?,
            (Op::Substr, &[whole, start, length])
                if let (Some(string), Some(start), Some(length)) = (text(whole), int(start), int(length)) =>
            {
                let start = position(string, start, head)?;
                let Ok(length) = usize::try_from(length) else {
                    return fail(span, "the length of `!substr` is negative");
                };
                self.text(values.op(whole), span, |store, out| {
                    let rest = &store.values.text(whole).as_bytes()[start..];
                    out.push_str(&String::from_utf8_lossy(&rest[..length.min(rest.len())]));
                })?
            }
            (Op::Find, &[whole, part, start])
                if let (Some(whole), Some(part), Some(start)) = (text(whole), text(part), int(start)) =>
            {
                let start = whole.ceil_char_boundary(position(whole, start, head)?);
                let found = whole[start..].find(part);
                self.spend(found.unwrap_or(whole.len() - start) / 8, span)?;
                self.int(found.map_or(-1, |offset| (start + offset) as i64))
            }
            (Op::Match, &[subject, pattern]) if are_strings() => {
                self.spend(text(subject).map_or(0, str::len).saturating_mul(values.text(pattern).len()), span)?;
                ValueId::bit(self.regex(pattern, span)?.is_match(self.store.values.text(subject)))
            }
            (Op::Subst, &[old, new, whole]) if are_strings() => self.replace(old, new, whole, span)?,
            // On defs the whole value is replaced. llvm-tblgen does the same with three bare variables.
            (Op::Subst, &[old, new, whole])
                if [Op::Def, Op::Variable].iter().any(|&op| operands.iter().all(|&id| values.op(id) == op)) =>
            {
                let chosen = if values.get(old).data == values.get(whole).data { new } else { whole };
                values.as_variable(chosen).map_or(chosen, |name| self.store.values.variable(name, head.ty))
            }
            (Op::Repr, &[operand]) if values.is_concrete(operand) => {
                let most = limits::TABLEGEN_STRING_BYTES + 4;
                let (Ok(shown) | Err(shown)) = match values.as_def(operand) {
                    Some(def) => print_at_most(most, self.store.show_record(def)),
                    None => print_at_most(most, self.store.show(operand)),
                };
                self.spend(shown.len(), span)?;
                self.text(Op::String, span, |_, out| out.push_str(&shown))?
            }
            _ => return Ok(None),
        };
        Ok(Some(value))
    }

    /// Makes the string that `write` writes, as [`Op::String`] or [`Op::Code`].
    pub fn text(&mut self, op: Op, span: Span, write: impl FnOnce(&Store, &mut String)) -> Result<ValueId> {
        self.scratch.clear();
        write(&self.store, &mut self.scratch);
        self.check_string(self.scratch.len(), span)?;
        self.spend(8 + self.scratch.len() / 32, span)?;
        Ok(self.store.values.string_as(op, &self.scratch))
    }

    fn check_string(&mut self, length: usize, span: Span) -> Result<()> {
        self.within(length, limits::TABLEGEN_STRING_BYTES, "bytes in a string", span)
    }

    /// Joins strings. The result is code if any part is.
    pub fn concatenate(&mut self, parts: &[ValueId], span: Span) -> Result<ValueId> {
        if let [ValueId::EMPTY, only] | [only, ValueId::EMPTY] = *parts {
            return Ok(only);
        }
        self.check_string(parts.iter().map(|&part| self.store.values.text(part).len()).sum(), span)?;
        self.text(self.format_of(parts), span, |store, out| {
            parts.iter().for_each(|&part| out.push_str(store.values.text(part)))
        })
    }

    /// Removes the last part. If that is a string, the strings right before it go too, and are joined to it.
    pub fn join_tail(&mut self, parts: &mut Operands, span: Span) -> Result<ValueId> {
        let known = parts.iter().rev().take_while(|&&part| self.store.values.as_str(part).is_some()).count();
        let start = parts.len() - known.max(1);
        let joined = if known > 1 { self.concatenate(&parts[start..], span)? } else { parts[start] };
        parts.truncate(start);
        Ok(joined)
    }

    fn format_of(&self, parts: &[ValueId]) -> Op {
        if parts.iter().any(|&part| self.store.values.op(part) == Op::Code) { Op::Code } else { Op::String }
    }

    fn interleave(&mut self, list: ValueId, separator: ValueId, span: Span) -> Folded {
        let mut parts = self.store.values.operands(list).to_vec();
        self.spend(parts.len(), span)?;
        let mut length = 0;
        for part in &mut parts {
            if self.store.values.ty(list) != TypeId::STRING_LIST
                && let Some(number) = self.to_int(*part)
            {
                *part = self.store.values.string(&number.to_string());
            }
            let Some(text) = self.store.values.as_str(*part) else { return Ok(None) };
            length += text.len();
        }
        self.check_string(length + parts.len().saturating_sub(1) * self.store.values.text(separator).len(), span)?;
        // llvm-tblgen does not look at whether the first element is code.
        let joined = self.text(self.format_of(parts.get(1..).unwrap_or_default()), span, |store, out| {
            for (index, &part) in parts.iter().enumerate() {
                out.push_str(if index == 0 { "" } else { store.values.text(separator) });
                out.push_str(store.values.text(part));
            }
        });
        joined.map(Some)
    }

    fn replace(&mut self, old: ValueId, new: ValueId, whole: ValueId, span: Span) -> Result<ValueId> {
        if self.store.values.text(old).is_empty() {
            return fail(span, "`!subst` cannot replace an empty string");
        }
        self.spend(self.store.values.text(whole).len() / 4, span)?;
        self.text(Op::String, span, |store, out| {
            for (index, kept) in store.values.text(whole).split(store.values.text(old)).enumerate() {
                out.push_str(if index == 0 { "" } else { store.values.text(new) });
                out.push_str(kept);
                if out.len() > limits::TABLEGEN_STRING_BYTES {
                    break;
                }
            }
        })
    }
}

fn position(text: &str, start: i64, head: Head) -> Result<usize> {
    usize::try_from(start).ok().filter(|&start| start <= text.len()).map_or_else(
        || {
            fail(
                head.span,
                format!("`!{}` cannot start at {start} in a string of {} bytes", head.op.spelling(), text.len()),
            )
        },
        Ok,
    )
}
