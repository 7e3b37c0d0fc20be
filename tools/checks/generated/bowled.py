"""Random games of bowling, scored here so that no total comes from the code under test."""

from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Rules:
    name: str
    balls_a_frame: int = 2
    pins: tuple[int, ...] = (1,) * 10
    # A first ball of this much or more is a strike.
    strike: int = 10

    @property
    def rack(self) -> int:
        return sum(self.pins)


TEN_PIN = Rules("ten-pin")
CURRENT_FRAME = Rules("current-frame")
FIVE_PIN = Rules("five-pin", balls_a_frame=3, pins=(2, 3, 5, 3, 2), strike=15)
OTHER_RULES = [
    CURRENT_FRAME,
    FIVE_PIN,
    Rules("no-tap-9", strike=9),
    Rules("candlepin", balls_a_frame=3),
    Rules("duckpin", balls_a_frame=3),
]


@dataclass(frozen=True)
class Ball:
    value: int
    mark: str
    # Its pin count, which is empty for a free strike.
    roll: str


@dataclass(frozen=True)
class Game:
    frames: list[list[Ball]]
    total: int

    @property
    def marks(self) -> list[str]:
        """The marks of each frame."""
        return ["".join(ball.mark for ball in frame) for frame in self.frames]

    @property
    def rolls(self) -> list[str]:
        return [ball.roll for frame in self.frames for ball in frame if ball.roll]


def bowl_rack(random: Random, rules: Rules, most_balls: int) -> list[Ball]:
    """Balls at a fresh rack, until it is clear or they are used up."""
    balls: list[Ball] = []
    standing = list(rules.pins)
    while standing and len(balls) < most_balls:
        if rules != FIVE_PIN and random.random() < 0.02:
            balls.append(Ball(0, "F", "F"))
            continue
        count = len(standing) if random.random() < 0.3 else random.randint(0, len(standing))
        value = fell = sum(standing[:count])
        standing = standing[count:]
        if not balls and fell >= rules.strike:
            return [Ball(rules.rack, "X", str(fell))]
        mark = "-" if value == 0 else str(value) if value < 10 else f"[{value}]"
        if not standing and len(balls) == 1:
            mark = "/"
        elif value == rules.rack:
            mark = "X"
        balls.append(Ball(value, mark, str(fell)))
    return balls


def bonus_balls(frame: list[Ball], rules: Rules) -> int:
    is_clear = sum(ball.value for ball in frame) == rules.rack
    return 3 - len(frame) if is_clear and rules != CURRENT_FRAME else 0


def score(frames: list[list[Ball]], rules: Rules) -> int:
    """The points so far, with as much of each bonus as has been bowled."""
    total = 0
    for place, frame in enumerate(frames):
        points = sum(ball.value for ball in frame)
        if rules == CURRENT_FRAME and points == 10:
            points = 30 if len(frame) == 1 else 10 + frame[0].value
        later = [ball.value for after in frames[place + 1 :] for ball in after]
        total += points + sum(later[: bonus_balls(frame, rules)])
    return total


def bowl(
    random: Random,
    rules: Rules = TEN_PIN,
    length: int = 10,
    free_strikes: tuple[int, ...] = (),
    finished: bool = True,
) -> Game:
    """A game of `length` frames. Neither its first frame nor its last may be a free strike."""
    frames = []
    for number in range(1, length + 1):
        is_free = number in free_strikes
        frames.append(
            [Ball(rules.rack, "X", "")]
            if is_free
            else bowl_rack(random, rules, rules.balls_a_frame)
        )
    if bonus_balls(frames[-1], rules):
        while len(frames[-1]) < 3:
            frames[-1] += bowl_rack(random, rules, 3 - len(frames[-1]))
    if not finished:
        ends = [end for end in range(1, length) if not {end, end + 1} & set(free_strikes)]
        if ends:
            frames = frames[: random.choice(ends)]
            frames[-1] = frames[-1][: random.randint(1, len(frames[-1]))]
    # A free strike counts from the start of the game.
    ahead = sum(number > len(frames) for number in free_strikes)
    strike = 30 if rules == CURRENT_FRAME else rules.rack
    return Game(frames, score(frames, rules) + ahead * strike)
