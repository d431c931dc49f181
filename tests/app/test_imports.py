"""Import-linter reads the source. This runs it, with the forbidden packages out of reach."""

import subprocess
import sys

SCRIPT = """
import importlib, pkgutil, sys

def import_all(*packages):
    for name in packages:
        path = importlib.import_module(f"damka.{name}").__path__
        for module in pkgutil.walk_packages(path, f"damka.{name}."):
            if ".migrations." not in module.name:
                importlib.import_module(module.name)

sys.modules |= dict.fromkeys("fastapi starlette pydantic numpy llvmlite numba psutil".split())
sys.modules["sqlalchemy"] = None
import_all("rules", "pdn", "coach", "learn", "play")
del sys.modules["sqlalchemy"]
import_all("store", "app")
"""


def test_the_app_loads_with_no_server_and_no_compiled_code():
    run = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
