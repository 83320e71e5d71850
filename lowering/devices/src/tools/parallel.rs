//! Runs tools side by side, where none needs what another makes.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

use brogue::Result;

/// Does `work` on each item, on as many threads as there are cores. The results, or the first error, are in the items' order.
pub fn each<I: Sync, T: Send>(items: &[I], work: impl Fn(&I) -> Result<T> + Sync) -> Result<Vec<T>> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { return done };
            let outcome = work(item);
            if outcome.is_err() {
                // All the earlier items have been taken, and the later ones no longer matter.
                next.store(items.len(), Ordering::Relaxed);
            }
            done.push((index, outcome));
        }
    };
    let threads = thread::available_parallelism().map_or(1, NonZero::get).min(items.len());
    let mut all = thread::scope(|scope| {
        // A thread that cannot start leaves its share to the others.
        let others: Vec<_> =
            (1..threads).flat_map(|_| thread::Builder::new().spawn_scoped(scope, take_turns)).collect();
        let mut all = take_turns();
        all.extend(
            others.into_iter().flat_map(|other| other.join().unwrap_or_else(|fault| panic::resume_unwind(fault))),
        );
        all
    });
    all.sort_by_key(|done| done.0);
    all.into_iter().map(|done| done.1).collect()
}

#[cfg(test)]
mod tests {
    use super::super::fault;
    use super::each;

    #[test]
    fn results_keep_the_order_of_their_items() {
        let items: Vec<u32> = (0..500).collect();
        assert_eq!(each(&items, |&item| Ok(item)).unwrap(), items);
    }

    #[test]
    fn the_error_is_that_of_the_first_item_that_fails() {
        let items: Vec<u32> = (0..500).collect();
        let error = each(&items, |&item| if item < 100 { Ok(()) } else { Err(fault(item.to_string())) }).unwrap_err();
        assert_eq!(error.message(), "100");
    }
}
