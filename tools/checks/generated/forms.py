"""Random files for `tallykit score`, in the forms that the manual describes."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from checks.generated.bowled import OTHER_RULES, TEN_PIN, Game, bowl

NAMES = ["Ann", "Gutter Gang", "Max", "Fox", "李", "Åse-Marie O'Neil", "Blue 1", "Zoë B."]
QUOTED_NAMES = ["Smith, Ann", 'Ann "Ace" B.', "Gutter Gang", "Lee; Bo"]
# Only a colon or JSON tells these from balls.
DOUBTFUL_NAMES = ["Red 1", "Malcolm X", "Li", "P1", "Lane 12"]
DATES = ["2026-03-04", "3/4/26", "04.03.2026 19:30", "4-Mar-26", "2026-03-04T19:30:00Z"]
TITLES = ["League night", "Week 3", "Scores, March", "2026-03-04", "=========", "[Week 3]"]
ASIDES = ["", "# week 3", "# X 7/ was replayed", "Bo absent"]
DELIMITERS = [",", ",", ", ", ";", "\t", "|", " | "]


@dataclass(frozen=True)
class Card:
    label: str | None
    total: int


@dataclass(frozen=True)
class Part:
    """A row or an item of JSON, with the card that it should give, if any."""

    text: str
    card: Card | None = None


@dataclass(frozen=True)
class File:
    options: list[str]
    parts: list[Part]
    opening: str = ""
    between: str = "\n"
    closing: str = "\n"

    @property
    def text(self) -> str:
        return self.opening + self.between.join(part.text for part in self.parts) + self.closing

    @property
    def cards(self) -> list[Card]:
        return [part.card for part in self.parts if part.card]


class Night:
    """The games of one file, and the habits of whoever writes them down."""

    def __init__(self, random: Random, rolls: bool) -> None:
        self.random, self.rolls, self.pick = random, rolls, random.choice
        self.delimiter = self.pick(DELIMITERS)
        self.rules = self.pick([TEN_PIN, self.pick(OTHER_RULES)])
        self.length = self.pick([10, 10, 10, 3, 5])
        free = (3, 6, 9) if self.length == 10 and random.random() < 0.15 else ()
        self.games = [
            bowl(random, self.rules, self.length, free, finished=random.random() < 0.75)
            for _ in range(random.randint(1, 4))
        ]
        self.options = ["--rolls"] * rolls
        self.options += ["--rules", self.rules.name] * (self.rules != TEN_PIN)
        self.options += ["--frames", str(self.length)] * (self.length != 10)
        self.options += ["--free-strikes", "3,6,9"] * bool(free)

    def balls(self, game: Game) -> list[str]:
        return game.rolls if self.rolls else game.marks

    def row(self, cells: list[str]) -> str:
        def quoted(cell: str) -> str:
            is_plain = not set(cell) & set(',;"')
            return cell if is_plain else '"' + cell.replace('"', '""') + '"'

        row = self.delimiter.join(map(quoted, cells))
        return f"| {row} |" if self.delimiter == " | " else row

    def text_file(self, parts: list[Part]) -> File:
        """Puts titles, comments and empty rows among the parts."""
        for _ in range(self.pick([0, 0, 1, 2])):
            aside = self.pick([*ASIDES, self.row(["", "", ""])])
            parts.insert(self.random.randint(0, len(parts)), Part(aside))
        if self.random.random() < 0.3:
            parts.insert(0, Part(self.pick(TITLES)))
        end = self.pick(["\n", "\r\n"])
        return File(self.options, parts, self.pick(["", "", "\ufeff"]), end, self.pick([end, ""]))

    def rows(self, labels: list[list[str]], write: Callable[[list[str], Game], str]) -> File:
        """Rows with no header, each made of one of the labels and a game."""
        parts = []
        for game in self.games:
            label = self.pick(labels)
            parts.append(Part(write(label, game), Card(" ".join(label) or None, game.total)))
        return self.text_file(parts)

    def in_cells(self, label: list[str], game: Game) -> str:
        balls = self.balls(game)
        return self.row(label + self.pick([balls, [" ".join(balls)]]))

    def table(self, headings: list[str], cells: Callable[[Game], list[str]], *after: str) -> File:
        """A header and its rows. The columns are a label's, then `headings`, then `after`."""
        name = self.pick(["Name", "Bowler", "Player", "name"])
        before = self.pick(
            [[name], [name], ["Date", name], [name, "Game"], ["Lane", name], ["Team", name]]
        )
        parts = [Part(self.row([*before, *headings, *after]))]
        for game in self.games:
            known = {
                name: self.pick(NAMES + QUOTED_NAMES),
                "Date": self.pick(DATES),
                "Team": self.pick(["Reds", "Pin Pals"]),
                "Game": str(self.random.randint(1, 3)),
                "Lane": str(self.random.randint(1, 24)),
                "Total": str(game.total),
                "Score": str(game.total),
                "Notes": self.pick(["", "fine", "new ball, 15 lb"]),
                "Handicap": str(self.random.randint(0, 60)),
            }
            label = [known[heading] for heading in before]
            row = self.row(label + cells(game) + [known[heading] for heading in after])
            parts.append(Part(row, Card(" ".join(label), game.total)))
        return self.text_file(parts)

    def last_columns(self) -> list[str]:
        return self.pick([[], [], ["Total"], ["Score"], ["Notes"], ["Handicap", "Total", "Notes"]])


def padded(cells: list[str], width: int) -> list[str]:
    return cells + [""] * (width - len(cells))


def each(names: list[str]) -> list[list[str]]:
    return [[name] for name in names]


def bare(night: Night) -> File:
    return night.rows([[]], night.in_cells)


def run_together(night: Night) -> File:
    gap = "-" if night.rolls else ""
    return night.rows(
        [[], ["Ann"]], lambda label, game: night.row([*label, gap.join(night.balls(game))])
    )


def named(night: Night) -> File:
    return night.rows(each(NAMES), night.in_cells)


def quoted_names(night: Night) -> File:
    return night.rows(each(QUOTED_NAMES), night.in_cells)


def dated(night: Night) -> File:
    return night.rows(each(DATES) + [[date, night.pick(NAMES)] for date in DATES], night.in_cells)


def spaced(night: Night) -> File:
    labels = each(NAMES + DATES + ["Ann 4 March 2026", "4 March 2026 Ann"])

    def write(label: list[str], game: Game) -> str:
        # A name and one ball, as in "Fox 10", is passed over as a title such as "Week 3".
        gap = ": " if len(game.rolls) == 1 else " "
        return label[0] + gap + " ".join(night.balls(game))

    return night.rows(labels, write)


def colons(night: Night) -> File:
    gap = night.pick([" ", night.delimiter])
    return night.rows(
        each(NAMES + DOUBTFUL_NAMES + ["2026-03-04 Ann"]),
        lambda label, game: f"{label[0]}: {gap.join(night.balls(game))}",
    )


def own_score(night: Night) -> File:
    ending = night.pick([" = {}", " ({})", night.delimiter + "{}"])

    def write(label: list[str], game: Game) -> str:
        is_finished = len(game.frames) == night.length
        row = night.delimiter.join([*label, " ".join(night.balls(game))])
        return row + ending.format(game.total) * is_finished

    return night.rows([[], *each(NAMES)], write)


def line_column(night: Night) -> File:
    heading = night.pick(["Balls", "Rolls", "Line", "Marks", "Frames", "throws"])
    gap = night.pick([" ", " ", ","])
    return night.table([heading], lambda game: [gap.join(night.balls(game))], *night.last_columns())


def run_on_balls(night: Night) -> File:
    return night.table([night.pick(["Balls", "Rolls"])], night.balls)


def frame_columns(night: Night) -> File:
    def cells(game: Game) -> list[str]:
        rolls = [" ".join(ball.roll for ball in frame) for frame in game.frames]
        return padded(rolls if night.rolls else game.marks, night.length)

    heading = night.pick(["{}", "F{}", "Frame {}", "frame_{}"])
    headings = [heading.format(number + 1) for number in range(night.length)]
    return night.table(headings, cells, *night.last_columns())


def ball_columns(night: Night) -> File:
    width = (night.length - 1) * night.rules.balls_a_frame + 3
    skips_a_cell_after_a_strike = night.pick([False, True])

    def cells(game: Game) -> list[str]:
        found = []
        for frame in game.frames:
            balls = [ball.roll if night.rolls else ball.mark for ball in frame]
            if skips_a_cell_after_a_strike:
                found += padded(balls, night.rules.balls_a_frame)
            else:
                found += filter(None, balls)
        return padded(found, width)

    heading = night.pick(["Ball {}", "Roll {}", "B{}", "roll_{}"])
    headings = [heading.format(number + 1) for number in range(width)]
    return night.table(headings, cells, *night.last_columns())


def box_columns(night: Night) -> File:
    """A column for each box of a score sheet."""
    widths = [night.rules.balls_a_frame] * (night.length - 1) + [3]

    def cells(game: Game) -> list[str]:
        found = []
        for frame, width in zip(game.frames, widths, strict=False):
            found += padded([ball.roll if night.rolls else ball.mark for ball in frame], width)
        return padded(found, sum(widths))

    heading = night.pick(["Frame {0} Ball {1}", "Ball {1} Frame {0}", "Ball {1}", "f{0}b{1}"])
    headings = [
        heading.format(frame + 1, ball + 1)
        for frame, width in enumerate(widths)
        for ball in range(width)
    ]
    return night.table(headings, cells, *night.last_columns())


def counts(rolls: list[str]) -> list[int | str]:
    return [int(roll) if roll.isdigit() else roll for roll in rolls]


def json_file(night: Night, item: Callable[[str, Game], object], has_labels: bool = True) -> File:
    """An item for each game, in an array or one a line."""
    indent, escapes = night.pick([None, None, 2]), night.pick([False, True])
    parts = []
    for game in night.games:
        name = night.pick(NAMES + QUOTED_NAMES + DOUBTFUL_NAMES)
        text = json.dumps(item(name, game), indent=indent, ensure_ascii=escapes)
        parts.append(Part(text, Card(name if has_labels else None, game.total)))
    layouts = [("[", ",", "]"), ("[\n", ",\n", "\n]\n"), ('{"games": [', ", ", "]}\n")]
    return File(night.options, parts, *night.pick(layouts + [("", "\n", "\n")] * (not indent)))


def json_arrays(night: Night) -> File:
    return json_file(night, lambda _, game: counts(game.rolls), has_labels=False)


def json_named_arrays(night: Night) -> File:
    if night.pick([False, True]):
        return json_file(night, lambda name, game: [name, counts(game.rolls)])
    return json_file(night, lambda name, game: [name, *counts(game.rolls)])


def json_frames(night: Night) -> File:
    game = night.games[0]
    frames = [counts([ball.roll for ball in frame]) for frame in game.frames if frame[0].roll]
    return File(night.options, [Part(json.dumps(frames), Card(None, game.total))])


def json_objects(night: Night) -> File:
    label = night.pick(["name", "label", "bowler", "player"])
    more = night.pick([[], ["total"], ["total", "lanes"]])

    def item(name: str, game: Game) -> object:
        balls = ("rolls", counts(game.rolls)) if night.rolls else ("line", " ".join(game.marks))
        known = {"total": game.total, "lanes": [3, 4]}
        members = [(label, name), balls, *((key, known[key]) for key in more)]
        return dict(night.random.sample(members, len(members)))

    return json_file(night, item)


def json_by_name(night: Night) -> File:
    names = night.random.sample(NAMES + QUOTED_NAMES + DOUBTFUL_NAMES, len(night.games))
    parts = [
        Part(json.dumps({name: counts(game.rolls)})[1:-1], Card(name, game.total))
        for name, game in zip(names, night.games, strict=True)
    ]
    return File(night.options, parts, "{", night.pick([", ", ",\n"]), "}\n")


FORMS = [
    bare,
    run_together,
    named,
    quoted_names,
    dated,
    spaced,
    colons,
    own_score,
    line_column,
    run_on_balls,
    frame_columns,
    ball_columns,
    box_columns,
    json_arrays,
    json_named_arrays,
    json_frames,
    json_objects,
    json_by_name,
]
