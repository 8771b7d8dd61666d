use std::collections::BTreeMap;

use maud::{DOCTYPE, PreEscaped, html};
use serde_json::{Value, json};

use crate::Recording;
use crate::assets::{self, BODY, STYLES};

/// The browser itself then refuses to load anything from outside the file.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline' data:; img-src data:";

/// What was run. The page shows all of it as plain text.
#[derive(Clone, Debug)]
pub struct About<'a> {
    algorithm: &'a str,
    summary: &'a str,
    seed: u64,
    settings: BTreeMap<&'a str, String>,
}

impl<'a> About<'a> {
    /// A run of `algorithm` from `seed`.
    pub fn new(algorithm: &'a str, seed: u64) -> Self {
        Self { algorithm, summary: "", seed, settings: BTreeMap::new() }
    }

    /// Says what the algorithm does, for one that the page cannot explain by itself.
    #[must_use]
    pub fn summary(self, summary: &'a str) -> Self {
        Self { summary, ..self }
    }

    /// Adds the value of each parameter. With them, the page can explain each operator.
    #[must_use]
    pub fn settings(self, settings: BTreeMap<&'a str, String>) -> Self {
        Self { settings, ..self }
    }
}

/// The web page that replays `recording`. The same run always gives the same page.
pub fn page(recording: &Recording, about: &About<'_>) -> String {
    let About { algorithm, summary, seed, settings } = about;
    // A seed can be too large for a number in JavaScript.
    let about = json!({
        "algorithm": algorithm,
        "summary": summary,
        "seed": seed.to_string(),
        "settings": settings,
    });
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (algorithm) ", n = " (recording.problem.size()) ": a replay" }
                link rel="icon" href="data:,";
                style { @for (_, rules) in STYLES { (PreEscaped(rules)) } }
                script type="importmap" { (inert(assets::import_map().to_string())) }
            }
            body {
                svg .sprites aria-hidden="true" {
                    symbol #queen viewBox="0 0 100 100" { (PreEscaped(nqueens_draw::QUEEN)) }
                }
                (PreEscaped(BODY))
                (data("about", &about))
                (data("outline", &recording.outline()))
                script #frames type="application/json" {
                    "[" (inert(recording.frames.join(","))) "]"
                }
                script type="module" { (PreEscaped("import 'replay/main.js';")) }
            }
        }
    };
    page.into_string()
}

fn data(id: &str, value: &Value) -> PreEscaped<String> {
    html! { script id=(id) type="application/json" { (inert(value.to_string())) } }
}

/// JSON that cannot end its element or open a comment. A `<` can only be within a string.
fn inert(json: String) -> PreEscaped<String> {
    PreEscaped(json.replace('<', "\\u003c"))
}
