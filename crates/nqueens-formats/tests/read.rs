//! Reading: the right board or a clear error, and never another board.

use std::fs;

use nqueens_core::{Board, Square};
use nqueens_formats::{Grid, Notation, read_board, write_list};
use nqueens_testkit::{any_board, board};
use proptest::prelude::*;

#[test]
fn one_board_in_many_notations_is_read_or_refused_but_never_misread() {
    let mut read = Vec::new();
    for entry in fs::read_dir("tests/boards").unwrap().map(Result::unwrap) {
        if let Ok(reading) = read_board(fs::read(entry.path()).unwrap()) {
            assert_eq!(reading.board, board("1 3 5 2 6 4 7 8"), "{entry:?}");
            read.push(entry.file_name().into_string().unwrap());
        }
    }
    read.sort();
    let expected = "braces.txt crosses.txt digits.txt dots.txt matrix.csv one-per-line.txt \
        python-list.txt spaces.txt spreadsheet.csv unicode.txt zero-q-grid.txt";
    assert_eq!(read.join(" "), expected);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    for clean in [
        "2 4 1 3\n",
        "2\n4\n1\n3\n",
        ".Q..\n...Q\nQ...\n..Q.\n",
        "0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0\n",
    ] {
        let marked = format!("\u{feff}{clean}");
        let saved: [Vec<u8>; 8] = [
            clean.replace('\n', "\r\n").into(),
            clean.replace('\n', "\r").into(),
            clean.replace('\n', " \t\n\n").into(),
            clean.replace(' ', "\u{a0}").into(),
            clean.trim_end().into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into(),
        ];
        for bytes in saved {
            assert_eq!(
                read_board(&bytes).map(|reading| reading.board),
                Ok(board("2 4 1 3")),
                "{bytes:?}"
            );
        }
    }
}

#[test]
fn zeros_and_ones_are_a_list_on_one_line_or_in_one_column() {
    for (text, list, notation) in [
        ("1 1 1 1", "1 1 1 1", Notation::List { base: 1 }),
        ("0\n0\n1", "1 1 2", Notation::List { base: 0 }),
        ("0011", "1 1 2 2", Notation::Digits { base: 0 }),
        ("1", "1", Notation::List { base: 1 }),
        ("0 1\n1 0", "2 1", Notation::Grid),
        ("Q", "1", Notation::Grid),
        (",1\n1,", "2 1", Notation::Grid),
        ("[1, 1,\n 2]", "1 1 2", Notation::List { base: 1 }),
        ("2 4\n1 3", "2 4 1 3", Notation::List { base: 1 }),
    ] {
        let reading = read_board(text).unwrap();
        assert_eq!((reading.board, reading.notation), (board(list), notation), "{text:?}");
    }
}

#[test]
fn a_grid_may_open_with_an_empty_row() {
    let expected = Board::from_squares(2, [Square::new(1, 0), Square::new(1, 1)]).unwrap();
    for text in ["0 0\nQ Q", "0 0\n1 1", ";\nQ;Q", "\t\nQ\tQ", "..\nQQ"] {
        assert_eq!(read_board(text).unwrap().board, expected, "{text:?}");
    }
}

#[test]
fn a_spreadsheet_may_have_spare_rows() {
    for text in [";\n;Q\nQ;\n;\n", "0,1\n1,0\n,\n"] {
        assert_eq!(read_board(text).unwrap().board, board("2 1"), "{text:?}");
    }
}

#[test]
fn errors_name_the_place_and_the_cause() {
    for (input, expected) in [
        (&b" \n"[..], "there is no board in the input"),
        (b"[]", "there is no board in the input"),
        (b"1\n2\n4", "line 3: column 4 is off the board: a list of 3 runs from 1 to 3"),
        (
            b"0 1 3",
            "line 1: column 3 is off the board: a list of 3 runs from 0 to 2 since it has a 0",
        ),
        (b"1 99999999999", "line 1: column '99999999999' is off the board"),
        (b"1,,2", "line 1: an entry is missing"),
        (b"[1, 2, ..., 3]", "line 1: the list is cut short"),
        (b"2 -1", "line 1: expected a column number, found '-1'"),
        (b"[2, 4, 1", "line 1: the list has no closing bracket"),
        (b"2 4 1 3\n3 1 4 2", "this could be several boards"),
        (b"2 4 1 3;3 1 4 2", "this could be several boards"),
        (b"1,2 2,4 3,1 4,3", "this could be several boards"),
        (b"[0 1 0 0;0 0 0 1;1 0 0 0;0 0 1 0]", "this could be several boards"),
        (b"0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0", "this could be a grid"),
        (b"24681013579", "line 1: digits run together can name ten columns at most"),
        (b"2\t4\t\t1\t3", "line 1: an entry is missing"),
        (b"{\"queens\":[1]}\n{\"queens\":[1]}", "the input has 2 boards"),
        (b"Q..\n\n.Q\n..Q", "line 3: the grid has 3 rows, but this one is 2 wide"),
        (b"Q.\n.#", "line 2: '#' is neither a queen"),
        (b"Qx\nxx", "line 1: both 'Q' and 'x' could be the queens"),
        (b"1\n\xe9", "line 2: this is not UTF-8 text"),
        (b"\xff\xfe1", "the UTF-16 text is damaged"),
    ] {
        let message = read_board(input).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}

proptest! {
    #[test]
    fn what_is_written_reads_back(board in any_board()) {
        prop_assert_eq!(&read_board(Grid::new(&board).to_string()).unwrap().board, &board);
        if board.is_one_per_row() {
            let mut list = Vec::new();
            write_list(&board, &mut list).unwrap();
            prop_assert_eq!(read_board(list).unwrap().board, board);
        }
    }

    #[test]
    fn any_text_gives_a_board_or_one_line_of_error(text in "[0-3Qx.,; \t\r\n\\[\\]♛-]{0,30}") {
        if let Err(error) = read_board(text) {
            prop_assert!(!error.to_string().contains(['\n', '\r']));
        }
    }
}
