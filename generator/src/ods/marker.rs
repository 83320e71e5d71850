//! The names of traits and interfaces. A marker is a qualified name, such as `::mlir::CallOpInterface`.

use super::fields::code;
use crate::tablegen::Record;

/// Where MLIR has its own traits and interfaces. Its files say `using namespace mlir`, so the global one counts.
const STANDARD_NAMESPACES: &[&str] =
    &["", "::mlir", "::mlir::OpTrait", "::mlir::TypeTrait", "::mlir::AttributeTrait", "::OpTrait"];

/// Returns the name of a trait or interface as it is written, with no template arguments.
fn path(record: Record<'_>) -> Option<&str> {
    let name = ["interfaceName", "cppInterfaceName", "trait"].into_iter().find_map(|field| code(record, field))?;
    let path = name.split('<').next()?;
    Some(["::Trait", "::Impl"].iter().fold(path, |path, suffix| path.strip_suffix(suffix).unwrap_or(path)))
}

/// Returns the name of a trait or interface, with no namespace.
pub(super) fn name(record: Record<'_>) -> Option<&str> {
    path(record).map(last_name)
}

/// Returns the marker of a trait or interface that C++ would have.
pub(super) fn of_cpp(record: Record<'_>) -> Option<String> {
    let path = path(record)?;
    Some(if path.starts_with("::") {
        path.to_owned()
    } else {
        qualify(record.string("cppNamespace").unwrap_or(""), path)
    })
}

pub(super) fn qualify(namespace: &str, name: &str) -> String {
    match namespace.trim().trim_matches(':') {
        "" => format!("::{name}"),
        namespace => format!("::{namespace}::{name}"),
    }
}

/// Returns the name of one of MLIR's own traits or interfaces. A namesake in another namespace has none.
pub(super) fn standard_name(record: Record<'_>) -> Option<&str> {
    name(record).filter(|_| !record.is_a("RustInterface") && of_cpp(record).is_some_and(|marker| is_standard(&marker)))
}

/// Tells whether a record is MLIR's own trait or interface of this name.
pub(super) fn is_standard_one(record: Record<'_>, wanted: &str) -> bool {
    name(record) == Some(wanted) && standard_name(record).is_some()
}

fn is_standard(marker: &str) -> bool {
    marker.rsplit_once("::").is_some_and(|(namespace, _)| STANDARD_NAMESPACES.contains(&namespace))
}

/// Tells whether one of MLIR's own traits or interfaces is among the markers.
pub(super) fn has_standard(markers: &[&str], name: &str) -> bool {
    markers.iter().any(|marker| last_name(marker) == name && is_standard(marker))
}

/// Returns what follows the last `::`.
pub(crate) fn last_name(path: &str) -> &str {
    path.rsplit_once(':').map_or(path, |(_, last)| last)
}
