"""What a built library exports, imports and holds."""

import re
from pathlib import Path

from support.boards import run
from support.header import HEADER

MEMORY = re.compile(r"memcpy|memset|__aeabi_mem(cpy|set|clr)[48]?")


def faults(library: Path) -> list[str]:
    """Whatever in an ELF archive could disturb a link, or could panic."""
    # readelf, because nm misreads Rust objects without saying so.
    rows = [line.split() for line in run("readelf", "-sW", library).splitlines()]
    symbols = [(row[4], row[6], row[7]) for row in rows if len(row) == 8 and row[0] != "Num:"]
    imports = {name for _, section, name in symbols if section == "UND"}
    exports = {name for binding, _, name in symbols if binding != "LOCAL"} - imports
    declared = set(HEADER.functions())
    return [
        *(f"imports {name}" for name in imports if not MEMORY.fullmatch(name)),
        *(f"exports {name}" for name in exports - declared),
        *(f"lacks {name}" for name in declared - exports),
        *(f"holds {name}" for *_, name in symbols if re.search("panic|unwind|fmt|_fail", name)),
    ]
