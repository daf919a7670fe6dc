"""The boards' colours. All are among a terminal's 256 fixed ones, so no palette can dim them."""

from typing import NamedTuple


class Theme(NamedTuple):
    """Each colour has a contrast of at least 7 to 1 with `paper`."""

    paper: str
    ink: str
    changed: str
    trail: str


THEMES = {
    "dark": Theme(paper="#000000", ink="#ffffff", changed="#ffff00", trail="#00ffff"),
    "light": Theme(paper="#ffffff", ink="#000000", changed="#870000", trail="#0000af"),
}


def styles(theme: Theme) -> dict[str, str]:
    """prompt_toolkit's style for each class that the boards use."""
    return {
        "paper": f"fg:{theme.ink} bg:{theme.paper}",
        "changed": f"fg:{theme.changed}",
        "trail": f"fg:{theme.trail}",
        "cursor": "reverse",
    }
