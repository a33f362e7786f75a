"""The body of the page that offers the three ways."""

import re

from boonbook.site.markup import templates

ZIP = "downloads/site.zip"
SINGLE = "downloads/rules.html"
ELEMENT = re.compile(r"<boon-offline>.*?</boon-offline>", re.DOTALL)


def offline_html(root: str) -> str:
    """One line of HTML, so that it can stand in Markdown."""
    html = templates().get_template("offline/choices.html").render(root=root, zip=ZIP, single=SINGLE)
    return " ".join(html.split())
