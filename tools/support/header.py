"""What the C header declares."""

import re

from support.boards import ROOT


class Header:
    def __init__(self) -> None:
        text = (ROOT / "include/tallykit.h").read_text()
        self.code = re.sub(r"//[^\n]*|/\*.*?\*/", "", text, flags=re.S)

    def prototypes(self) -> list[str]:
        return re.findall(r"^TALLY_API\s(.*?\));", self.code, re.M | re.S)

    def functions(self, pattern: str = ".*") -> list[str]:
        """The functions whose names, after `tally_`, match `pattern`. There must be one."""
        names = [re.findall(r"(\w+)\(", prototype)[0] for prototype in self.prototypes()]
        unmarked = set(re.findall(r"\b(tally_\w+)\((?!\*)", self.code)) - set(names)
        assert not unmarked, f"declared without TALLY_API: {unmarked}"
        matching = [name for name in names if re.fullmatch(f"tally_({pattern})", name)]
        assert matching, f"no function matches {pattern}"
        return matching

    def constants(self) -> list[str]:
        """The macros that stand for a number, apart from the version."""
        return re.findall(r"^#define (TALLY_(?!VERSION)\w+) +\S", self.code, re.M)

    def formulas(self) -> list[str]:
        """The macros that take one argument. A name that ends in `_` is private."""
        return re.findall(r"^#define (TALLY_\w*[A-Z])\(\w+\)", self.code, re.M)

    def aliases(self) -> list[str]:
        """The typedefs of plain types."""
        return re.findall(r"^typedef (?!struct)\w+ \w+", self.code, re.M)

    def structs(self) -> dict[str, str]:
        """The body of each struct, by name."""
        return dict(re.findall(r"typedef struct (\w+) \{(.*?)\}", self.code, re.S))


HEADER = Header()
