"""The plain-text tables that ship in `data/`."""

from importlib.resources import files


def lines(name: str) -> list[str]:
    """The lines of one table, without comments and blanks. An indented line continues the one before it."""
    text = (files("whilst.rewriting.vocabulary") / "data" / f"{name}.txt").read_text(encoding="utf-8")
    found: list[str] = []
    for line in text.splitlines():
        content = line.partition("#")[0].strip()
        if content and line[0].isspace():
            found[-1] += content if found[-1].endswith("/") else f" {content}"
        elif content:
            found.append(content)
    return found
