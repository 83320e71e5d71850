//! Lays out Markdown tables.

/// Returns a table without its empty columns, or nothing if it has no rows. Each cell is one line of Markdown.
pub(super) fn table<const N: usize>(titles: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let rows = Vec::from_iter(rows);
    let columns = Vec::from_iter((0..N).filter(|&column| rows.iter().any(|row| !row[column].is_empty())));
    if columns.is_empty() {
        return String::new();
    }
    let line = |row: &[String; N]| {
        let cells = Vec::from_iter(columns.iter().map(|&column| row[column].replace('|', "\\|")));
        format!("| {} |\n", cells.join(" | "))
    };
    let head = line(&titles.map(str::to_owned)) + &"|---".repeat(columns.len()) + "|\n";
    rows.iter().map(line).fold(head, |table, line| table + &line)
}
