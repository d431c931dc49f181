"""What a static host needs around the built page: a file at each address, and a service worker."""

import json
import re
import shutil
from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from importlib import metadata
from pathlib import Path

from damka.learn.course import step_files
from damka.learn.openings import book

from .packs import LIBRARIES


def finish(site: Path, ui: Path) -> None:
    shutil.copytree(ui / "site", site, dirs_exist_ok=True)
    (site / "licenses.txt").write_text("\n\n\n".join(_licences(ui)), encoding="utf-8")
    patterns = re.findall(r'path: "/(.*?)"', (ui / "src/shell/routes.ts").read_text("utf-8"))
    list_files(site, sections=sorted({pattern.partition("/")[0] for pattern in patterns}))
    page = (site / "index.html").read_text("utf-8")
    for address in (
        *(each for each in patterns if each and ":" not in each),
        *_content_addresses(),
    ):
        (site / address).mkdir(parents=True, exist_ok=True)
        up = "../" * len(address.split("/"))
        (site / address / "index.html").write_text(page.replace('="./', f'="{up}'), "utf-8")


def _content_addresses() -> Iterator[str]:
    """Those that people send to each other. One of a game works only where the game is stored."""
    for variant in step_files.variants():
        yield from (f"learn/{variant}/{step.id}" for step in step_files.outline(variant).steps)
    for variant in book.variants():
        yield from (f"openings/{opening.id}" for opening in book.shipped(variant))


def list_files(site: Path, sections: list[str]) -> None:
    """Tell the service worker of the site's files, and of its addresses' first parts."""
    worker, unlisted = site / "sw.js", {"sw.js", "404.html", ".nojekyll"}
    files = {
        file.relative_to(site).as_posix(): _integrity(file)
        for file in sorted(site.rglob("*"))
        if file.is_file() and file.name not in unlisted
    }
    version = sha256(json.dumps(files).encode()).hexdigest()[:12]
    listed = json.dumps({"version": version, "files": files, "sections": sections})
    worker.write_text(f"self.SITE = {listed};\n{worker.read_text('utf-8')}", encoding="utf-8")


def _integrity(file: Path) -> str:
    return f"sha256-{b64encode(sha256(file.read_bytes()).digest()).decode()}"


def _licences(ui: Path) -> Iterator[str]:
    yield (ui.parent / "LICENSE").read_text("utf-8")
    yield (
        "Pyodide, unchanged, is under the Mozilla Public License 2.0, and Python in it under the "
        "Python Software Foundation License. Their sources: https://github.com/pyodide/pyodide"
    )
    for name in LIBRARIES:
        for file in metadata.files(name) or ():
            if file.parts[0].endswith(".dist-info") and file.name.upper().startswith("LICEN"):
                yield f"{name}\n\n{file.read_text('utf-8')}"
