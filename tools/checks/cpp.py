"""Checks that tallykit.hpp stops its misuses, lets their near neighbours be, and suits firmware."""

import itertools
import re
import signal
import subprocess
import tempfile
from pathlib import Path

from support.boards import CORTEX_M0, ROOT, WARNINGS, cmake, run

PRELUDE = """\
#include <array>
#include <string>
#include <tallykit.hpp>
#include <vector>
#if __cplusplus >= 202002L
#include <span>
#endif
using namespace tallykit::bowling;
using namespace tallykit::letters;
struct Same : Ball {};
struct Timed : Ball { int speed; };
struct Noted : Group { const char *note; };
extern Game game;
extern Lane lane;
extern Match match;
extern Alphabet alphabet;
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
    "use(lane.game(0)->undo());": "const",
    "auto copy = lane.game(0); use(copy->undo());": "const",
    "use((*lane.game(0)).undo());": "const",
    "auto copy = match.game(0); use(copy->undo());": "const",
    "use(game.correct(1, std::vector<Timed>()));": "their base type",
    "use(transform(std::vector<Noted>()));": "their base type",
    "use(Lexicon::open(alphabet, std::vector<uint8_t>(56)));": "deleted",
    "use(Lexicon::open(alphabet, std::array<uint8_t, 56>()));": "deleted",
    "use(Lexicon::open(alphabet, *alphabet.save()));": "deleted",
    "use(Lexicon::open(alphabet, {84, 87, 4, 0}));": "deleted",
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
    const Event kept = Event::set_name(0, made());
    use(kept);
    tallykit::Result<Game> (*reader)(Rules, tallykit::TextView) = &Game::parse;
    auto deduced = &Game::parse;
    use(reader), use(deduced), use(Game::parse(Rules::TenPin, "X")->roll(1));
    auto member = &Alphabet::score;
    use(total), use((Alphabet().*member)(name));
}
void good_lexicons(std::vector<uint8_t> &vector, const std::array<uint8_t, 56> &array) {
    static const uint8_t flash[56] = {};
    const auto buffer = *alphabet.save();
    use(Lexicon::open(alphabet, vector)), use(Lexicon::open(alphabet, array));
    use(Lexicon::open(alphabet, flash)), use(Lexicon::open(alphabet, buffer));
    use(Lexicon::open(alphabet, {vector.data(), vector.size()}));
    use(Lexicon::open(alphabet, tallykit::View<uint8_t>(vector)));
#if __cplusplus >= 202002L
    use(Lexicon::open(alphabet, std::span(vector))), use(Lexicon::open(alphabet, std::span(array)));
#endif
}
"""

FIRMWARE = """\
#include <tallykit.hpp>
using namespace tallykit::bowling;
int main() { return *Game::parse(Rules::TenPin, "X")->score() + Lane().game(0)->total(); }
"""

# Each must stop the program. The expression beside it differs only in being right, and must not.
STOPS = {
    '*Game::parse(ten, "X")->score()': '*Game::parse(ten, "XXXXXXXXXXXX")->score()',
    "Match::load({1, 2, 3})->save()": "Match::load(Match().save())->save()",
    '*Alphabet::for_language("en")->encode<3>("tile")': (
        '*Alphabet::for_language("en")->encode<4>("tile")'
    ),
    'Game::parse(ten, "X")->balls()[1]': 'Game::parse(ten, "X")->balls()[0]',
    'Game::parse(ten, "X")->format()[2]': 'Game::parse(ten, "X")->format()[1]',
    "Game(static_cast<Rules>(999))": "Game(ten)",
    "Lexicon().contains({0, 19})": "Lexicon().best_play({0, 19})",
}
CHOSEN_BY_NUMBER = """\
#include <tallykit.hpp>
using namespace tallykit::bowling;
using namespace tallykit::letters;
const Rules ten = Rules::TenPin;
template <class T> void use(const T &) {{}}
int main(int, char **arguments) {{
    switch (std::atoi(arguments[1])) {{
{cases}
    }}
}}
"""
BUILDS = [
    [],
    ["-O2", "-DNDEBUG"],
    ["-O2", "-DNDEBUG", "-DTALLY_ASSERT=assert"],
]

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


def stops(folder: Path) -> None:
    expressions = [*STOPS, *STOPS.values()]
    cases = [f"case {number}: use({it}); break;" for number, it in enumerate(expressions)]
    source, program = folder / "stops.cpp", folder / "stops"
    source.write_text(CHOSEN_BY_NUMBER.format(cases="\n".join(cases)))
    library = cmake(ROOT, "host", None) / "libtallykit.a"
    build = ["-std=c++17", *WARNINGS, "-Iinclude", str(source), str(library), "-o", str(program)]
    for compiler, flags in itertools.product(("g++", "clang++"), BUILDS):
        run(compiler, *flags, *build)
        for number, expression in enumerate(expressions):
            code = subprocess.run([program, str(number)], capture_output=True).returncode
            is_right = (
                code in (-signal.SIGILL, -signal.SIGTRAP) if expression in STOPS else code == 0
            )
            assert is_right, f"{compiler} {flags}: {expression} ended with {code}"

    run("g++", "-DTALLY_ASSERT=assert", *build)
    said = subprocess.run([program, "0"], capture_output=True, text=True).stderr
    assert "is_valid_use" in said, said
    print(f"{len(STOPS)} misuses stop the program in every build.")


def firmware(folder: Path) -> None:
    source, program = folder / "main.cpp", folder / "main"
    source.write_text(FIRMWARE)
    build = ["-std=c++17", *WARNINGS, "-Iinclude", str(source), "-o", str(program)]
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
        stops(Path(name))
        firmware(Path(name))
