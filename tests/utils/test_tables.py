import tracemalloc
from pathlib import Path

import numpy as np

from torcs_rl.evaluation.lap import Lap, telemetry_lines
from torcs_rl.utils.outputs import write_output
from torcs_rl.utils.tables import cell, read_table


def test_a_name_is_no_formula_in_a_spreadsheet_and_reads_back_without_a_half_written_row():
    Path("episodes.csv").write_text(f"track,lap_time\n{cell('=cmd()')},{cell(62.5)}\nforza,\nalpine,6")
    assert read_table(Path("episodes.csv"))["lap_time"][-1] == 6
    assert cell("=cmd()") == "'=cmd()"
    np.testing.assert_equal(
        {name: column.tolist() for name, column in read_table(Path("episodes.csv"), is_live=True).items()},
        {"track": ["=cmd()", "forza"], "lap_time": [62.5, np.nan]},
    )


def test_long_telemetry_is_written_and_read_in_little_more_memory_than_its_numbers():
    columns = {name: np.arange(20_000) / 7 for name in ("time", *map(str, range(19)))}
    tracemalloc.start()
    write_output(Path("lap.csv"), telemetry_lines(Lap("lap", 1.0, True, 0, columns)))
    written, table = tracemalloc.get_traced_memory()[1], read_table(Path("lap.csv"))
    read = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    size = sum(each.nbytes for each in table.values())
    assert (written < size, read < 4 * size, size) == (True, True, 3_200_000)
