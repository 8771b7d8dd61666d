//! Depth-first search with propagation. Each level has its own copy of the open rows, so a retreat
//! undoes nothing.

use std::collections::VecDeque;

use nqueens_core::{Rng, Square, Stop};

use super::branching::{Choice, Failures};
use super::grid::{Grid, Row};
use super::moments::Tightened;
use super::set::Set;

/// The choices that lead to a subtree.
pub(super) type Cube = Vec<Square>;

/// What a search reports to.
pub(super) trait Host {
    /// Asks to place a queen, which takes about this many steps.
    fn place(&mut self, queen: Square, work: usize) -> Result<(), Stop>;

    fn lift(&mut self, _queen: Square) {}

    /// Learns of a full board, and says whether the search is over.
    fn is_satisfied(&mut self) -> bool {
        true
    }
}

/// A host for work that is too short to matter.
struct Idle;

impl Host for Idle {
    fn place(&mut self, _queen: Square, _work: usize) -> Result<(), Stop> {
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Solved,
    Exhausted,
    CutOff,
}

/// A node: its open rows as a range of the stack, and its open columns.
#[derive(Clone, Copy)]
struct Node<const W: usize> {
    start: usize,
    len: usize,
    columns: Set<W>,
}

/// What a node's lines show.
enum State {
    Forced(Choice),
    Open,
    DeadEnd,
}

#[derive(Clone)]
pub(super) struct Tree<'a, const W: usize> {
    grid: &'a Grid<W>,
    rng: Rng,
    stack: Vec<Row<W>>,
    queens: Vec<Square>,
    /// The choices still to try at every node of the path.
    choices: Vec<Choice>,
    failures: Failures,
    dead_ends_left: u64,
}

impl<'a, const W: usize> Tree<'a, W> {
    pub(super) fn new(grid: &'a Grid<W>, rng: Rng) -> Self {
        let failures = Failures::new(grid.rows.len());
        Self {
            grid,
            rng,
            stack: Vec::new(),
            queens: Vec::new(),
            choices: Vec::new(),
            failures,
            dead_ends_left: 0,
        }
    }

    /// A new search that knows what this one has learnt.
    pub(super) fn reseeded(&self, rng: Rng) -> Self {
        Self { failures: self.failures.clone(), ..Self::new(self.grid, rng) }
    }

    /// The queens placed where the last search ended.
    pub(super) fn queens(&self) -> Vec<Square> {
        self.queens.clone()
    }

    /// Searches below `cube`, and gives up after `cut_off` dead ends.
    pub(super) fn search(
        &mut self,
        cube: &[Square],
        cut_off: u64,
        host: &mut impl Host,
    ) -> Result<Ending, Stop> {
        self.dead_ends_left = cut_off;
        self.enter(cube, host)?.map_or(Ok(Ending::Exhausted), |node| self.explore(node, host))
    }

    /// Cuts the tree into about `wanted` subtrees, breadth first.
    pub(super) fn cubes(&self, wanted: usize) -> Vec<Cube> {
        let (mut open, mut full) = (VecDeque::from([Cube::new()]), Vec::new());
        while open.len() + full.len() < wanted
            && let Some(cube) = open.pop_front()
        {
            // A copy keeps what this learns from changing the later cuts.
            let mut tree = self.clone();
            match tree.enter(&cube, &mut Idle) {
                Ok(Some(node)) if node.len == 0 => full.push(cube),
                Ok(Some(node)) => {
                    tree.branch(node);
                    open.extend(
                        tree.choices
                            .iter()
                            .map(|&choice| [&cube[..], &[tree.square(node, choice)]].concat()),
                    );
                }
                _ => {}
            }
        }
        full.into_iter().chain(open).collect()
    }

    /// A copy of the node, just above it on the stack.
    #[inline]
    fn copy(&mut self, node: Node<W>) -> Node<W> {
        self.stack.truncate(node.start + node.len);
        self.stack.extend_from_within(node.start..);
        Node { start: node.start + node.len, ..node }
    }

    /// The free squares of the first open row below `cube`, from the left. `None` if the board is full.
    pub(super) fn first_row(&mut self, cube: &[Square]) -> Option<Vec<Square>> {
        let Ok(Some(node)) = self.enter(cube, &mut Idle) else { return Some(Vec::new()) };
        let first = (0..node.len).min_by_key(|&place| self.stack[node.start + place].on_board)?;
        Some(
            self.stack[node.start + first]
                .free
                .map(|column| self.square(node, (first, column)))
                .collect(),
        )
    }

    /// Goes from the root to the node of `cube`, unless that is a dead end.
    fn enter(&mut self, cube: &[Square], host: &mut impl Host) -> Result<Option<Node<W>>, Stop> {
        self.stack.clone_from(&self.grid.rows);
        self.queens.clear();
        self.choices.clear();
        let mut node =
            Node { start: 0, len: self.stack.len(), columns: Set::of(0..self.stack.len()) };
        for queen in cube {
            let place =
                self.stack[..node.len].iter().position(|row| row.on_board as usize == queen.row);
            let choice = place.zip(self.grid.columns.binary_search(&queen.column).ok());
            if !self.settle(
                &mut node,
                choice.expect("a cube's queens stand on open lines"),
                host,
            )? {
                return Ok(None);
            }
        }
        Ok(Some(node))
    }

    fn explore(&mut self, node: Node<W>, host: &mut impl Host) -> Result<Ending, Stop> {
        if node.len == 0 {
            return Ok(if host.is_satisfied() { Ending::Solved } else { Ending::Exhausted });
        }
        let (first_choice, depth) = (self.choices.len(), self.queens.len());
        self.branch(node);
        while self.choices.len() > first_choice {
            let drawn = first_choice + self.rng.below(self.choices.len() - first_choice);
            let (choice, mut child) = (self.choices.swap_remove(drawn), self.copy(node));
            if self.settle(&mut child, choice, host)? {
                let ending = self.explore(child, host)?;
                if ending != Ending::Exhausted {
                    return Ok(ending);
                }
            } else if let Some(left) = self.dead_ends_left.checked_sub(1) {
                self.failures.blame_row(&self.stack[node.start + choice.0]);
                self.failures.blame_column(choice.1);
                self.dead_ends_left = left;
            } else {
                return Ok(Ending::CutOff);
            }
            self.queens.drain(depth..).rev().for_each(|queen| host.lift(queen));
        }
        Ok(Ending::Exhausted)
    }

    fn square(&self, node: Node<W>, (place, column): Choice) -> Square {
        Square::new(self.stack[node.start + place].on_board as usize, self.grid.columns[column])
    }

    /// Places a queen, and then every queen that is forced. Says whether each open line still has a square.
    #[inline]
    fn settle(
        &mut self,
        node: &mut Node<W>,
        choice: Choice,
        host: &mut impl Host,
    ) -> Result<bool, Stop> {
        let mut state = State::Forced(choice);
        loop {
            state = match state {
                State::Forced(choice) => {
                    let queen = self.square(*node, choice);
                    host.place(queen, node.len * W)?;
                    self.queens.push(queen);
                    node.len -= 1;
                    node.columns = node.columns & !Set::of([choice.1]);
                    self.stack[node.start + choice.0] = self.stack[node.start + node.len];
                    let grid = self.grid;
                    self.review(*node, |row| grid.strike(queen, row))
                }
                State::Open => {
                    let rows = &mut self.stack[node.start..][..node.len];
                    let Some(frame) = self.grid.frame.filter(|_| node.len > 0) else {
                        return Ok(true);
                    };
                    match frame.tighten(rows, node.columns) {
                        Some(Tightened::Unchanged) => return Ok(true),
                        Some(Tightened::Narrowed) => self.review(*node, |_| ()),
                        Some(Tightened::Forced(choice)) => State::Forced(choice),
                        None => State::DeadEnd,
                    }
                }
                State::DeadEnd => return Ok(false),
            }
        }
    }

    /// Applies `change` to each open row, and looks for a line with one free square or none.
    #[inline(always)]
    fn review(&mut self, node: Node<W>, change: impl Fn(&mut Row<W>)) -> State {
        let rows = &mut self.stack[node.start..][..node.len];
        let (mut once, mut twice, mut short_row) = (Set::EMPTY, Set::EMPTY, usize::MAX);
        for (place, row) in rows.iter_mut().enumerate() {
            change(row);
            row.free = row.free & node.columns;
            if row.free == Set::EMPTY {
                self.failures.blame_row(row);
                return State::DeadEnd;
            }
            (twice, once) = (twice | once & row.free, once | row.free);
            short_row = std::hint::select_unpredictable(row.free.has_several(), short_row, place);
        }
        if let Some(column) = (node.columns & !once).next() {
            self.failures.blame_column(column);
            return State::DeadEnd;
        }
        let in_a_row = rows.get(short_row).and_then(|row| Some((short_row, { row.free }.next()?)));
        let in_a_column = || {
            let column = (once & !twice).next()?;
            Some((rows.iter().position(|row| row.free.contains(column))?, column))
        };
        in_a_row.or_else(in_a_column).map_or(State::Open, State::Forced)
    }

    /// Adds the squares of the most urgent line to the choices.
    #[inline]
    fn branch(&mut self, node: Node<W>) {
        self.failures.most_urgent(
            &self.stack[node.start..][..node.len],
            node.columns,
            &mut self.choices,
        );
    }
}
