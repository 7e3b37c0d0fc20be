"""What a release saved gives the same answers when that release loads it, and when today's does."""

from pathlib import Path

from checks.guards.releases import Release
from checks.guards.transcripts import compare, count_lines, link_probe, transcript


def write_then_read(release: Release, probe: str) -> Path:
    """The release writes a file, and both read it. Returns the transcript that they agree on."""
    then, now = link_probe(release, probe)
    data = release.work / f"{probe}.bin"
    transcript(then, "write", data)
    printed = transcript(then, "read", data)
    compare(printed, transcript(now, "read", data))
    return printed


def check_matches(release: Release) -> str:
    matches = count_lines(write_then_read(release, "saved_matches"), "match ")
    return f"{matches:,} saved matches load, and give the same answers."


def check_flash(release: Release) -> str:
    regions = count_lines(write_then_read(release, "saved_flash"), "region ")
    return f"{regions:,} regions of flash load as the same match, and take more saves."
