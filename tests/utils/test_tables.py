from pathlib import Path

import numpy as np

from torcs_rl.utils.tables import cell, read_table


def test_a_name_is_no_formula_in_a_spreadsheet_and_reads_back_without_a_half_written_row():
    Path("episodes.csv").write_text(f"track,lap_time\n{cell('=cmd()')},{cell(62.5)}\nforza,\nalpine,6")
    assert cell("=cmd()") == "'=cmd()"
    np.testing.assert_equal(
        {name: column.tolist() for name, column in read_table(Path("episodes.csv")).items()},
        {"track": ["=cmd()", "forza"], "lap_time": [62.5, np.nan]},
    )
