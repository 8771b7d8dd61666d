//! Boards as SVG. Only numbers and captions need a font.

mod plot;
mod sheet;
mod squares;

use maud::{Markup, PreEscaped, html};
use nqueens_core::Board;
pub use sheet::ContactSheet;

use crate::diagram::Diagram;
use crate::view::MAX_SQUARES_DRAWN;
use crate::{DrawError, View};

/// The SVG elements of a queen, within a square of side 100.
pub const QUEEN: &str = include_str!("queen.xml");

/// The side of a board, however many squares it has.
const SIDE: f64 = 600.0;
/// The room for a row of labels or a caption.
const MARGIN: f64 = 36.0;

const LIGHT: &str = "#f6eedb";
const DARK: &str = "#d8c5a0";
const INK: &str = "#1c2230";
const MUTED: &str = "#5b6372";
const RED: &str = "#d1232b";

/// The picture as an SVG document.
pub fn svg(board: &Board, view: View) -> Result<String, DrawError> {
    let n = board.size();
    let (body, caption) = if view == View::Queens && n > MAX_SQUARES_DRAWN {
        plot::of(board)
    } else {
        let diagram = Diagram::new(board, view)?;
        (html! { (squares::labels(n)) (squares::of(&diagram)) }, diagram.caption())
    };
    let body = html! {
        g transform=(format!("translate({MARGIN} {MARGIN})")) {
            (body)
            @if let Some(caption) = &caption { (self::caption(caption, 18.0)) }
        }
    };
    let height = SIDE + MARGIN * if caption.is_some() { 2.25 } else { 2.0 };
    Ok(document(&format!("A board of size {n}"), [SIDE + 2.0 * MARGIN, height], 1.0, body))
}

/// A line of text under a board.
fn caption(text: &str, size: f64) -> Markup {
    html! { text x=(SIDE / 2.0) y=(SIDE + 1.5 * size) font-size=(size) fill=(INK) { (text) } }
}

/// `scale` is the pixels to a unit at the picture's natural size.
fn document(title: &str, [width, height]: [f64; 2], scale: f64, body: Markup) -> String {
    let document = html! {
        svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
            width=((width * scale).round()) height=((height * scale).round())
            viewBox=(format!("0 0 {width} {height}")) font-family="sans-serif" text-anchor="middle" {
            title { (title) }
            defs { g #queen { (PreEscaped(QUEEN)) } }
            rect width=(width) height=(height) fill="#fff" {}
            (body)
        }
    };
    document.into_string() + "\n"
}
