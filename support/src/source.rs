//! Source files, and spans that point into them.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, OnceLock};

use crate::{Diagnostic, limits};

/// What a file of MLIR's bytecode starts with. No UTF-8 text does.
pub const BYTECODE_MAGIC: &[u8] = b"ML\xEFR";

/// The source files of one run. Files get consecutive offsets, so that a [`Span`] need not name its file.
#[derive(Clone, Debug, Default)]
pub struct SourceMap {
    files: Vec<SourceFile>,
    paths: Vec<PathBuf>,
    unsaved: Unsaved,
}

/// The texts that an editor holds, which take the place of the files on disk. Each key is a [`real_path`].
pub type Unsaved = HashMap<PathBuf, Arc<String>>;

/// Returns the one path that stands for a file, however it is spelled. The file need not exist.
pub fn real_path(path: &Path) -> PathBuf {
    let in_real_folder = || Some(fs::canonicalize(path::absolute(path).ok()?.parent()?).ok()?.join(path.file_name()?));
    fs::canonicalize(path).ok().or_else(in_real_folder).unwrap_or_else(|| path.to_owned())
}

/// A file in a [`SourceMap`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(u32);

#[derive(Clone, Debug)]
struct SourceFile {
    name: String,
    /// Where it was read from.
    path: Option<PathBuf>,
    start: u32,
    text: Arc<String>,
    line_starts: OnceLock<Vec<u32>>,
    /// A file of bytecode has no text. The offsets of its bytes follow, so that no span covers them.
    bytecode: Option<Arc<Vec<u8>>>,
}

impl SourceFile {
    fn end(&self) -> usize {
        self.start as usize + self.bytecode.as_ref().map_or(self.text.len(), |bytes| 1 + bytes.len())
    }
}

impl SourceMap {
    /// Makes a map with no files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes a map that reads these texts in place of their files.
    #[doc(hidden)]
    pub fn with_unsaved(unsaved: Unsaved) -> Self {
        Self { unsaved, ..Self::default() }
    }

    /// Adds a file. A byte order mark is dropped and CRLF becomes LF; offsets count in the text that remains.
    pub fn add(&mut self, name: impl Into<String>, mut text: String) -> Result<FileId, Diagnostic> {
        let name = name.into();
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        if memchr::memchr(b'\r', text.as_bytes()).is_some() {
            text = text.replace("\r\n", "\n");
        }
        self.push(name, text, None)
    }

    /// Adds a file of bytecode.
    #[doc(hidden)]
    pub fn add_bytecode(&mut self, name: impl Into<String>, bytes: Vec<u8>) -> Result<FileId, Diagnostic> {
        self.push(name.into(), String::new(), Some(Arc::new(bytes)))
    }

    fn push(&mut self, name: String, text: String, bytecode: Option<Arc<Vec<u8>>>) -> Result<FileId, Diagnostic> {
        // One offset lies between files, so that the end of a file is a place in that file.
        let start = self.files.last().map_or(0, |last| last.end() + 1) as u32;
        let file = SourceFile { name, path: None, start, text: Arc::new(text), line_starts: OnceLock::new(), bytecode };
        if file.end() > limits::SOURCE_BYTES {
            return Err(too_large(&file.name));
        }
        self.files.push(file);
        Ok(FileId(self.files.len() as u32 - 1))
    }

    /// Adds a file that must be UTF-8.
    pub fn add_bytes(&mut self, name: impl Into<String>, bytes: Vec<u8>) -> Result<FileId, Diagnostic> {
        let name = name.into();
        let error = match String::from_utf8(bytes) {
            Ok(text) => return self.add(name, text),
            Err(error) => error,
        };
        if error.as_bytes().starts_with(BYTECODE_MAGIC) {
            return Err(Diagnostic::error(Span::NONE, format!("`{name}` is MLIR bytecode, where text is expected")));
        }
        let (valid, rest) = error.as_bytes().split_at(error.utf8_error().valid_up_to());
        let message = format!("`{name}` is not UTF-8 text: it has the byte 0x{:02X}", rest[0]);
        let file = self.add(name, String::from_utf8_lossy(valid).into_owned())?;
        let end = self.start(file) + self.text(file).len() as u32;
        Err(Diagnostic::error(Span::new(end, end), message).help("save the file as UTF-8"))
    }

    /// Reads and adds a file. The path `-` is standard input, which is named `<stdin>`.
    pub fn read(&mut self, path: impl AsRef<Path>) -> Result<FileId, Diagnostic> {
        let path = path.as_ref();
        let file = match self.unsaved(path) {
            Some(text) => self.add(path.display().to_string(), String::clone(text))?,
            None => self.read_bytes(path).and_then(|(name, bytes)| self.add_bytes(name, bytes))?,
        };
        self.files[file.0 as usize].path = Some(path.to_owned());
        Ok(file)
    }

    /// Tells whether a path is a regular file, saved or not.
    #[doc(hidden)]
    pub fn is_file(&self, path: &Path) -> bool {
        path.is_file() || self.unsaved(path).is_some()
    }

    fn unsaved(&self, path: &Path) -> Option<&Arc<String>> {
        if self.unsaved.is_empty() { None } else { self.unsaved.get(&real_path(path)) }
    }

    /// As [`SourceMap::read`], for a file that may be bytecode.
    #[doc(hidden)]
    pub fn read_ir(&mut self, path: impl AsRef<Path>) -> Result<FileId, Diagnostic> {
        let (name, bytes) = self.read_bytes(path.as_ref())?;
        if bytes.starts_with(BYTECODE_MAGIC) { self.add_bytecode(name, bytes) } else { self.add_bytes(name, bytes) }
    }

    fn read_bytes(&mut self, path: &Path) -> Result<(String, Vec<u8>), Diagnostic> {
        let most = limits::SOURCE_BYTES as u64 + 1;
        let mut bytes = Vec::new();
        let (name, outcome) = if path == Path::new("-") {
            ("<stdin>".to_owned(), io::stdin().lock().take(most).read_to_end(&mut bytes))
        } else {
            let outcome = File::open(path).and_then(|file| {
                let metadata = file.metadata()?;
                // A file of known length is read in one call, which `take` would prevent.
                match metadata.len() {
                    length if length >= most => Ok(length as usize),
                    length @ 1.. if metadata.is_file() => {
                        // Small files share a few sizes, since an allocator starts fresh pages for each size.
                        bytes.reserve_exact(length.min(64 << 10).next_power_of_two().max(length) as usize);
                        (&file).read_to_end(&mut bytes)
                    }
                    _ => file.take(most).read_to_end(&mut bytes),
                }
            });
            self.paths.push(path.to_owned());
            (path.display().to_string(), outcome)
        };
        match outcome {
            Ok(length) if length > limits::SOURCE_BYTES => Err(too_large(&name)),
            Ok(_) => Ok((name, bytes)),
            Err(error) => Err(Diagnostic::error(Span::NONE, format!("cannot read `{name}`: {error}"))),
        }
    }

    /// Returns every path that [`SourceMap::read`] has looked for on disk, which is what a build must watch.
    pub fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    /// Returns the name under which a file was added.
    pub fn name(&self, file: FileId) -> &str {
        &self.file(file).name
    }

    /// Returns the files, in the order in which they were added.
    #[doc(hidden)]
    pub fn files(&self) -> impl Iterator<Item = FileId> + use<> {
        (0..self.files.len() as u32).map(FileId)
    }

    /// Returns the path of a file that was read, and not added as text.
    #[doc(hidden)]
    pub fn path(&self, file: FileId) -> Option<&Path> {
        self.file(file).path.as_deref()
    }

    /// Returns a file's text.
    pub fn text(&self, file: FileId) -> &str {
        &self.file(file).text
    }

    /// Returns a file's text in a form that can be held while the map changes.
    pub fn shared_text(&self, file: FileId) -> Arc<String> {
        Arc::clone(&self.file(file).text)
    }

    /// Returns the offset of a file's first byte.
    pub fn start(&self, file: FileId) -> u32 {
        self.file(file).start
    }

    /// Returns a file's bytes, if it is bytecode.
    #[doc(hidden)]
    pub fn bytecode(&self, file: FileId) -> Option<Arc<Vec<u8>>> {
        self.file(file).bytecode.clone()
    }

    /// Returns the offset of the first byte of a file of bytecode.
    #[doc(hidden)]
    pub fn bytecode_start(&self, file: FileId) -> u32 {
        self.start(file) + 1
    }

    /// Returns the file of bytecode in which a span starts, and the offset there.
    #[doc(hidden)]
    pub fn place_in_bytecode(&self, span: Span) -> Option<(&str, u32)> {
        let file = &self.files[self.files.partition_point(|file| file.start < span.start).checked_sub(1)?];
        (file.bytecode.is_some() && span.start as usize <= file.end())
            .then(|| (&*file.name, span.start - file.start - 1))
    }

    /// Returns the file in which a span starts.
    pub fn file_of(&self, span: Span) -> Option<FileId> {
        let index = self.files.partition_point(|file| file.start <= span.start).checked_sub(1)?;
        let file = &self.files[index];
        ((span.start - file.start) as usize <= file.text.len()).then_some(FileId(index as u32))
    }

    /// Returns the text that a span covers.
    pub fn snippet(&self, span: Span) -> Option<&str> {
        let file = self.file(self.file_of(span)?);
        file.text.get((span.start - file.start) as usize..span.end.checked_sub(file.start)? as usize)
    }

    /// Returns the file name, line and column at which a span starts. Both count from 1, and columns count bytes,
    /// as LLVM's do. A span with no place gives `("<unknown>", 0, 0)`.
    pub fn location(&self, span: Span) -> (&str, u32, u32) {
        let Some(id) = self.file_of(span) else { return ("<unknown>", 0, 0) };
        let file = self.file(id);
        let offset = span.start - file.start;
        let starts = file.line_starts.get_or_init(|| {
            std::iter::once(0).chain(file.text.match_indices('\n').map(|(at, _)| at as u32 + 1)).collect()
        });
        let line = starts.partition_point(|&start| start <= offset);
        (&file.name, line as u32, offset - starts[line - 1] + 1)
    }

    fn file(&self, file: FileId) -> &SourceFile {
        &self.files[file.0 as usize]
    }
}

fn too_large(name: &str) -> Diagnostic {
    let limit = limits::SOURCE_BYTES;
    Diagnostic::error(Span::NONE, format!("`{name}` takes the input past the limit of {limit} bytes"))
}

/// A range of bytes in a [`SourceMap`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    /// The offset of the first byte.
    pub start: u32,
    /// The offset after the last byte.
    pub end: u32,
}

impl Span {
    /// No place.
    pub const NONE: Span = Span { start: u32::MAX, end: u32::MAX };

    /// Makes a span from two offsets.
    pub const fn new(start: u32, end: u32) -> Span {
        Span { start, end }
    }

    /// Tells whether this is [`Span::NONE`].
    pub const fn is_none(self) -> bool {
        self.start == u32::MAX
    }

    /// Tells whether an offset is in this span, or just after it, as a cursor may be.
    #[doc(hidden)]
    pub const fn touches(self, offset: u32) -> bool {
        self.start <= offset && offset <= self.end
    }

    /// Returns this span, or `other` if this one has no place.
    pub const fn or(self, other: Span) -> Span {
        if self.is_none() { other } else { self }
    }

    /// Returns the span from the start of this one to the end of `last`.
    pub const fn to(self, last: Span) -> Span {
        if self.is_none() || last.is_none() { self.or(last) } else { Span::new(self.start, last.end) }
    }
}

impl Default for Span {
    fn default() -> Span {
        Span::NONE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_endings_and_byte_order_marks_do_not_move_locations() {
        let mut sources = SourceMap::new();
        sources.add("first", "x".into()).unwrap();
        let file = sources.add("second", "\u{feff}a\r\nbc".into()).unwrap();
        let start = sources.start(file);
        assert_eq!(sources.text(file), "a\nbc");
        assert_eq!(sources.location(Span::new(start + 3, start + 4)), ("second", 2, 2));
        assert_eq!(sources.location(Span::new(1, 1)), ("first", 1, 2));
        assert_eq!(sources.location(Span::NONE), ("<unknown>", 0, 0));
    }

    #[test]
    fn unsaved_text_stands_for_a_file_however_that_is_spelled() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("inner")).unwrap();
        let text = Arc::new("def A;\r\n".to_owned());
        let mut sources = SourceMap::with_unsaved([(real_path(&folder.path().join("new.td")), text)].into());
        let roundabout = folder.path().join("inner/../new.td");
        assert!(sources.is_file(&roundabout) && !sources.is_file(&folder.path().join("other.td")));
        let file = sources.read(&roundabout).unwrap();
        assert_eq!((sources.text(file), sources.path(file)), ("def A;\n", Some(&*roundabout)));
    }

    #[test]
    fn other_encodings_are_named() {
        let mut sources = SourceMap::new();
        let error = sources.add_bytes("a", b"\xff\xfea\0".to_vec()).unwrap_err();
        assert!(error.message().contains("is not UTF-8 text"));
        let error = sources.add_bytes("b", b"ok\ncaf\xe9".to_vec()).unwrap_err();
        assert_eq!(sources.location(error.span()), ("b", 2, 4));
    }
}
