from torcs_rl.utils.console import table_text


def test_a_wide_table_goes_on_below_with_its_names_and_loses_no_cell():
    header, row = ["pos", "driver", *(f"column {n}" for n in range(12))], ["1", "me", *map(str, range(100, 112))]
    parts = [[line.split() for line in part.splitlines()] for part in table_text(header, [row]).split("\n\n")]
    assert len(parts) == 2
    assert all(cells[:2] == ["1", "me"] for _, cells in parts)
    assert [cell for _, cells in parts for cell in cells[2:]] == row[2:]
