//! Finds the name that was probably meant.

/// Returns the candidate nearest to `name`, if one is near enough to be a slip of the hand.
///
/// ```
/// assert_eq!(brogue_support::suggest("wokrers", ["body", "workers"]), Some("workers"));
/// assert_eq!(brogue_support::suggest("queue", ["body", "workers"]), None);
/// ```
pub fn suggest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // The distance takes quadratic time, and nobody types names this long.
    const LONGEST: usize = 100;
    if name.len() > LONGEST {
        return None;
    }
    let allowed = name.len().max(3) / 3;
    let lowercase = name.to_lowercase();
    candidates
        .into_iter()
        .filter(|candidate| *candidate != name && candidate.len().abs_diff(name.len()) <= allowed)
        .map(|candidate| (strsim::osa_distance(&lowercase, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= allowed && distance < name.len())
        .min()
        .map(|(_, candidate)| candidate)
}
