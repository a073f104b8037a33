"""An HTML page as a tree of what a browser would show, with each element's line in the source."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from html.parser import HTMLParser

from zoo.documents import css


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


HEADINGS = _names("h1 h2 h3 h4 h5 h6")
# Every other element, known or not, runs on in its line, as in a browser.
BLOCKS = HEADINGS | _names("""
    address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption
    figure footer form header hgroup hr legend li main menu nav ol p pre section summary table tbody td
    tfoot th thead tr ul
""")
_VOID = _names("area base br col embed hr img input link meta param source track wbr")
_UNSEEN = _names("""
    annotation annotation-xml del iframe ix:header nav noscript rp rt s script select strike style svg
    template textarea title xml
""")
_UNSEEN_ROLES = _names("menu menubar navigation search")
_UNSEEN_CLASSES = _names("headerlink mw-editsection screen-reader-text sr-only visually-hidden")
_MENU = re.compile(r"nav|menu|breadcrumb|lang|locale|sidebar|footer|header|\btoc\b|skip|social|pagina", re.I)
_TABLE_PARTS = _names("caption table tbody td tfoot th thead tr")
# For a start tag: the open elements that it ends, and those past which it does not reach.
_ENDS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "a": (("a",), ("table",)),
    "li": (("li",), ("ol", "table", "ul")),
    **dict.fromkeys(("dd", "dt"), (("dd", "dt"), ("dl", "table"))),
    **dict.fromkeys(("td", "th"), (("caption", "td", "th"), ("table",))),
    "tr": (("caption", "td", "th", "tr"), ("table",)),
    **dict.fromkeys(("tbody", "tfoot", "thead"), (("caption", "tbody", "tfoot", "thead", "tr"), ("table",))),
    **dict.fromkeys(HEADINGS, (tuple(HEADINGS), ("table",))),
}
_TAG_START = re.compile("<[A-Za-z]")
_STYLE_SHEET = re.compile(r"<style\b[^<>]*>(.*?)(?:</style|\Z)", re.DOTALL | re.IGNORECASE)


@dataclass(slots=True, eq=False, repr=False)
class Element:
    name: str
    line: int
    attributes: dict[str, str | None] = field(default_factory=dict)
    styles: frozenset[str] = frozenset()
    children: list["Element | Text"] = field(default_factory=list)
    characters: int = 0
    linked_characters: int = 0
    has_structure: bool = False
    """Whether a table or a heading stands anywhere inside it."""

    @property
    def is_block(self) -> bool:
        return "block" in self.styles or (
            self.name in BLOCKS and (self.name != "div" or "inline" not in self.styles)
        )


Text = tuple[int, str]


class HtmlTree(HTMLParser):
    """Python's parser gives the tags. This supplies the end tags that HTML lets a writer leave out."""

    def __init__(self, source: str) -> None:
        super().__init__()
        self.root = Element("", 1)
        self.title = ""
        self.meta: dict[str, str] = {}
        self._selectors = css.selector_styles(_STYLE_SHEET.findall(source))
        self._open = [self.root]
        self._depths: defaultdict[str, list[int]] = defaultdict(list)
        # A tag or comment left open at the end is dropped, as by a browser: `close` takes quadratic time.
        unended = _TAG_START.search(source, source.rfind(">") + 1)
        self.feed(source[: unended.start() if unended else None] + "\n")
        self._close_from(1)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in BLOCKS:
            self._end(("p",), ("table",))
        if tag in _ENDS:
            self._end(*_ENDS[tag])
        attributes = dict(attrs)
        if tag == "meta":
            self.meta[attributes.get("name") or attributes.get("property") or ""] = (
                attributes.get("content") or ""
            )
        self._depths[tag].append(len(self._open))
        self._open.append(Element(tag, self.getpos()[0], attributes, self._styles(tag, attributes)))
        if tag in _VOID:
            self._close_from(len(self._open) - 1)

    def handle_endtag(self, tag: str) -> None:
        self._end(tuple(HEADINGS) if tag in HEADINGS else (tag,), () if tag == "table" else ("table",))

    def handle_data(self, data: str) -> None:
        element = self._open[-1]
        if element.name == "title" and not self._depths["svg"]:
            self.title = self.title or data
        element.children.append((self.getpos()[0], data))
        element.characters += len(data.strip())

    def _styles(self, tag: str, attributes: dict[str, str | None]) -> frozenset[str]:
        found = css.styles(attributes.get("style") or "")
        if self._selectors:
            names = [
                *(f".{name}" for name in (attributes.get("class") or "").split()),
                f"#{attributes.get('id')}",
            ]
            found = found.union(
                *(self._selectors.get(start + name, ()) for name in names for start in ("", tag))
            )
        return found

    def _end(self, names: tuple[str, ...], barriers: tuple[str, ...]) -> None:
        floor = max((self._depths[name][-1] for name in barriers if self._depths[name]), default=0)
        depths = [found[-1] for name in names if (found := self._depths[name]) and found[-1] > floor]
        if depths:
            self._close_from(min(depths))

    def _close_from(self, depth: int) -> None:
        while len(self._open) > depth:
            element, parent = self._open.pop(), self._open[-1]
            self._depths[element.name].pop()
            if element.name == "a" and "href" in element.attributes:
                element.linked_characters = element.characters
            if not _is_seen(element, parent):
                # A struck-out cell, or an invisible one, keeps its place in the row.
                if element.name not in ("td", "th") or _takes_no_room(element):
                    continue
                element.children, element.characters, element.linked_characters = [], 0, 0
            parent.children.append(element)
            parent.characters += element.characters
            parent.linked_characters += element.linked_characters
            parent.has_structure |= (
                element.has_structure or element.name == "table" or element.name in HEADINGS
            )


def _takes_no_room(cell: Element) -> bool:
    return "struck" not in cell.styles and "visibility" not in (cell.attributes.get("style") or "")


def _is_seen(element: Element, parent: Element) -> bool:
    attributes = element.attributes
    if element.name in _UNSEEN or "struck" in element.styles:
        return False
    role, classes = attributes.get("role"), attributes.get("class") or ""
    if "hidden" in element.styles or attributes.get("hidden", "until-found") != "until-found":
        return role in ("tabpanel", "region")  # A tab, or a folded answer.
    if role in _UNSEEN_ROLES or not _UNSEEN_CLASSES.isdisjoint(classes.split()):
        return False
    if element.name == "button":  # Unless it is the question over a folded answer.
        return parent.name in HEADINGS | {"dt"} or ("aria-expanded" in attributes and element.characters > 15)
    return not _is_menu(element, f"{element.name} {classes} {attributes.get('id')}")


def _is_menu(element: Element, names: str) -> bool:
    """Whether it is nearly all links, and named as menus are. A restaurant's menu has other text."""
    if element.linked_characters <= 0.7 * element.characters or not element.is_block:
        return False
    if (
        element.name in _TABLE_PARTS
        or element.name == "body"
        or element.has_structure
        and element.characters > 2000
    ):
        return False
    links = [child for child in element.children if isinstance(child, Element)]
    return bool(_MENU.search(names)) or any(each.attributes.keys() & {"hreflang", "lang"} for each in links)
