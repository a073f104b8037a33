"""Sizes past which input is refused. All are far above real use."""

LINE_CHARACTERS = 16_000_000
FIELD_CHARACTERS = 4_000_000
DOCUMENT_BYTES = 200_000_000
TABLE_COLUMNS = 2_000
