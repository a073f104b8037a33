"""Laying out triples as a graph, from left to right.

Every edge has a row of its own, so no two labels overlap. An entity is drawn once: the edges of a
breadth-first forest place the entities, and any other edge goes round to where its object already stands.
"""

import unicodedata
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from zoo.data.writers import Record

MOST_EDGES = 150
LONGEST_LABEL = 34
# In pixels, for the 13-pixel type of triples.css.
ROW, CHARACTER, PADDING, BOX_HEIGHT, ELBOW, ARROW, MARGIN = 38, 7.2, 9, 22, 22, 34, 14
LANES = 6


@dataclass(frozen=True)
class Box:
    label: str
    title: str
    """The whole text, where `label` is cut short."""
    x: int
    y: int
    """The middle of its left side."""
    width: int


@dataclass(frozen=True)
class Node:
    box: Box
    type: str


@dataclass(frozen=True)
class Edge:
    box: Box
    path: str
    record: Record


@dataclass(frozen=True)
class Graph:
    nodes: list[Node]
    edges: list[Edge]
    width: int
    height: int
    left_out: int
    """How many of the less confident triples are not drawn."""


def lay_out(records: Sequence[Record]) -> Graph:
    """A triple that several sentences state is one edge, which leads to the most confident of them."""
    distinct: dict[tuple[str, ...], Record] = {}
    for record in sorted(records, key=lambda record: -record["confidence"]):
        distinct.setdefault(tuple(record["triple"]), record)
    edges = sorted(list(distinct.values())[:MOST_EDGES], key=lambda record: record["id"])
    outgoing: dict[str, list[Record]] = {}
    for record in edges:
        outgoing.setdefault(record["subject"], []).append(record)
    types = {
        record[end]: record[f"{end}_type"] for record in reversed(edges) for end in ("object", "subject")
    }

    roots, placing = _forest(outgoing)
    boxes: dict[str, Box] = {}
    labels: dict[int, Box] = {}

    def place(name: str, x: int, row: int) -> int:
        """Gives the first free row after those of this entity's subtree."""
        box = boxes[name] = _box(name, x, row)
        own = outgoing.get(name, [])
        label_x = x + box.width + ELBOW
        object_x = label_x + max((_box(each["relation"], 0, 0).width for each in own), default=0) + ARROW
        for record in own:
            labels[record["id"]] = _box(record["relation"], label_x, row)
            row = place(record["object"], object_x, row) if record["id"] in placing else row + 1
        return row if own else row + 1

    rows = 0
    for root in _by_component(roots, edges):
        rows = place(root, MARGIN, rows)
    reach: dict[int, int] = {}
    for box in (*boxes.values(), *labels.values()):
        reach[box.y] = max(reach.get(box.y, 0), box.x + box.width)
    numbers = {name: number for number, name in enumerate(boxes)}
    return Graph(
        [Node(box, types[name]) for name, box in boxes.items()],
        [
            Edge(
                labels[each["id"]],
                _path(
                    boxes[each["subject"]],
                    labels[each["id"]],
                    boxes[each["object"]],
                    reach,
                    numbers[each["object"]],
                ),
                each,
            )
            for each in edges
        ],
        max(reach.values(), default=0) + ELBOW + 5 * LANES + MARGIN,
        rows * ROW + 2 * MARGIN,
        len(distinct) - len(edges),
    )


def _forest(outgoing: dict[str, list[Record]]) -> tuple[list[str], set[int]]:
    """Its roots and the ids of its edges. Subjects that are no object come first, the busiest on top."""
    objects = {record["object"] for records in outgoing.values() for record in records}
    roots, placing, seen = [], set(), set()
    for root in sorted(outgoing, key=lambda name: (name in objects, -len(outgoing[name]))):
        if root in seen:
            continue
        roots.append(root)
        seen.add(root)
        waiting = deque([root])
        while waiting:
            for record in outgoing.get(waiting.popleft(), ()):
                if record["object"] not in seen:
                    seen.add(record["object"])
                    placing.add(record["id"])
                    waiting.append(record["object"])
    return roots, placing


def _by_component(roots: Sequence[str], edges: Sequence[Record]) -> list[str]:
    """Trees that share an entity stand together, which keeps the lines between them short."""
    components: dict[str, set[str]] = {}
    for record in edges:
        ends = record["subject"], record["object"]
        joined = set(ends).union(*(components.get(name, ()) for name in ends))
        components |= dict.fromkeys(joined, joined)
    return sorted(roots, key=lambda root: (-len(components[root]), min(components[root])))


def _box(text: str, x: int, row: int) -> Box:
    label = text if len(text) <= LONGEST_LABEL else text[: LONGEST_LABEL - 1] + "…"
    units = sum(
        1.9 if unicodedata.east_asian_width(each) in "WF" else 1.3 if each.isupper() else 0.95
        for each in label
    )
    return Box(label, text, x, MARGIN // 2 + row * ROW + ROW // 2, round(units * CHARACTER) + 2 * PADDING)


def _path(subject: Box, label: Box, target: Box, reach: dict[int, int], number: int) -> str:
    """`reach` is where each row's last box ends. The target's `number` keeps its lines apart from others."""
    start, end = subject.x + subject.width, label.x + label.width
    to_label = f"M{start} {subject.y}H{start + ELBOW // 2}V{label.y}"
    if target.y == label.y and target.x > end:
        return f"{to_label}H{target.x}"
    # Round the right of every row on the way, so that the line passes under no box.
    low, high = sorted((label.y, target.y))
    lane = max(x for y, x in reach.items() if low <= y <= high) + ELBOW + 5 * (number % LANES)
    if reach[target.y] == target.x + target.width:
        return f"{to_label}H{lane}V{target.y}H{reach[target.y]}"
    # The object's own edges leave from its right, so this one comes in between the rows.
    side = 1 if target.y > label.y else -1
    between, edge = target.y - side * (ROW - BOX_HEIGHT // 2 - 3), target.y - side * BOX_HEIGHT // 2
    return f"{to_label}H{lane}V{between}H{target.x + target.width // 2}V{edge}"
