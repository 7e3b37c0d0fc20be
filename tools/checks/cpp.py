"""Checks that tallykit.hpp stops its misuses, lets their near neighbours be, and suits firmware."""

import re
import subprocess
import tempfile
from pathlib import Path

from support.boards import CORTEX_M0, ROOT, WARNINGS, cmake, run

PRELUDE = """\
#include <string>
#include <tallykit.hpp>
#include <vector>
using namespace tallykit::bowling;
using namespace tallykit::letters;
struct Same : Ball {};
extern Game game;
extern Lane lane;
extern Match match;
extern std::string name;
std::string made();
template <class T> void use(const T &);
"""

# Each misuse, with what the compiler must say of it. Only clang can see that something dangles.
DANGLES = "will be destroyed at the end of the full-expression"
MISUSES = {
    "std::string_view view = game.format(); use(view);": DANGLES,
    "const char *line = game.format().data(); use(line);": DANGLES,
    "std::string_view view = *Alphabet().format(); use(view);": DANGLES,
    "Group group(1, made()); use(group);": DANGLES,
    'Group group{1, name + "E"}; use(group);': DANGLES,
    "Event event = Event::set_name(0, made()); use(event);": DANGLES,
    'use(lane.game(0)->correct_marks(1, "7/"));': "changes a copy",
    "use(lane.game(0)->undo());": "changes a copy",
    "use(match.game(0)->undo());": "const",
}
GOOD = """\
void good() {
    const auto line = game.format();
    std::string_view view = line;
    std::string copy(game.format());
    Group of_a_name(1, name), of_a_view(1, std::string_view(name)), of_a_line(1, line);
    use(view), use(copy), use(of_a_name), use(of_a_view), use(of_a_line);
    use(transform({{1, made()}})), use(match.apply(Event::set_name(0, made())));
    use(game.correct_marks(1, made())), use(game.correct(1, std::vector<Same>()));
    for (const Ball &ball : game.balls()) use(ball);
    for (const Ball &ball : lane.game(0)->balls()) use(ball);
    const auto &total = lane.game(0)->total();
    tallykit::Result<Game> (Lane::*copier)(int32_t) const = &Lane::game;
    use(copier);
    tallykit::Result<Game> (*reader)(Rules, tallykit::TextView) = &Game::parse;
    auto deduced = &Game::parse;
    use(reader), use(deduced), use((*Game::parse(Rules::TenPin, "X")).roll(1));
    auto member = &Alphabet::score;
    use(total), use((Alphabet().*member)(name));
}
"""

FIRMWARE = """\
#include <tallykit.hpp>
using namespace tallykit::bowling;
int main() { return *Game::parse(Rules::TenPin, "X")->score() + Lane().game(0)->total(); }
"""

UNKNOWN_RULES = """\
#include <tallykit.hpp>
using namespace tallykit::bowling;
int main(int count, char **) {
    Game game(static_cast<Rules>(999));
    return count > 1 ? game.total() : game.next_ball() || game.roll(1);
}
"""

LARGER_GROUPS = """\
#include <cassert>
#include <tallykit.hpp>
#include <vector>
struct Noted : tallykit::letters::Group { const char *note; };
int main() {
    const std::vector<Noted> two{{{2, "D"}, ""}, {{3, "B"}, ""}};
    return tallykit::letters::transform(two) ? 1 : 0;
}
"""

ENGINE_WARNINGS = {
    "clang++": ["-Wshadow-all", "-Wcomma", "-Wold-style-cast"],
    "g++": ["-Wshadow", "-Wold-style-cast"],
}


def complaints(compiler: str, standard: str, code: str) -> str:
    command = [compiler, f"-std={standard}", *WARNINGS, "-Iinclude", "-fsyntax-only", "-xc++", "-"]
    return subprocess.run(command, input=code, cwd=ROOT, text=True, capture_output=True).stderr


def misuses() -> None:
    for compiler, standard in [(c, s) for c in ("clang++", "g++") for s in ("c++17", "c++20")]:
        said = complaints(compiler, standard, PRELUDE + GOOD)
        assert not said, said
        for misuse, complaint in MISUSES.items():
            if complaint != DANGLES or compiler == "clang++":
                said = complaints(compiler, standard, f"{PRELUDE}void bad() {{ {misuse} }}")
                assert re.search(f"error: .*{complaint}", said), f"{compiler}: {misuse}\n{said}"
    print(f"{len(MISUSES)} misuses of the C++ header are caught.")


def engine_warnings() -> None:
    """The test of every wrapper instantiates the templates. Only the headers must be quiet."""
    for compiler, flags in ENGINE_WARNINGS.items():
        for standard in ("-std=c++17", "-std=c++20"):
            command = [
                compiler,
                standard,
                *flags,
                "-Iinclude",
                "-fsyntax-only",
                "c-tests/wrapper.cpp",
            ]
            said = subprocess.run(
                command, cwd=ROOT, text=True, capture_output=True, check=True
            ).stderr
            assert not re.search(r"^include/.*warning", said, re.M), said
    print("The headers are quiet under engines' warnings.")


def unknown_rules(folder: Path) -> None:
    source, program = folder / "unknown.cpp", folder / "unknown"
    source.write_text(UNKNOWN_RULES)
    library = cmake(ROOT, "host", None) / "libtallykit.a"
    run("g++", "-std=c++17", *WARNINGS, "-Iinclude", source, library, "-o", program)
    run(program)
    assert subprocess.run([program, "total"], capture_output=True).returncode < 0
    print("A game with unknown rules is as the manual says.")


def larger_groups(folder: Path) -> None:
    source, program = folder / "larger.cpp", folder / "larger"
    source.write_text(LARGER_GROUPS)
    library = cmake(ROOT, "host", None) / "libtallykit.a"
    build = ["g++", "-std=c++17", *WARNINGS, "-Iinclude", str(source), str(library)]
    run(*build, "-DNDEBUG", "-o", program)
    run(program)
    run(*build, "-DTALLY_ASSERT=assert", "-o", program)
    said = subprocess.run(program, capture_output=True, text=True).stderr
    assert "copied to their base type" in said, said
    print("Several groups of a larger, derived type are never misread.")


def reading_a_failure(folder: Path) -> None:
    """It stops a debug build, and brings no C library into firmware."""
    source, program = folder / "main.cpp", folder / "main"
    source.write_text(FIRMWARE)
    build = ["-std=c++17", *WARNINGS, "-Iinclude", str(source), "-o", str(program)]
    library = cmake(ROOT, "host", None) / "libtallykit.a"
    for flags, stops in (([], True), (["-DNDEBUG"], False), (["-DTALLY_ASSERT=assert"], True)):
        run("g++", *flags, *build, library)
        assert (subprocess.run(program, capture_output=True).returncode < 0) == stops, flags

    compiler = CORTEX_M0.compiler.replace("gcc", "g++").split()
    small = ("-Os", "-fno-exceptions", "--specs=nano.specs", "--specs=nosys.specs")
    run(*compiler, *small, "-Wl,--gc-sections", *build, CORTEX_M0.library())
    linked = re.findall(r"\w*(?:printf|malloc)\w*", run("readelf", "-sW", program))
    assert not linked, f"firmware in C++ links {linked}"
    print("Firmware in C++ links neither printf nor malloc.")


if __name__ == "__main__":
    misuses()
    engine_warnings()
    with tempfile.TemporaryDirectory() as name:
        unknown_rules(Path(name))
        larger_groups(Path(name))
        reading_a_failure(Path(name))
