import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import assert_export_drives_as_evaluate_does

from torcs_rl import export, train

SMALL = ["num_envs=32", "agent.batch_size=64", "eval_every=1000000", "eval_laps=1", "physics=1.3.7"]


@pytest.mark.slow
def test_export_carries_what_own_features_need_and_no_more():
    Path("code é").mkdir()
    Path("code é/helper_of_export.py").write_text("import torch\nUNUSED = torch.ones(1)\ndef double(x): return 2 * x\n")
    Path("code é/mine.py").write_text(
        "from __future__ import annotations\nimport numpy as np, torch\nimport torcs_rl.terms\n"
        "from dataclasses import dataclass\nfrom helper_of_export import double, UNUSED\n"
        "from torcs_rl.driver.features import View, speed as built_in\n"
        'TABLE = {}\nTABLE[\'é"""\'] = 3.0\nvalues = torch.ones(3)\ntorch.manual_seed(0)\n'
        "@dataclass\nclass Policy:\n  scale: float = 0.1\n"
        "def main(): return Policy().scale * sum(TABLE.values())\n"
        "@torcs_rl.terms.feature\ndef odd(view: View):\n  values = built_in(view)\n"
        "  return np.tanh(double(values)) * main()\n"
        "if __name__ == '__main__': print(main(), torch)\n",
        encoding="utf-8",
    )
    own = "terms_file=code é/mine.py"
    train.main([*SMALL, own, "+observation.features.odd={}", "total_steps=64", "run_dir=run"])
    assert_export_drives_as_evaluate_does("checkpoint=run", own)
    shutil.rmtree("code é")
    bare = "import sys, runpy; sys.modules.update(torch=None, torcs_rl=None); runpy.run_path('driver.py')"
    assert subprocess.call([sys.executable, "-c", bare]) == 0


@pytest.mark.slow
def test_export_refuses_a_feature_that_needs_a_data_file_or_has_changed_its_size():
    Path("line.txt").write_text("1.5")
    code = "from torcs_rl.terms import feature\nK = float(open('line.txt').read())\n@feature\ndef f(view): return "
    Path("my_terms.py").write_text(code + "view.now.z * K")
    train.main([*SMALL, "+observation.features.f={}", "total_steps=64", "run_dir=run"])
    with pytest.raises(ValueError, match=r"line\.txt.*put any data into the terms file"):
        export.main(["checkpoint=run"])
    Path("my_terms.py").write_text(code + "view.now.wheelSpinVel")
    with pytest.raises(ValueError, match="has 57 inputs, but its features now give 60"):
        export.main(["checkpoint=run"])
    assert not Path("driver.py").exists()
