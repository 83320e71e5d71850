//! Writes results so that a failed run leaves an earlier file whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use temp_file::TempFileBuilder;

use crate::{Diagnostic, Span};

/// Calls `write` with a buffered writer for `path`, or for standard output when that is `None` or `-`.
///
/// A regular file is replaced atomically and keeps its permissions, and a symbolic link stays a link. One that is
/// read-only is refused. Anything else, such as `/dev/null` or `/dev/stdout`, is written in place. A closed pipe is no
/// error.
pub fn write_output(
    path: Option<&Path>,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Diagnostic> {
    let path = path.filter(|path| *path != Path::new("-"));
    let outcome = match path {
        None => write_buffered(io::stdout().lock(), write),
        Some(path) => write_file(path, write),
    };
    match outcome {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            let place = path.map_or_else(|| "standard output".to_owned(), |path| format!("`{}`", path.display()));
            Err(Diagnostic::error(Span::NONE, format!("cannot write {place}: {error}")))
        }
        _ => Ok(()),
    }
}

/// Refuses an output that is one of the files which it is made from.
pub fn refuse_overwriting(output: Option<&Path>, inputs: &[PathBuf]) -> Result<(), Diagnostic> {
    let Some(output) = output.filter(|path| *path != Path::new("-") && path.is_file()) else { return Ok(()) };
    let same = fs::canonicalize(output).ok();
    if same.is_none() || inputs.iter().all(|input| fs::canonicalize(input).ok() != same) {
        return Ok(());
    }
    let error = Diagnostic::error(Span::NONE, format!("cannot write `{}`: it is one of the inputs", output.display()));
    Err(error.help("choose another name for the output"))
}

fn write_file(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let existing = match fs::metadata(path) {
        Ok(metadata) => Some(metadata),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = follow_links(path);
    match (descriptor(&target), &existing) {
        (Some("1"), _) => return write_buffered(io::stdout().lock(), write),
        (Some("2"), _) => return write_buffered(io::stderr().lock(), write),
        (Some(_), _) => return write_buffered(File::options().append(true).open(path)?, write),
        (_, Some(metadata)) if !metadata.is_file() => {
            return write_buffered(File::options().write(true).open(path)?, write);
        }
        (_, Some(metadata)) if metadata.permissions().readonly() => {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
        }
        // Replacing a file needs leave to write only its folder, which is not leave to change the file.
        (_, Some(_)) => drop(File::options().write(true).open(path)?),
        _ => {}
    }
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // A missing folder is reported as that, and not as a fault of the draft.
    fs::metadata(folder)?;
    let draft = TempFileBuilder::new().in_dir(folder).prefix(".brogue").build()?;
    write_buffered(File::options().write(true).open(draft.path())?, write)?;
    if let Some(metadata) = existing {
        fs::set_permissions(draft.path(), metadata.permissions())?;
    }
    fs::rename(draft.path(), target)?;
    draft.leak();
    Ok(())
}

/// Returns the number in the path of an open file, which the shell may be appending to.
fn descriptor(path: &Path) -> Option<&str> {
    ["/dev/fd/", "/proc/self/fd/"].iter().find_map(|folder| path.to_str()?.strip_prefix(folder))
}

/// Unlike `canonicalize`, this works when the target does not exist yet. The caller's `metadata` ruled out cycles.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    while descriptor(&path).is_none()
        && let Ok(target) = fs::read_link(&path)
    {
        path.pop();
        path.push(target);
    }
    path
}

fn write_buffered(sink: impl Write, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut buffered = BufWriter::with_capacity(64 << 10, sink);
    write(&mut buffered)?;
    buffered.flush()
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_failure_keeps_the_earlier_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out");
        fs::write(&path, "earlier").unwrap();
        let error = write_output(Some(&path), |out| out.write_all(b"half").and(Err(ErrorKind::StorageFull.into())));
        assert!(error.unwrap_err().message().starts_with("cannot write"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "earlier");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn links_and_permissions_survive() {
        let folder = tempfile::tempdir().unwrap();
        let (link, target) = (folder.path().join("link"), folder.path().join("target"));
        fs::write(&target, "earlier").unwrap();
        fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
        symlink("target", &link).unwrap();
        write_output(Some(&link), |out| out.write_all(b"later")).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&target).unwrap(), "later");
        assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
