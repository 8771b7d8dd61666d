//! Boards drawn as text and as SVG.

use std::fs;

use crate::{assert_transcript, nqueens_in};

#[test]
fn views() {
    assert_transcript(
        "views",
        [
            "draw 2413",
            "draw '2413\n3142'",
            "draw 2413 --format json",
            "draw 'b2' --size 5 --view matrix",
            "check 13526478 --view attacks",
            // Figure 4.3 of Russell and Norvig, where the best moves lead to 12.
            "draw 56745676 --by column --view moves",
        ],
    );
}

#[test]
fn a_contact_sheet_has_every_listed_board() {
    let folder = tempfile::tempdir().unwrap();
    let queens_in = |arguments: &str| {
        assert_eq!(nqueens_in(&folder, &format!("{arguments} --output picture.svg")).code, 0);
        fs::read_to_string(folder.path().join("picture.svg")).unwrap().matches("#queen").count()
    };
    assert_eq!(queens_in("list 8 --unique"), 12 * 8);
    assert_eq!(queens_in("list 8 --queen a1"), 4 * 8);
    assert_eq!(queens_in("draw '2413\n3142'"), 2 * 4);
    assert_eq!(queens_in("draw 'a1 c2' --size 8"), 2);
}
