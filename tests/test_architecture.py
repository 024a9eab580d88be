import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

# What each part may import, besides itself, `cards` and the standard library.
ALLOWED = {
    "cards": ("numpy", "msgspec", "tomli_w", "tqdm", "webencodings"),
    "bot/store": ("bot.errors", "bot.catalog", "msgspec"),
    "bot/dealer": ("bot.errors", "bot.store"),
    "bot/views": ("PIL", "font_roboto"),
    "bot/delivery": ("discord", "aiohttp", "bot.errors", "bot.views.reply", "bot.views.text"),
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


def test_no_modules_import_each_other_in_a_circle():
    """Not even for types, or from inside a function."""
    paths = [path for part in ("bot", "cards") for path in Path(part).rglob("*.py")]
    modules = {".".join(p.with_suffix("").parts).removesuffix(".__init__"): p for p in paths}
    graph = {name: set() for name in modules}
    for name, path in modules.items():
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                inner = [f"{node.module}.{alias.name}" for alias in node.names]
                graph[name] |= {each if each in modules else node.module for each in inner}
    assert len(list(TopologicalSorter(graph).static_order())) > len(modules)


def test_evaluating_loads_nothing_heavy():
    script = (
        "import sys, cards.cli; cards.cli.main(['evaluate', 'AsKsQsJsTs']); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "Royal" in loaded
    assert not {"discord", "PIL", "numpy", "msgspec", "sqlite3", "cards.games"} & set(loaded)
