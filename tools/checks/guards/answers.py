"""Seeded random calls give the same answers and saved bytes with a release and today."""

import re
from pathlib import Path

from checks.guards.releases import Release
from checks.guards.transcripts import compare, count_lines, link_probe, transcript
from support.header import Header


def require_calls(release: Release, printed: Path, pattern: str) -> None:
    """Each of the release's functions that match `pattern` succeeded at least once."""
    with printed.open(errors="surrogateescape") as lines:
        succeeded = {line.partition("(")[0] for line in lines if ") = 0" in line}
    missed = set(Header(release.source).functions(pattern)) - succeeded
    assert not missed, f"no random call of these succeeded: {missed}"


def require_events(release: Release, printed: Path) -> None:
    """Each of the release's kinds of event was accepted, both on one lane and on a pair."""
    kinds = re.findall(r"#define TALLY_EVENT_(?!MAX_)(\w+) (\d+)", Header(release.source).code)
    assert kinds, "the kinds of event were not found"
    accepted = set(re.findall(r"^accepted .*", printed.read_text(errors="replace"), re.M))
    for name, number in kinds:
        for lanes in (1, 2):
            wanted = f"accepted kind {number}, lanes {lanes}"
            assert wanted in accepted, f"no event {name} was accepted on {lanes} lane(s)"


def check_games_and_lanes(release: Release) -> str:
    then, now = link_probe(release, "random_calls")
    printed = transcript(then)
    require_calls(release, printed, "(game|lane)_.*")
    calls = compare(printed, transcript(now))
    return f"{calls:,} random calls on games and lanes give the same answers."


def check_matches(release: Release) -> str:
    then, now = link_probe(release, "random_matches")
    printed = transcript(then)
    require_calls(release, printed, "(match|event)_.*")
    require_events(release, printed)
    compare(printed, transcript(now))
    events, accepted = count_lines(printed, "tally_match_apply"), count_lines(printed, "accepted")
    return f"{events:,} random events on matches, {accepted:,} accepted, give the same answers."
