//! Writes results so that a failed run leaves an earlier file whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::{Diagnostic, Span};

/// Calls `write` with a buffered writer for `path`, or for standard output when that is `None` or `-`.
///
/// A regular file is replaced atomically and keeps its permissions, and a symbolic link stays a link. Anything
/// else, such as `/dev/null`, is written in place. A closed pipe is no error.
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

fn write_file(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let existing = match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() => return write_buffered(File::options().write(true).open(path)?, write),
        Ok(metadata) => Some(metadata.permissions()),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = follow_links(path);
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // `File::create_new` gives the usual permissions, where a temporary file would be private.
    let mut file = tempfile::Builder::new().prefix(".brogue").make_in(folder, |path| File::create_new(path))?;
    write_buffered(file.as_file_mut(), write)?;
    if let Some(permissions) = existing {
        file.as_file().set_permissions(permissions)?;
    }
    file.persist(target)?;
    Ok(())
}

/// Unlike `canonicalize`, this works when the target does not exist yet. The caller's `metadata` ruled out cycles.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    while let Ok(target) = fs::read_link(&path) {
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
