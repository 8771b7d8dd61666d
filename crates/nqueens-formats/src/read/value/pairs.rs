//! Queens given one by one, as pairs or as the entries of a map.

use nqueens_core::{Phrase, Setting};

use super::node::{Kind, Node};
use crate::error::{Faulty, advised, fault};
use crate::read::Found;
use crate::text::number;
use crate::{Axis, Notation};

/// Reads one or more nodes that are all pairs.
pub(super) fn read<'a>(nodes: &[Node<'a>], found: &mut Found<'a>) -> Faulty<'a> {
    let axis = |node: &Node<'_>| if let Kind::Named(axis) = node.kind { Some(axis) } else { None };
    let first = axis(&nodes[0]);
    let in_order = |node: &Node<'a>| {
        let [a, b] = [node.items[0].text, node.items[1].text];
        if axis(node).zip(first).is_some_and(|(own, first)| own != first) { [b, a] } else { [a, b] }
    };
    let pairs: Vec<[&str; 2]> = nodes.iter().map(in_order).collect();
    match nodes[0].kind {
        Kind::Bracketed => found.pairs(&pairs, None, Notation::Pairs),
        Kind::Entry => indexed(&pairs, None, Notation::Map, found),
        _ => indexed(&pairs, first, Notation::Pairs, found),
    }
}

/// Reads pairs that a table or a loop printed, unless they look like something else.
pub(super) fn indexed<'a>(
    pairs: &[[&'a str; 2]],
    first: Option<Axis>,
    notation: Notation,
    found: &mut Found<'a>,
) -> Faulty<'a> {
    let side = |side: usize| pairs.iter().map(move |pair| number(pair[side]).unwrap_or(-1.0));
    let (n, hints) = (pairs.len(), found.hints);
    if n > 3 && hints.base.is_none() && hints.notation.is_none() {
        let counts_from = |base: usize| side(0).eq((base..n + base).map(|it| it as f64));
        let spans = |low: usize| {
            let range =
                side(1).fold((f64::MAX, 0.0_f64), |(min, max), it| (min.min(it), max.max(it)));
            range == (low as f64, (n - 1 + low) as f64)
        };
        if hints.size.is_none() && (counts_from(0) && spans(1) || counts_from(1) && spans(0)) {
            let advice = Phrase::from("count both alike, or add ")
                + Setting::BaseZero
                + " if the board has an empty row";
            let cause = advised("one side counts from 0 and the other from 1", advice);
            return fault(pairs[0][0], cause);
        } else if notation == Notation::Pairs && first.is_none() && side(1).all(|it| it == 0.0) {
            return fault(
                pairs[0][0],
                advised(
                    "these may be decimal commas",
                    Phrase::from("if they are pairs, add ") + Setting::Notation("pairs"),
                ),
            );
        }
    }
    found.pairs(pairs, first, notation)
}
