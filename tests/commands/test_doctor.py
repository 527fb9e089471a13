import pytest
from helpers import free_port

from torcs_rl import doctor


@pytest.mark.slow
def test_doctor_finds_all_well_and_names_the_fix_for_a_missing_compiler(capsys, monkeypatch):
    assert doctor.main([f"port={free_port()}"]) == 0
    assert "NO " not in capsys.readouterr().out
    monkeypatch.setenv("CC", "no-such-compiler")
    doctor.main([f"port={free_port()}"])
    assert "apt-get install gcc" in capsys.readouterr().out
