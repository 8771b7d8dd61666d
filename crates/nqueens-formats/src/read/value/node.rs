//! The tree that a printed value is parsed into, whatever language printed it.

use crate::Axis;
use crate::read::grid::symbol;
use crate::text::number;

#[derive(Clone, Debug)]
pub(in crate::read) struct Node<'a> {
    /// An atom's text, or where a group starts.
    pub(super) text: &'a str,
    pub(super) kind: Kind,
    /// What stands between it and the item before.
    pub(super) gap: Gap,
    pub(super) items: Vec<Node<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A number, a word or a symbol.
    Atom,
    /// An atom that stood in quotes.
    Quoted,
    /// What ties a name or a key to its value: `:`, `=`, `->` or `=>`.
    Tie,
    /// Items in brackets.
    Bracketed,
    /// Items that only a line or a separator holds together.
    Bare,
    /// Two numbers, of which the first is on this axis.
    Named(Axis),
    /// A key and its value.
    Entry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gap {
    Space,
    Punctuation(u8),
    /// Two separators, between which an entry is missing.
    Hole,
}

impl<'a> Node<'a> {
    pub(super) fn leaf(text: &'a str, kind: Kind) -> Self {
        Self::group(text, kind, Vec::new())
    }

    pub(super) fn group(text: &'a str, kind: Kind, items: Vec<Self>) -> Self {
        Self { text, kind, gap: Gap::Space, items }
    }

    /// The group of some items, of which there must be one.
    pub(super) fn bare(items: Vec<Self>) -> Self {
        Self::group(items[0].text, Kind::Bare, items)
    }

    /// One item as it is, or several as a group.
    pub(super) fn together(mut items: Vec<Self>) -> Option<Self> {
        if items.len() > 1 { Some(Self::bare(items)) } else { items.pop() }
    }

    pub(super) fn is_atom(&self) -> bool {
        matches!(self.kind, Kind::Atom | Kind::Quoted)
    }

    pub(super) fn is_tie(&self) -> bool {
        self.kind == Kind::Tie
    }

    pub(super) fn is_group(&self) -> bool {
        !self.is_atom() && !self.is_tie()
    }

    pub(super) fn number(&self) -> Option<f64> {
        self.is_atom().then(|| number(self.text))?
    }

    pub(super) fn is_number(&self) -> bool {
        self.number().is_some()
    }

    pub(super) fn is_cell(&self) -> bool {
        self.is_atom() && symbol(self.text).is_some()
    }

    /// Whether it is a group of one or more items, which all pass the test.
    pub(super) fn holds_only(&self, test: impl Fn(&Self) -> bool) -> bool {
        !self.items.is_empty() && self.items.iter().all(test)
    }

    pub(super) fn is_pair(&self) -> bool {
        self.items.len() == 2 && self.holds_only(Self::is_number)
    }

    pub(super) fn texts(&self) -> Vec<&'a str> {
        self.items.iter().map(|item| item.text).collect()
    }

    /// The keys and values in a map or a record.
    pub(super) fn fields(&self) -> impl Iterator<Item = (&Self, &Self)> + Clone {
        self.items.windows(3).filter(|field| field[1].is_tie()).map(|field| (&field[0], &field[2]))
    }
}

/// Whether these are the numbers from 0 or from 1 in some order. That is hardly ever an accident,
/// so it settles a doubt about separators.
pub(super) fn is_permutation<'n, 'a: 'n>(
    items: impl Iterator<Item = &'n Node<'a>> + Clone,
) -> bool {
    let n = items.clone().count();
    let mut is_seen = vec![false; n + 1];
    let is_new = |item: &Node<'_>| {
        let place =
            item.number().filter(|it| *it >= 0.0).and_then(|it| is_seen.get_mut(it as usize));
        place.is_some_and(|is_seen| !std::mem::replace(is_seen, true))
    };
    items.clone().all(is_new) && !(is_seen[0] && is_seen[n])
}
