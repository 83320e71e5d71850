//! Reads the generic form of an op, and the dictionaries of attributes that custom forms share with it.

use brogue_spec::Traits;
use smallvec::SmallVec;

use super::{OperandRef, Parser, TokenKind};
use crate::registry::OpName;
use crate::{Diagnostic, Identifier, NamedAttribute, OpState, Result, Span, Type};

type Types = SmallVec<[Type; 8]>;

impl Parser<'_> {
    pub(super) fn parse_generic_op_name(&mut self) -> Result<OpName> {
        let (span, quoted) = (self.span(), self.token_text());
        if let Some(name) = self.cx.registered_op_name(&quoted[1..quoted.len() - 1]) {
            self.advance();
            return Ok(name);
        }
        let bytes = self.parse_string_bytes()?;
        let name = match std::str::from_utf8(&bytes) {
            Ok("") => return Err(Diagnostic::error(span, "empty operation name is invalid")),
            Ok(name) if name.contains('\0') => {
                return Err(Diagnostic::error(span, "null character not allowed in operation name"));
            }
            Ok(name) => name,
            Err(_) => return Err(Diagnostic::error(span, "an operation name must be UTF-8")),
        };
        if self.cx.registered_op_name(name).is_none() {
            self.cx.admit_unregistered_op(name).map_err(|refusal| refusal.or_at(span))?;
        }
        Ok(self.cx.op_name(name))
    }

    /// Reads what follows the op's name, which is at `span`.
    pub(super) fn parse_generic_op(&mut self, state: &mut OpState, span: Span) -> Result<()> {
        let mut operands = SmallVec::<[OperandRef; 8]>::new();
        self.expect_in("(", " to start operand list")?;
        if self.kind == TokenKind::PercentIdentifier {
            self.parse_separated(|p| p.parse_operand().map(|operand| operands.push(operand)))?;
        }
        self.expect_in(")", " to end operand list")?;
        if self.at("[") {
            if state.spec(self.cx).is_some_and(|spec| !spec.traits.has(Traits::TERMINATOR)) {
                return Err(self.error("successors in non-terminator"));
            }
            self.advance();
            self.parse_separated(|p| p.parse_successor().map(|block| state.successors.push(block)))?;
            self.expect("]")?;
        }
        if self.eat("<") {
            self.parse_properties(state).map_err(|fault| fault.or_at(span))?;
            self.expect_in(">", " to close properties")?;
        }
        if self.eat("(") {
            self.parse_separated(|p| p.parse_region(&[]).map(|region| state.regions.push(region)))?;
            self.expect_in(")", " to end region list")?;
        }
        if self.at("{") {
            // As in MLIR, a property wins over an attribute of its name.
            let properties = state.slots.clone();
            self.parse_attributes_into(state, true)?;
            state.slots.iter_mut().zip(properties).for_each(|(slot, property)| *slot = property.or(*slot));
        }
        self.expect_in(":", " followed by operation type")?;
        self.parse_op_type(state, &operands)
    }

    fn parse_op_type(&mut self, state: &mut OpState, operands: &[OperandRef]) -> Result<()> {
        let (span, mut inputs) = (self.span(), Types::new());
        if self.at("(") {
            self.parse_signature_into(&mut inputs, &mut state.result_types)?;
        } else {
            let signature = self.parse_type()?.as_function(self.cx);
            let signature = signature.ok_or_else(|| Diagnostic::error(span, "expected function type"))?;
            inputs.extend_from_slice(signature.0);
            state.result_types.extend_from_slice(signature.1);
        }
        if inputs.len() != operands.len() {
            let (wanted, plural) = (operands.len(), if operands.len() == 1 { "" } else { "s" });
            return Err(Diagnostic::error(
                span,
                format!("expected {wanted} operand type{plural} but had {}", inputs.len()),
            ));
        }
        for (&operand, &ty) in operands.iter().zip(&inputs) {
            state.operands.push(self.resolve_operand(operand, ty)?);
        }
        Ok(())
    }

    /// Reads the attribute between `<` and `>`. A fault in what it says has no place yet.
    pub(crate) fn parse_properties(&mut self, state: &mut OpState) -> Result<()> {
        if state.spec(self.cx).is_none() {
            state.slots[0] = Some(self.parse_attribute()?);
            return Ok(());
        }
        let first = state.attributes.len();
        if self.at("{") {
            self.parse_dictionary_into(&mut state.attributes)?;
        } else {
            let entries = self.parse_attribute()?.as_dictionary(self.cx);
            let entries = entries
                .ok_or_else(|| state.invalid_properties(self.cx, "expected DictionaryAttr to set properties"))?;
            state.attributes.extend(entries);
        }
        state.take_properties(self.cx, first)
    }

    /// Reads `{name = value, ...}`, if it is next, and gives the op those attributes.
    #[inline]
    pub fn parse_attr_dict(&mut self, state: &mut OpState) -> Result<()> {
        if self.at("{") { self.parse_required_attr_dict(state) } else { Ok(()) }
    }

    /// Reads `attributes {name = value, ...}`, if it is next, and gives the op those attributes.
    #[inline]
    pub fn parse_attr_dict_with_keyword(&mut self, state: &mut OpState) -> Result<()> {
        if self.eat("attributes") { self.parse_required_attr_dict(state) } else { Ok(()) }
    }

    /// As in MLIR, the dictionary may replace what a format has read, but not what a syntax hook has.
    fn parse_required_attr_dict(&mut self, state: &mut OpState) -> Result<()> {
        self.parse_attributes_into(state, self.cx.op_info(state.name).hooks.syntax.is_none())
    }

    fn parse_attributes_into(&mut self, state: &mut OpState, may_replace: bool) -> Result<()> {
        let (span, first) = (self.span(), state.attributes.len());
        self.parse_dictionary_into(&mut state.attributes)?;
        let info = self.cx.op_info(state.name);
        let is_set =
            |entry: &&NamedAttribute| info.attribute_slot(entry.name).is_some_and(|slot| state.slots[slot].is_some());
        if !may_replace && let Some(entry) = state.attributes[first..].iter().find(is_set) {
            return Err(self.repeated_attribute(span, entry.name));
        }
        state.take_inherent_attributes(self.cx, first).map_err(|why| Diagnostic::error(self.span_from(span), why))?;
        let (earlier, new) = state.attributes.split_at(first);
        match earlier.iter().find(|entry| new.iter().any(|other| other.name == entry.name)) {
            Some(entry) => Err(self.repeated_attribute(span, entry.name)),
            None => Ok(()),
        }
    }

    #[cold]
    fn repeated_attribute(&self, dictionary: Span, name: Identifier) -> Diagnostic {
        let message = format!("attribute '{}' occurs more than once in the attribute list", name.text(self.cx));
        Diagnostic::error(dictionary, message)
    }
}
