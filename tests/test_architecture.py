import ast
import subprocess
import sys
from pathlib import Path

import pytest

# What each part may import, besides itself, `cards` and the standard library.
ALLOWED = {
    "cards": ("numpy", "msgspec"),
    "bot/store": ("bot.errors",),
    "bot/dealer": ("bot.errors", "bot.store"),
    "bot/views": ("PIL",),
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


@pytest.mark.parametrize("part", ALLOWED)
def test_imports_run_one_way(part):
    found = {name for path in Path(part).rglob("*.py") for name in imports(path)}
    allowed = ("cards", part.replace("/", "."), *ALLOWED[part])
    assert found
    assert {
        n
        for n in found
        if not n.startswith(allowed) and n.split(".")[0] not in sys.stdlib_module_names
    } == set()


def test_evaluating_loads_nothing_heavy():
    script = (
        "import sys, cards.cli; cards.cli.main(['evaluate', 'AsKsQsJsTs']); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "Royal" in loaded
    assert not {"discord", "PIL", "numpy", "msgspec", "sqlite3", "cards.games"} & set(loaded)
