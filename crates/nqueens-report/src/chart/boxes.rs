use maud::{Markup, html};

use super::{Axis, BELOW_TITLE, INK, LINE_HEIGHT, MARGIN, Style, WIDTH, at, document, text};

const ACROSS: [f64; 2] = [MARGIN + 12.0, WIDTH - 28.0];
const BOX_HEIGHT: f64 = 12.0;

pub(crate) struct BoxRow {
    pub(crate) label: String,
    pub(crate) style: Style,
    /// The low whisker, the quartiles with the median between them, and the high whisker.
    pub(crate) marks: Option<[f64; 5]>,
}

/// Horizontal boxes, each under its own label, which stands in for a legend.
pub(crate) fn box_plot(title: &str, axis: &Axis, rows: &[BoxRow]) -> String {
    let (mut drawn, mut spans, mut top) = (Vec::new(), Vec::new(), BELOW_TITLE);
    for row in rows {
        let lines = text::wrap(&row.label, WIDTH - MARGIN - ACROSS[0]);
        let label = text::paragraph(&lines, ACROSS[0], top + LINE_HEIGHT - 4.0);
        top += lines.len() as f64 * LINE_HEIGHT;
        let marks = row.marks.map(|marks| marks.map(|mark| at(axis.place(mark, ACROSS))));
        drawn.push(html! { (label) @if let Some(marks) = marks { (whiskered_box(marks, top + 2.0, row.style)) } });
        let height = if marks.is_some() { BOX_HEIGHT + 4.0 } else { 0.0 };
        spans.extend(marks.map(|_| [top, top + height]));
        top += height + 3.0;
    }
    let body =
        html! { (axis.draw_below(ACROSS, &spans, top)) g.legend { @for row in drawn { (row) } } };
    document(title, top + Axis::HEIGHT + 4.0, &body)
}

fn whiskered_box([low, first, median, third, high]: [f64; 5], top: f64, style: Style) -> Markup {
    let (middle, colour) = (top + BOX_HEIGHT / 2.0, style.colour());
    html! {
        path d=(format!("M{low} {middle}H{first}M{third} {middle}H{high}")) stroke=(colour) stroke-width="1.5" {}
        rect x=(first) y=(top) width=(at(third - first)) height=(BOX_HEIGHT) fill=(colour) fill-opacity="0.35" stroke=(colour) {}
        path d=(format!("M{median} {top}v{BOX_HEIGHT}")) stroke=(INK) stroke-width="2" {}
    }
}
