"""`python -m damka.browser.build UI FOLDER`, where UI is the checkout's folder of that name."""

import json
import shutil
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from . import pages
from .node import run_node
from .packs import engine_packs, python_packs

MARK = "sw.js"
"""A folder that has this file was written by an earlier run."""


def build(ui: Path, folder: Path) -> None:
    """The folder is replaced only once all of the new site is made."""
    is_free = not folder.exists() or (folder.is_dir() and not any(folder.iterdir()))
    if not (is_free or ((folder / MARK).exists() and (folder / "packs").is_dir())):
        raise SystemExit(f"{folder} holds something else. Name an empty or a new folder.")
    with TemporaryDirectory() as temporary:
        work, site = Path(temporary), Path(temporary, "site")
        packs = engine_packs()
        for name, content in packs.items():
            (work / name).write_bytes(content)
        packs |= python_packs(ui, work)
        files = {name: f"packs/{name}-{sha256(packs[name]).hexdigest()[:10]}.bin" for name in packs}
        listed = {name: {"file": files[name], "bytes": len(packs[name])} for name in packs}
        vite = "node_modules/vite/bin/vite.js", "build", "--mode=site", "--logLevel=warn"
        run_node(ui, *vite, "--outDir", site, DAMKA_PACKS=json.dumps(listed))
        (site / "packs").mkdir()
        for name, content in packs.items():
            (site / files[name]).write_bytes(content)
        pages.finish(site, ui)
        _replace(folder, site)


def _replace(folder: Path, site: Path) -> None:
    """What a host or git keeps in the folder, such as CNAME or .git, stays."""
    for old in ("assets", "packs"):
        shutil.rmtree(folder / old, ignore_errors=True)
    shutil.copytree(site, folder, dirs_exist_ok=True)


if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[2].startswith("-"):
        sys.exit("Usage: script/site FOLDER")
    build(Path(sys.argv[1]).resolve(), target := Path(sys.argv[2]))
    print(f"The site is in {target}. To try it: python3 -m http.server -b 127.0.0.1 -d {target}")
