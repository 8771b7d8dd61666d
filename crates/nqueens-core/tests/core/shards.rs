use nqueens_core::Shard;

#[test]
fn shards_deal_out_every_item_once() {
    for (count, items) in (1..5).flat_map(|count| (0..12).map(move |items| (count, items))) {
        let mut dealt = Vec::new();
        for (number, shard) in (1..).zip(Shard::all(count).unwrap()) {
            assert_eq!((shard.number(), shard.count()), (number, count));
            let share = Vec::from_iter((0..shard.share_of(items)).map(|round| shard.item(round)));
            assert_eq!(share, Vec::from_iter((0..items).filter(|&item| shard.has(item))));
            dealt.extend(share);
        }
        dealt.sort();
        assert!(dealt.into_iter().eq(0..items));
    }
}

#[test]
fn a_long_list_of_gaps_is_cut_short() {
    let error = Shard::check_whole(Shard::all(1_000).unwrap().step_by(2)).unwrap_err();
    assert!(error.to_string().ends_with(" 98, 100, and more"), "{error}");
}
