//! Dominator trees, by the Semi-NCA algorithm of Georgiadis, with no recursion.

/// A node's place in the dominator tree: the numbers that it and its descendants take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Interval {
    start: u32,
    end: u32,
}

impl Interval {
    pub(crate) const ROOT: Self = Self { start: 0, end: u32::MAX };

    pub(crate) fn start(self) -> u32 {
        self.start
    }

    /// Tells whether this node dominates the other.
    pub(crate) fn holds(self, other: Self) -> bool {
        (self.start..self.end).contains(&other.start)
    }
}

const UNREACHED: usize = usize::MAX;

/// Returns an interval for each node that can be reached from node 0.
pub(crate) fn dominator_intervals<I: Iterator<Item = usize>>(
    nodes: usize,
    successors: impl Fn(usize) -> I,
) -> Vec<Option<Interval>> {
    // From here on a node is its number in a depth-first walk.
    let mut number = vec![UNREACHED; nodes];
    let mut parent = Vec::new();
    let mut edges: Vec<(usize, usize)> = Vec::new();
    let mut pending = vec![(0, 0)];
    while let Some((node, from)) = pending.pop() {
        if number[node] == UNREACHED {
            number[node] = parent.len();
            parent.push(from);
            pending.extend(successors(node).map(|next| (next, number[node])));
        }
        edges.push((number[node], from));
    }
    edges.sort_unstable();
    let intervals = lay_out(&immediate_dominators(parent, &edges));
    number.into_iter().map(|number| intervals.get(number).copied()).collect()
}

/// `edges` are (target, source) pairs, sorted.
fn immediate_dominators(parent: Vec<usize>, edges: &[(usize, usize)]) -> Vec<usize> {
    let mut semi: Vec<usize> = (0..parent.len()).collect();
    // The least semidominator on the path from each node up to, but not including, its `ancestor`.
    let mut least = semi.clone();
    let mut ancestor = parent.clone();
    let mut path = Vec::new();
    for &(node, source) in edges.iter().rev() {
        let mut top = source;
        while top > node && ancestor[top] > node {
            path.push(top);
            top = ancestor[top];
        }
        while let Some(below) = path.pop() {
            least[below] = least[below].min(least[top]);
            ancestor[below] = ancestor[top];
            top = below;
        }
        semi[node] = semi[node].min(least[source]);
        least[node] = semi[node];
    }
    let mut dominator = parent;
    for node in 1..dominator.len() {
        while dominator[node] > semi[node] {
            dominator[node] = dominator[dominator[node]];
        }
    }
    dominator
}

/// Numbers a tree in which each node comes after its parent.
fn lay_out(dominator: &[usize]) -> Vec<Interval> {
    let mut size = vec![1; dominator.len()];
    for node in (1..dominator.len()).rev() {
        size[dominator[node]] += size[node];
    }
    let mut intervals = vec![Interval { start: 0, end: size[0] }; dominator.len()];
    let mut free = vec![1; dominator.len()];
    for node in 1..dominator.len() {
        let start = free[dominator[node]];
        free[dominator[node]] += size[node];
        free[node] = start + 1;
        intervals[node] = Interval { start, end: start + size[node] };
    }
    intervals
}

#[cfg(test)]
mod tests {
    use super::dominator_intervals;

    fn reached_without(graph: &[Vec<usize>], removed: Option<usize>) -> Vec<bool> {
        let (mut seen, mut pending) = (vec![false; graph.len()], vec![0]);
        while let Some(node) = pending.pop() {
            if Some(node) != removed && !std::mem::replace(&mut seen[node], true) {
                pending.extend(&graph[node]);
            }
        }
        seen
    }

    #[test]
    fn agrees_with_the_definition_on_random_graphs() {
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..2000 {
            let nodes = random.usize(1..14);
            let graph: Vec<Vec<usize>> =
                (0..nodes).map(|_| (0..random.usize(..4)).map(|_| random.usize(..nodes)).collect()).collect();
            let intervals = dominator_intervals(nodes, |node| graph[node].iter().copied());
            let reached = reached_without(&graph, None);
            for a in 0..nodes {
                assert_eq!(intervals[a].is_some(), reached[a], "{graph:?}");
                let without = reached_without(&graph, Some(a));
                for b in (0..nodes).filter(|&b| reached[a] && reached[b]) {
                    assert_eq!(intervals[a].unwrap().holds(intervals[b].unwrap()), !without[b], "{a} {b} {graph:?}");
                }
            }
        }
    }
}
