//! Reads the generic form of an op, and the dictionaries of attributes that custom forms share with it.

use brogue_spec::{OpSpec, Repr, Traits};
use brogue_support::suggest;
use smallvec::SmallVec;

use super::{OperandRef, Parser, TokenKind};
use crate::registry::OpName;
use crate::{AttrKind, Attribute, Context, Diagnostic, Identifier, NamedAttribute, OpState, Result, Span, Type};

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
            self.parse_attributes_into(state)?;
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
        let Some(spec) = state.spec(self.cx) else {
            state.slots[0] = Some(self.parse_attribute()?);
            return Ok(());
        };
        let invalid =
            |why: &str| Diagnostic::error(Span::NONE, format!("invalid properties for op {}: {why}", spec.name));
        let first = state.attributes.len();
        if self.at("{") {
            self.parse_dictionary_into(&mut state.attributes)?;
        } else {
            let entries = self.parse_attribute()?.as_dictionary(self.cx);
            state.attributes.extend(entries.ok_or_else(|| invalid("expected DictionaryAttr to set properties"))?);
        }
        self.take_properties(state, spec, first);
        self.take_inherent_attributes(state, first).map_err(|why| invalid(&why))?;
        // MLIR drops these in silence.
        let Some(unknown) = state.attributes.get(first) else { return Ok(()) };
        let name = unknown.name.text(self.cx).to_string();
        let refusal = invalid(&format!("it has no property '{name}'"));
        Err(match suggest(&name, spec.slots.iter().map(|slot| slot.name)) {
            Some(similar) => refusal.help(format!("did you mean `{similar}`?")),
            None => refusal.help("a discardable attribute goes in the `{...}` before the op's type"),
        })
    }

    /// Moves the entries from `first` on that are properties but not attributes to their slots.
    fn take_properties(&mut self, state: &mut OpState, spec: &OpSpec, first: usize) {
        for (index, slot) in spec.slots.iter().enumerate().filter(|(_, slot)| slot.is_property) {
            let name = self.cx.op_info(state.name).slot_names[index];
            if let Some(at) = state.attributes[first..].iter().position(|entry| entry.name == name) {
                state.slots[index] = Some(stored_form(self.cx, slot.repr, state.attributes.remove(first + at).value));
            }
        }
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
        if self.cx.op_info(state.name).hooks.syntax.is_none() {
            return self.parse_attributes_into(state);
        }
        let span = self.span();
        let is_set = |(index, slot): (usize, &mut Option<Attribute>)| Some((index, slot.take()?));
        let spelled: SmallVec<[_; 8]> = state.slots.iter_mut().enumerate().filter_map(is_set).collect();
        self.parse_attributes_into(state)?;
        match spelled.into_iter().find(|&(index, value)| state.slots[index].replace(value).is_some()) {
            Some((index, _)) => Err(self.repeated_attribute(span, self.cx.op_info(state.name).slot_names[index])),
            None => Ok(()),
        }
    }

    fn parse_attributes_into(&mut self, state: &mut OpState) -> Result<()> {
        let (span, first) = (self.span(), state.attributes.len());
        self.parse_dictionary_into(&mut state.attributes)?;
        self.take_inherent_attributes(state, first).map_err(|why| Diagnostic::error(self.span_from(span), why))?;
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

    /// Moves the attributes from `first` on that the op defines to their slots, and leaves the discardable ones.
    pub(crate) fn take_inherent_attributes(&self, state: &mut OpState, first: usize) -> Result<(), String> {
        let info = self.cx.op_info(state.name);
        let (operand_groups, result_groups) = info.segment_counts();
        let mut kept = first;
        for index in first..state.attributes.len() {
            let entry @ NamedAttribute { name, value } = state.attributes[index];
            // A property that is no attribute is set only between `<` and `>`.
            if let Some(slot) = info.slot_names.iter().position(|&slot| slot == name)
                && info.spec.is_none_or(|spec| !spec.slots[slot].is_property)
            {
                state.slots[slot] = Some(value);
                continue;
            }
            match &**name.text(self.cx) {
                b"operandSegmentSizes" | b"operand_segment_sizes" if operand_groups > 0 => {
                    self.read_segments("operand", value, operand_groups, &mut state.operand_segments)?;
                }
                b"resultSegmentSizes" | b"result_segment_sizes" if result_groups > 0 => {
                    self.read_segments("result", value, result_groups, &mut state.result_segments)?;
                }
                _ => {
                    state.attributes[kept] = entry;
                    kept += 1;
                }
            }
        }
        state.attributes.truncate(kept);
        Ok(())
    }

    fn read_segments(&self, what: &str, value: Attribute, groups: usize, sizes: &mut Vec<u32>) -> Result<(), String> {
        let AttrKind::DenseArray(Type::I32, given) = value.kind(self.cx) else {
            return Err(format!("expected DenseI32ArrayAttr for key `{what}SegmentSizes`"));
        };
        if given.len() != groups {
            let found = given.len();
            return Err(format!("size mismatch in attribute conversion: {found} vs {groups}, in '{what}SegmentSizes'"));
        }
        if given.iter().any(|&size| size < 0) {
            return Err(format!("'{what}SegmentSizes' attribute cannot have negative elements"));
        }
        sizes.clear();
        sizes.extend(given.iter().map(|&size| size as u32));
        Ok(())
    }
}

/// Returns what a property holds. An enum may be given as an integer of any width, or as the enum's own attribute.
fn stored_form(cx: &mut Context, repr: Repr, given: Attribute) -> Attribute {
    let (Repr::Enum(cases) | Repr::BareEnum(cases)) = repr else { return given };
    let number = match given.as_def(cx).map(|(def, held)| (def.spec(cx).parameters, held)) {
        Some(([slot], &[Some(held)])) if matches!(slot.repr, Repr::BareEnum(own) if own.cases == cases.cases) => held,
        _ => given,
    };
    let ty = cx.integer_type(cases.width);
    match number.as_u64(cx).filter(|value| value.unbounded_shr(cases.width) == 0) {
        Some(value) => cx.integer_attr(ty, value.cast_signed()),
        None => given,
    }
}
