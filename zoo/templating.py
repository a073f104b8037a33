"""The one way in which HTML reports are rendered, so that users' text is escaped in all of them."""

import jinja2


def html_templates(package: str) -> jinja2.Environment:
    """Those in the package's `templates` folder."""
    return jinja2.Environment(
        loader=jinja2.PackageLoader(package),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
