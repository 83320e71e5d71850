//! Writes IR text. This file has the [`Printer`] and its methods for single tokens and lists.

mod affine;
mod alias;
mod attr_dict;
mod attribute;
mod dense;
mod embedded;
mod location;
mod names;
mod number;
mod op;
mod region;
mod repeats;
mod resource;
mod types;

use std::{fmt, io};

use brogue_support::limits;
pub use names::Names;
pub use op::PrintOptions;
pub use region::RegionStyle;

use crate::{Attribute, Context, Type};

/// The buffer goes to the sink at the first line break after it holds this much.
const FLUSH_BYTES: usize = 64 << 10;

/// Writes IR text. Syntax hooks are given one. Nothing here fails, and `write!` works on it.
///
/// A hook may be called more than once for one op, because a first pass looks for aliases.
pub struct Printer<'a> {
    /// The context that owns what is printed.
    pub cx: &'a Context,
    out: Vec<u8>,
    sink: Option<&'a mut dyn io::Write>,
    /// The bytes that have left `out`.
    flushed: usize,
    /// The first failure of the sink.
    failure: Option<io::Error>,
    /// The spaces that start a line.
    pub(crate) indent: usize,
    /// How many types and attributes are being printed. Their text stays in `out` until they are complete.
    depth: u32,
    /// Types and attributes are cut short once `out` is this long.
    most: usize,
    /// The recursive types whose bodies are being printed.
    enclosing: Vec<Type>,
    /// The innermost type whose parts are being printed.
    current_type: Option<Type>,
    aliases: alias::Aliases,
    numbering: attribute::Numbering,
    texts: types::Texts,
    repeats: repeats::Repeats,
    options: PrintOptions,
    names: Names,
    /// The dialect whose ops are printed with no prefix here.
    default_dialect: Option<&'static str>,
}

impl<'a> Printer<'a> {
    /// Makes a printer that keeps its text.
    pub(crate) fn new(cx: &'a Context) -> Self {
        Printer {
            cx,
            out: Vec::new(),
            sink: None,
            flushed: 0,
            failure: None,
            indent: 0,
            depth: 0,
            most: usize::MAX,
            enclosing: Vec::new(),
            current_type: None,
            aliases: alias::Aliases::default(),
            numbering: attribute::Numbering::default(),
            texts: types::Texts::default(),
            repeats: repeats::Repeats::default(),
            options: PrintOptions::default(),
            names: Names::none(),
            default_dialect: Some("builtin"),
        }
    }

    /// Makes a printer that writes to `sink` as it goes. It ends with [`Printer::finish`].
    pub(crate) fn with_sink(cx: &'a Context, sink: &'a mut dyn io::Write) -> Self {
        Printer { sink: Some(sink), out: Vec::with_capacity(2 * FLUSH_BYTES), ..Printer::new(cx) }
    }

    /// Writes what is left to the sink, and returns the first failure.
    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.flush();
        self.failure.map_or(Ok(()), Err)
    }

    /// Returns the number of bytes printed so far.
    #[inline]
    pub(crate) fn position(&self) -> usize {
        self.flushed + self.out.len()
    }

    /// Writes text as it is.
    #[inline(always)]
    pub fn write(&mut self, text: impl AsRef<[u8]>) {
        match *text.as_ref() {
            [byte] => self.out.push(byte),
            ref bytes => self.out.extend_from_slice(bytes),
        }
    }

    /// Lets `write!` work, with no result to check.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        // Only a `Display` that reports an error of its own could fail here.
        let _ = io::Write::write_fmt(&mut self.out, arguments);
    }

    /// Starts a line, at the current indentation.
    #[inline]
    pub fn newline(&mut self) {
        if self.out.len() >= FLUSH_BYTES && self.depth == 0 {
            self.flush();
        }
        self.out.push(b'\n');
        self.out.resize(self.out.len() + self.indent, b' ');
    }

    /// Runs `print` with lines indented one level more.
    pub fn indented(&mut self, print: impl FnOnce(&mut Self)) {
        self.indent += 2;
        print(self);
        self.indent -= 2;
    }

    fn flush(&mut self) {
        match &mut self.sink {
            _ if self.aliases.is_collecting() => {}
            Some(sink) if self.failure.is_none() => self.failure = sink.write_all(&self.out).err(),
            Some(_) => {}
            None => return,
        }
        self.flushed += self.out.len();
        self.out.clear();
    }

    /// Prints each item, with commas between them.
    #[inline]
    pub fn print_separated<T>(&mut self, items: impl IntoIterator<Item = T>, mut print: impl FnMut(&mut Self, T)) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.write(", ");
            }
            print(self, item);
        }
    }

    /// Prints a string in quotes, with escapes.
    pub fn print_string(&mut self, text: impl AsRef<[u8]>) {
        self.write("\"");
        self.print_escaped(text.as_ref());
        self.write("\"");
    }

    fn print_escaped(&mut self, mut text: &[u8]) {
        while let Some(at) = text.iter().position(|byte| !matches!(byte, b' ' | b'!' | b'#'..=b'[' | b']'..=b'~')) {
            self.write(&text[..at]);
            self.write("\\");
            if text[at] == b'\\' {
                self.write("\\")
            } else {
                self.print_hex(&text[at..=at])
            }
            text = &text[at + 1..];
        }
        self.write(text);
    }

    fn print_hex(&mut self, bytes: &[u8]) {
        let digit = |nibble: u8| b"0123456789ABCDEF"[usize::from(nibble)];
        self.out.extend(bytes.iter().flat_map(|byte| [digit(byte >> 4), digit(byte & 15)]));
    }

    /// Prints text bare if it is a keyword, and otherwise in quotes.
    pub fn print_keyword_or_string(&mut self, text: impl AsRef<[u8]>) {
        let text = text.as_ref();
        let is_keyword = matches!(text.first(), Some(b'a'..=b'z' | b'A'..=b'Z' | b'_'))
            && text.iter().all(|&byte| crate::parse::is_bare(byte));
        if is_keyword { self.write(text) } else { self.print_string(text) }
    }

    /// Prints `@name`, or `@"name"`.
    pub fn print_symbol_name(&mut self, name: impl AsRef<[u8]>) {
        self.write("@");
        self.print_keyword_or_string(name);
    }

    /// Runs `print` as the body of a recursive type, so that [`Printer::is_inside`] holds for that type.
    pub fn inside(&mut self, ty: Type, print: impl FnOnce(&mut Self)) {
        self.enclosing.push(ty);
        print(self);
        self.enclosing.pop();
    }

    /// Tells whether the body of this recursive type is being printed.
    pub fn is_inside(&self, ty: Type) -> bool {
        self.enclosing.contains(&ty)
    }

    /// Returns the type whose syntax hook is running.
    pub fn current_type(&self) -> Option<Type> {
        self.current_type
    }

    /// As [`Printer::nested`], for the inside of a type.
    #[inline]
    pub(crate) fn within_type(&mut self, ty: Type, print: impl FnOnce(&mut Self)) {
        let outer = self.current_type.replace(ty);
        self.nested(print);
        self.current_type = outer;
    }

    /// Runs `print` for the inside of a type or attribute. Every recursion that they control goes through this.
    #[inline]
    pub(crate) fn nested(&mut self, print: impl FnOnce(&mut Self)) {
        if self.out.len() < self.most {
            self.depth += 1;
            brogue_support::with_stack(|| print(self));
            self.depth -= 1;
        }
    }

    /// Prints `#dialect.text` where that can be read back, and otherwise `#dialect<text>`.
    fn print_dialect_symbol(&mut self, prefix: impl FnOnce(&mut Self), text: impl FnOnce(&mut Self)) {
        prefix(self);
        let dot = self.out.len();
        self.write(".");
        text(self);
        let text = &self.out[dot + 1..];
        let name = text.iter().take_while(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_')).count();
        if !(text.first().is_some_and(u8::is_ascii_alphabetic) && matches!(text[name..], [] | [b'<', .., b'>'])) {
            self.out[dot] = b'<';
            self.write(">");
        }
    }

    fn print_def(&mut self, def: crate::Def, parameters: &[Option<Attribute>]) {
        let (prefix, mnemonic) = def.spec(self.cx).name.split_once('.').expect("a definition's name has its dialect");
        self.print_dialect_symbol(
            |p| p.write(prefix),
            |p| {
                p.write(mnemonic);
                p.print_def_body(def, parameters);
            },
        );
    }
}

impl Type {
    /// Returns the type's text, with no aliases. Text past a limit is cut short.
    pub fn display(self, cx: &Context) -> impl fmt::Display {
        display(cx, move |p| p.print_type(self))
    }
}

impl Attribute {
    /// Returns the attribute's text, with no aliases. Text past a limit is cut short.
    pub fn display(self, cx: &Context) -> impl fmt::Display {
        display(cx, move |p| p.print_attribute(self))
    }
}

fn display(cx: &Context, print: impl Fn(&mut Printer)) -> impl fmt::Display {
    fmt::from_fn(move |formatter| {
        let mut printer = Printer { most: limits::IR_DISPLAY_BYTES, ..Printer::new(cx) };
        print(&mut printer);
        if printer.out.len() > printer.most {
            printer.out.truncate(printer.most);
            printer.write("...");
        }
        formatter.pad(&String::from_utf8_lossy(&printer.out))
    })
}
