//! Line charts and box plots in SVG.
//!
//! They are drawn here because general plotting crates put the legend over the data and do not wrap
//! it, which fails with a dozen long labels. Here every text has a row of its own.

mod axis;
mod boxes;
mod lines;
mod style;
mod text;

pub(crate) use axis::Axis;
pub(crate) use boxes::{BoxRow, box_plot};
pub(crate) use lines::{LineChart, Series};
use maud::{Markup, html};
pub(crate) use style::Style;

/// Narrow enough to read on a phone and in one column of a paper.
const WIDTH: f64 = 480.0;
const MARGIN: f64 = 12.0;
const LINE_HEIGHT: f64 = 17.0;
const INK: &str = "#1c1c1c";
const GRID: &str = "#e2e2e2";
/// The top of the first thing under the title.
const BELOW_TITLE: f64 = 38.0;

/// A coordinate, to a precision that no screen or printer exceeds.
fn at(coordinate: f64) -> f64 {
    (coordinate * 10.0).round() / 10.0
}

fn document(title: &str, height: f64, body: &Markup) -> String {
    let height = height.ceil();
    let svg = html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (WIDTH) " " (height) } width=(WIDTH) height=(height)
            role="img" font-family="Helvetica, Arial, 'Liberation Sans', sans-serif" font-size="13" fill=(INK) {
            title { (title) }
            rect width=(WIDTH) height=(height) fill="#fff" {}
            text x=(MARGIN) y="22" font-size="15" font-weight="bold" { (title) }
            (body)
        }
    };
    svg.into_string() + "\n"
}
