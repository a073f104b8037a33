"""The little of CSS that changes what a page says: what is hidden, struck out, raised or bold."""

import functools
import re
from collections.abc import Iterable, Iterator

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_SIMPLE_SELECTOR = re.compile(r"(?:[a-z]\w*)?[.#][\w-]+")
_NAME = re.compile(r"[.#][\w-]+")
_STYLES = {
    "hidden": r"display:none|visibility:(?:hidden|collapse)|mso-hide:all",
    "struck": r"text-decoration(?:-line)?:.*line-through.*",
    "sup": r"vertical-align:super",
    "sub": r"vertical-align:sub",
    "bold": r"font-weight:(?:bold|bolder|[6-9]00)|font:bold.*",
    "light": r"font-weight:(?:normal|[1-4]00)",
    "inline": r"display:inline",
    "block": r"display:(?:block|flex|grid|list-item|table.*)",
    "cell": r"display:inline-.*",
    "page": r"(?:page-)?break-(?:before|after):(?:always|page)",
}
_STYLE = re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in _STYLES.items()))


@functools.lru_cache(maxsize=4096)
def styles(declarations: str) -> frozenset[str]:
    """Which of the names in `_STYLES` a `style` attribute, or the body of a rule, asks for."""
    parts = "".join(declarations.lower().split()).replace("!important", "").split(";")
    return frozenset(match.lastgroup or "" for match in map(_STYLE.fullmatch, parts) if match)


def selector_styles(sheets: Iterable[str]) -> dict[str, frozenset[str]]:
    """The styles by selector, for those that name one class or id: `.old`, `span.old`, `#note`."""
    found: dict[str, frozenset[str]] = {}
    revealed: set[str] = set()
    for selectors, style, is_conditional in (rule for sheet in sheets for rule in _rules(sheet)):
        if style & {"inline", "block", "cell"}:
            revealed.update(_NAME.findall(selectors))
        for selector in map(str.strip, selectors.split(",")):
            if style and not is_conditional and _SIMPLE_SELECTOR.fullmatch(selector):
                found[selector] = found.get(selector, frozenset()) | style
    # Text that another rule can show, such as a folded answer or a tab, counts as visible.
    return {
        selector: style - {"hidden"} if revealed.intersection(_NAME.findall(selector)) else style
        for selector, style in found.items()
    }


def _rules(sheet: str) -> Iterator[tuple[str, frozenset[str], bool]]:
    """Each rule's selectors and styles, and whether it stands inside `@media` or the like."""
    depth = 0
    for piece in _COMMENT.sub("", sheet).split("}"):
        *heads, body = piece.split("{")
        depth = max(0, depth + len(heads) - 1)
        if heads:
            yield heads[-1].rpartition(";")[2].replace("<!--", ""), styles(body), depth > 0
