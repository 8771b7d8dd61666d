//! Boards that are read and written as streams.

use nqueens_core::Board;
use nqueens_formats::{Notation, read_board, read_board_from, write_list, write_npy};

/// Its list is longer than the inputs that are read whole.
fn large_board() -> (Board, String) {
    let (board, mut list) =
        (Board::from_knight_lines([1..700_000, 0..700_000]).unwrap(), Vec::new());
    write_list(&board, &mut list).unwrap();
    (board, String::from_utf8(list).unwrap())
}

#[test]
fn a_long_list_reads_as_it_would_whole() {
    let (board, list) = large_board();
    let with = |separator| list.replace(' ', separator);
    for text in [
        list.clone(),
        format!("\u{feff}{}\r\n\r\n", with("\r\n")),
        format!(" [{}, ]\n", with(", ")),
        format!("Solved.\nqueens        {list}\nseed          1\n"),
        format!("{{\"n\":700000,\"queens\":[{}],\"seconds\":0.1}}\n", with(",")),
    ] {
        let reading = read_board_from(text.as_bytes()).unwrap();
        assert!(reading.board == board && reading == read_board(&text).unwrap());
    }
    let utf16 = Vec::from_iter(format!("\u{feff}{list}").encode_utf16().flat_map(u16::to_le_bytes));
    assert!(read_board_from(&utf16[..]).unwrap().board == board);
}

#[test]
fn a_damaged_long_list_is_refused() {
    let (_, list) = large_board();
    for (text, cause) in [
        (format!("[{list}"), "no closing bracket"),
        (format!("{list} ..."), "line 1: expected the column of row 700001, found '.'"),
        (format!("{list},,1"), "found ','"),
        (format!("{list} 99999999999999999999999"), "row 700001 is off the board"),
        (format!("{list}\n{list}"), "several boards"),
        (format!("queens {list}\nqueens {list}"), "goes on after"),
        (format!("[{list}] 1"), "goes on after"),
    ] {
        let error = read_board_from(text.as_bytes()).map(drop).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn numpy_files_read_back_unless_damaged() {
    let (board, mut file) = (nqueens_testkit::board("2 4 1 3"), Vec::new());
    write_npy(&board, &mut file).unwrap();
    let reading = read_board_from(&file[..]).unwrap();
    assert_eq!((reading.board, reading.notation), (board, Notation::Npy { base: 1 }));
    assert!((0..file.len()).all(|len| read_board_from(&file[..len]).is_err()));
    assert!(read_board_from(&[&file[..], &[0]].concat()[..]).is_err());
}
