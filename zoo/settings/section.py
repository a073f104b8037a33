"""The shape that every group of settings has."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field


class Section(BaseModel):
    """Validated, frozen settings. A section's docstring is its heading in `var.py`."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


def setting(default: Any, description: str, heading: str | None = None, **bounds: Any) -> Any:
    """One setting. Its default and description are stated here only: `var.py` is written from them.

    `heading` starts a subheading, which holds this setting and those that follow it in the section.
    """
    return Field(default, description=description, title=heading, **bounds)
