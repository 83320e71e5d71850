//! Values, types and records as llvm-tblgen prints them, which `!repr` and the JSON expose.

use std::fmt::{self, Display, Formatter, Write};

use brogue_support::with_stack;

use super::{Op, RecordId, Store, Type, TypeId, ValueId};

impl Store {
    pub fn show(&self, value: ValueId) -> impl Display {
        fmt::from_fn(move |out| with_stack(|| self.print(value, out)))
    }

    /// Shows the start of a value, for a message.
    pub fn show_briefly(&self, value: ValueId) -> String {
        print_at_most(120, self.show(value)).unwrap_or_else(|start| start + "...")
    }

    /// Returns a record's name, which in a prototype may be an expression.
    pub fn show_name(&self, record: RecordId) -> String {
        let name = self.record(record).name;
        self.values.as_str(name).map_or_else(|| self.show_briefly(name), str::to_owned)
    }

    pub fn show_type(&self, ty: TypeId) -> impl Display {
        fmt::from_fn(move |out| match self.types.get(ty) {
            Type::Untyped => out.write_str("?"),
            Type::Bit => out.write_str("bit"),
            Type::Int => out.write_str("int"),
            Type::String => out.write_str("string"),
            Type::Dag => out.write_str("dag"),
            Type::Bits(width) => write!(out, "bits<{width}>"),
            Type::List(element) => with_stack(|| write!(out, "list<{}>", self.show_type(*element))),
            Type::Record(classes) => {
                let mut names: Vec<&str> = classes.iter().map(|&class| self.name(class)).collect();
                names.sort_unstable();
                match names[..] {
                    [name] => out.write_str(name),
                    _ => write!(out, "{{{}}}", names.join(", ")),
                }
            }
        })
    }

    pub fn show_record(&self, id: RecordId) -> impl Display {
        fmt::from_fn(move |out| {
            let (record, classes) = (self.record(id), &self.lineage(id).all);
            write!(out, "{} {{{}", self.name(id), if classes.is_empty() { "" } else { "\t//" })?;
            classes.iter().try_for_each(|&class| write!(out, " {}", self.name(class)))?;
            out.write_str("\n")?;
            for open in [true, false] {
                for (field, slot) in record.layout.fields.iter().zip(&record.slots) {
                    if field.may_stay_open != open {
                        continue;
                    }
                    out.write_str(if open { "  field " } else { "  " })?;
                    match self.values.op(slot.value) {
                        Op::Code => out.write_str("code")?,
                        _ => self.show_type(field.ty).fmt(out)?,
                    }
                    writeln!(out, " {} = {};", self.values.text(field.name), self.show(slot.value))?;
                }
            }
            out.write_str("}\n")
        })
    }

    fn print(&self, value: ValueId, out: &mut Formatter<'_>) -> fmt::Result {
        let values = &self.values;
        let head = values.get(value).head();
        let operand = |index: usize| self.show(values.operands(value)[index]);
        let operands = || self.separated(values.operands(value).iter());
        let name = head.op.spelling();
        match head.op {
            Op::Unset => out.write_str("?"),
            Op::Bit => write!(out, "{}", head.data),
            Op::Int => write!(out, "{}", values.as_int(value).expect("it is an integer")),
            Op::String => write!(out, "\"{}\"", values.text(value)),
            Op::Code => write!(out, "[{{{}}}]", values.text(value)),
            Op::Def => out.write_str(self.name(head.record())),
            Op::Bits => write!(out, "{{ {} }}", self.separated(values.operands(value).iter().rev())),
            Op::List => write!(out, "[{}]", operands()),
            Op::Dag => self.print_dag(values.operands(value), out),
            Op::Variable => out.write_str(values.text(head.symbol())),
            Op::AnonymousName => write!(out, "anonymous_{}", head.data),
            Op::BitOf => write!(out, "{}{{{}}}", operand(0), head.data),
            Op::Field => write!(out, "{}.{}", operand(0), values.text(head.symbol())),
            Op::Instance => self.print_instance(head.record(), values.operands(value), out),
            Op::NamedArgument => operand(0).fmt(out),
            Op::Element | Op::Slice => write!(out, "{}[{}]", operand(0), operand(1)),
            Op::InclusiveRange => write!(out, "{}...{}", operand(0), operand(1)),
            Op::Cast | Op::GetDagArg => write!(out, "!{name}<{}>({})", self.show_type(head.ty), operands()),
            Op::IsA | Op::Exists => {
                write!(out, "!{name}<{}>({})", self.show_type(TypeId::from_index(head.data)), operands())
            }
            Op::Instances => {
                let class = self.types.element(head.ty).expect("`!instances` gives a list");
                write!(out, "!{name}<{}>({})", self.show_type(class), operands())
            }
            Op::Foreach | Op::Filter => {
                write!(out, "!{name}({}, {}, {})", values.text(values.operands(value)[0]), operand(1), operand(2))
            }
            Op::Foldl => {
                let [total, item] = [0, 1].map(|index| values.text(values.operands(value)[index]));
                write!(out, "!foldl({}, {}, {total}, {item}, {})", operand(2), operand(3), operand(4))
            }
            Op::Cond => {
                for (index, arm) in values.operands(value).chunks(2).enumerate() {
                    let lead = if index == 0 { "!cond(" } else { ", " };
                    write!(out, "{lead}{}: {}", self.show(arm[0]), self.show(arm[1]))?;
                }
                out.write_str(")")
            }
            _ => write!(out, "!{name}({})", operands()),
        }
    }

    fn separated<'a>(&self, items: impl Iterator<Item = &'a ValueId> + Clone) -> impl Display {
        fmt::from_fn(move |out| {
            items.clone().enumerate().try_for_each(|(index, &item)| {
                out.write_str(if index == 0 { "" } else { ", " })?;
                self.show(item).fmt(out)
            })
        })
    }

    fn print_dag(&self, pairs: &[ValueId], out: &mut Formatter<'_>) -> fmt::Result {
        for (index, pair) in pairs.chunks(2).enumerate() {
            out.write_str(["(", " ", ", "][index.min(2)])?;
            self.show(pair[0]).fmt(out)?;
            if let Some(name) = self.values.as_str(pair[1]) {
                write!(out, ":${name}")?;
            }
        }
        out.write_str(")")
    }

    fn print_instance(&self, class: RecordId, arguments: &[ValueId], out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "{}<", self.name(class))?;
        for (index, &argument) in arguments.iter().enumerate() {
            out.write_str(if index == 0 { "" } else { ", " })?;
            let head = self.values.get(argument).head();
            if head.op == Op::NamedArgument {
                write!(out, "\"{}\"", self.show(self.record(class).parameters[head.data as usize].variable))?;
            } else {
                write!(out, "{index}")?;
            }
            write!(out, ": {}", self.show(argument))?;
        }
        out.write_str(">")
    }
}

/// Prints an item. If that takes more than `most` bytes, it stops and returns those as the error.
pub fn print_at_most(most: usize, item: impl Display) -> Result<String, String> {
    struct Bounded(String, usize);
    impl Write for Bounded {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            let room = text.floor_char_boundary(self.1 - self.0.len());
            self.0.push_str(&text[..room]);
            if room < text.len() { Err(fmt::Error) } else { Ok(()) }
        }
    }
    let mut out = Bounded(String::new(), most);
    if write!(out, "{item}").is_ok() { Ok(out.0) } else { Err(out.0) }
}
