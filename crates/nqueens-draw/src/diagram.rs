//! What a view puts on each square, whatever it is drawn with.

use nqueens_core::{Board, Square};
use nqueens_fitness::LineCounters;

use crate::view::MAX_SQUARES_DRAWN;
use crate::{DrawError, View};

/// A step along each kind of line, down the board or to the right, and its symbol.
const DIRECTIONS: [(usize, isize, char); 4] =
    [(0, 1, '-'), (1, 0, '|'), (1, 1, '\\'), (1, -1, '/')];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cell {
    Empty,
    Queen {
        is_attacked: bool,
    },
    /// Between two queens, with the symbol of their line, or `+` where lines cross.
    OnLine(char),
    Attacked,
    Move {
        penalty: u64,
        is_best: bool,
    },
}

pub(crate) struct Diagram {
    pub(crate) size: usize,
    pub(crate) view: View,
    /// The queens that are next to each other on a line, if the view shows attacks.
    pub(crate) attacks: Vec<[Square; 2]>,
    penalty: u64,
    cells: Vec<Cell>,
}

impl Diagram {
    pub(crate) fn new(board: &Board, view: View) -> Result<Self, DrawError> {
        let size = board.size();
        if size > MAX_SQUARES_DRAWN {
            return Err(DrawError::TooLarge(size));
        }
        let counters = LineCounters::of(board);
        let (penalty, cells) = (counters.penalty(), vec![Cell::Empty; size * size]);
        let mut diagram = Self { size, view, attacks: Vec::new(), penalty, cells };
        for queen in board.squares() {
            diagram.set(queen, Cell::Queen { is_attacked: counters.is_attacked(queen) });
        }
        match view {
            View::Queens => {}
            View::Attacks => board.squares().for_each(|queen| diagram.add_attacks(board, queen)),
            View::Matrix => diagram.fill(|square| {
                if counters.attackers(square) > 0 { Cell::Attacked } else { Cell::Empty }
            }),
            View::Moves => diagram.add_moves(board, &counters)?,
        }
        Ok(diagram)
    }

    /// Row by row.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (Square, Cell)> + '_ {
        let square = |index| Square::new(index / self.size, index % self.size);
        self.cells.iter().enumerate().map(move |(index, &cell)| (square(index), cell))
    }

    /// The line under the picture, for a view that needs one.
    pub(crate) fn caption(&self) -> Option<String> {
        let penalty = self.penalty;
        match (self.view, self.lowest_after_a_move()) {
            (View::Queens, _) => None,
            (View::Matrix, _) => Some("2 is a queen, 1 is attacked, 0 is free.".to_owned()),
            (_, Some(best)) if best < penalty => {
                Some(format!("The penalty is {penalty}. The best moves make it {best}."))
            }
            (_, Some(_)) => Some(format!("The penalty is {penalty}. No move lowers it.")),
            (_, None) => Some(format!("The penalty is {penalty}.")),
        }
    }

    fn set(&mut self, square: Square, cell: Cell) {
        self.cells[square.row * self.size + square.column] = cell;
    }

    /// Gives each empty square its cell.
    fn fill(&mut self, cell_of: impl Fn(Square) -> Cell) {
        let filled = |(square, cell)| if cell == Cell::Empty { cell_of(square) } else { cell };
        self.cells = self.cells().map(filled).collect();
    }

    fn add_attacks(&mut self, board: &Board, queen: Square) {
        let size = self.size;
        for (down, across, symbol) in DIRECTIONS {
            let step = |from: &Square| {
                let to = Square::new(from.row + down, from.column.checked_add_signed(across)?);
                (to.row.max(to.column) < size).then_some(to)
            };
            let ray = || std::iter::successors(step(&queen), step);
            let Some(other) = ray().find(|&square| board.has_queen(square)) else { continue };
            self.attacks.push([queen, other]);
            for square in ray().take_while(|&square| square != other) {
                let is_first = self.cells[square.row * size + square.column] == Cell::Empty;
                self.set(square, Cell::OnLine(if is_first { symbol } else { '+' }));
            }
        }
    }

    fn add_moves(&mut self, board: &Board, counters: &LineCounters) -> Result<(), DrawError> {
        let line_of: fn(&Square) -> usize =
            if board.is_one_per_row() { |square| square.row } else { |square| square.column };
        let mut movers = Vec::from_iter(board.squares());
        movers.sort_by_key(line_of);
        if !movers.iter().map(line_of).eq(0..self.size) {
            return Err(DrawError::NoMoves);
        }
        self.fill(|to| {
            let penalty = counters.penalty_after_move(movers[line_of(&to)], to);
            Cell::Move { penalty, is_best: false }
        });
        let lowest = self.lowest_after_a_move();
        for cell in &mut self.cells {
            if let Cell::Move { penalty, is_best } = cell {
                *is_best = Some(*penalty) == lowest;
            }
        }
        Ok(())
    }

    fn lowest_after_a_move(&self) -> Option<u64> {
        self.penalties().min()
    }

    /// The digits of the longest number in the table of moves.
    pub(crate) fn digits(&self) -> usize {
        self.penalties().max().unwrap_or(0).to_string().len()
    }

    fn penalties(&self) -> impl Iterator<Item = u64> + '_ {
        self.cells.iter().filter_map(|cell| match *cell {
            Cell::Move { penalty, .. } => Some(penalty),
            _ => None,
        })
    }
}
