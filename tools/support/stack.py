"""Reads the stack that Cortex-M0 code needs from its machine code."""

import functools
import re
from pathlib import Path

from support.boards import run


def deepest_stack(image: Path, functions: list[str]) -> int:
    """The deepest chain of frames under any of these functions."""
    listing = run("arm-none-eabi-objdump", "-d", image)
    bodies = dict(re.findall(r"^\w+ <([^\n]+)>:\n(.*?)(?:\n\n|\Z)", listing, re.M | re.S))
    starts = {int(at, 16): name for at, name in re.findall(r"^(\w+) <(.+)>:$", listing, re.M)}

    @functools.cache
    def depth(name: str) -> int:  # Recursion in the library would overflow this, and fail.
        body = bodies[name]
        frame = sum(4 * len(saved.split(",")) for saved in re.findall(r"push\t\{(.*)\}", body))
        frame += sum(map(int, re.findall(r"sub\tsp, #(\d+)", body)))
        # A large frame is made by adding a negative constant from the literal pool.
        large = re.findall(r"ldr\t(r\d), \[pc.*\((\w+) .*\n.*add\tsp, \1", body)
        assert len(large) == len(re.findall(r"add\tsp, r", body)), f"cannot read {name}'s frame"
        for _, address in large:
            (word,) = re.findall(rf"^ *{address}:.*\.word\t(\w+)", body, re.M)
            frame += 2**32 - int(word, 16) if int(word, 16) >= 2**31 else 0
        targets = set(re.findall(r"\tb[a-z.]*\t\w+ <(.+?)(?:\+0x\w+)?>$", body, re.M)) - {name}
        # A function that is called several times is called through its address, plus 1 for Thumb.
        words = (int(word, 16) - 1 for word in re.findall(r"\.word\t(\w+)", body))
        pooled = {starts[word] for word in words if word in starts}
        if "Callbacks" in name:  # They are the reference firmware's, or not counted.
            pooled |= {callback for callback in bodies if callback.startswith("board_flash_")}
        assert pooled or "Callbacks" in name or "\tblx\t" not in body, (
            f"{name} calls through a pointer"
        )
        targets |= pooled if "\tblx\t" in body else set()
        return frame + max(map(depth, targets), default=0)

    return max(map(depth, functions))
