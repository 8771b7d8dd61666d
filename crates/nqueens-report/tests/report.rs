//! Snapshots of a small suite's reports. Any change in an algorithm's behaviour shows here.

use nqueens_core::Cancel;
use nqueens_lab::{Analysis, Folder, Plan};
use nqueens_report::{Align, Table, files, finding, plots, tables};
use nqueens_solve::Algorithm;

fn analyse(plan: &str) -> Analysis {
    let (path, plan) = (tempfile::tempdir().unwrap(), Plan::parse(plan).unwrap());
    let mut folder = Folder::open(&path, &plan).unwrap();
    folder.run_missing(&Cancel::new(), |_| ()).unwrap();
    Analysis::of(&folder).unwrap()
}

fn findings(analysis: &Analysis) -> String {
    analysis.sizes.iter().map(|size| finding(size) + "\n").collect()
}

#[test]
fn every_algorithm() {
    let blocks: String = Algorithm::all()
        .iter()
        .map(|it| format!("[[algorithms]]\nname = '{}'\n", it.name()))
        .collect();
    let analysis =
        analyse(&format!("runs = 30\nsizes = [3, 8, 24]\nmax-evaluations = 3000\n{blocks}"));
    let tables =
        [tables::summary(&analysis), tables::comparisons(&analysis)].map(|table| table.markdown());
    insta::assert_snapshot!(format!("{}\n{}", findings(&analysis), tables.join("\n")));
}

#[test]
fn two_configurations() {
    let analysis = analyse(
        "runs = 5\nsizes = [8, 10]\n[[algorithms]]\nname = 'hill-climb'\nsideways = [0, 100]",
    );
    insta::assert_snapshot!("latex", tables::summary(&analysis).latex());
    let plots = plots::of_size(&analysis, &analysis.sizes[0])
        .into_iter()
        .chain(plots::across_sizes(&analysis));
    let drawings: String = plots
        .filter(|plot| plot.name != "time")
        .map(|plot| plot.svg.replace("><", ">\n<"))
        .collect();
    insta::assert_snapshot!("plots", drawings);
}

#[test]
fn a_margin_is_judged_by_its_own_interval_and_not_by_ranks() {
    let plan = "runs = 300\nsizes = 8\n[[algorithms]]\nname = 'hill-climb'\n[[algorithms]]\nname = 'hill-climb-free'";
    let finding = findings(&analyse(plan));
    assert!(
        finding.contains("a significant margin (95%")
            && !finding.contains("not a significant margin"),
        "{finding}"
    );
    let few = findings(&analyse(
        &plan
            .replace("300", "1")
            .replace("hill-climb-free", "descent")
            .replace("hill-climb", "backtrack"),
    ));
    assert!(few.contains("needs 10 solved runs"), "{few}");
}

#[test]
fn a_cell_where_nothing_solved_says_so() {
    let analysis = analyse(
        "runs = 4\nsizes = [1, 2, 40]\nmax-evaluations = 5\n\
         [[algorithms]]\nname = 'backtrack'\n[[algorithms]]\nname = 'descent'",
    );
    insta::assert_snapshot!(findings(&analysis) + &tables::summary(&analysis).markdown());
    for (name, contents) in files(&analysis) {
        assert!(
            !contents.contains("NaN") && !contents.contains("inf") && !contents.contains('∞'),
            "{name}"
        );
    }
}

#[test]
fn labels_stay_text_in_pages_and_plots() {
    let analysis = analyse(
        "title = '<b>'\nruns = 9\nsizes = [8, 9]\n\
         [[algorithms]]\nname = 'descent'\nlabel = '<b>'\n[[algorithms]]\nname = 'annealing'\nlabel = 'a_b&c'",
    );
    for (name, contents) in files(&analysis) {
        assert!(!contents.contains("<b>") && !contents.contains("b&c"), "{name}");
        if name.ends_with(".svg") || name.ends_with(".html") {
            assert!(contents.contains("&lt;b&gt;") && contents.contains("a_b&amp;c"), "{name}");
        }
    }
}

#[test]
fn labels_stay_text_in_tables() {
    let mut table = Table::new("", [("", Align::Left)]);
    table.push([r"[<b>](x) *a_b&c* | $1% #{~^\} `"]);
    let markdown = r"| \[&lt;b&gt;\](x) \*a\_b\&c\* \| \$1% #{\~^\\} \` |";
    assert_eq!(table.markdown().lines().nth(2), Some(markdown));
    let latex = r"{[}\textless{}b\textgreater{}](x) {*}a\_b\&c{*} \textbar{} \$1\% \#\{\textasciitilde{}\textasciicircum{}\textbackslash{}\} ` \\";
    assert_eq!(table.latex().lines().nth(6), Some(latex));
}

#[test]
fn the_largest_plan_has_a_page_under_five_megabytes() {
    let (values, sizes) = (Vec::from_iter(0..100), Vec::from_iter(8..28));
    let label = "x".repeat(100);
    let analysis = analyse(&format!(
        "runs = 3\nsizes = {sizes:?}\n[[algorithms]]\nname = 'descent'\nlabel = '{label}'\nrestarts = {values:?}"
    ));
    let page = nqueens_report::page(&analysis);
    assert!(page.contains("The best 16 of 100 configurations are shown."));
    assert!(page.len() < 5_000_000, "{} bytes", page.len());
}
