"""`python -m boonbook` is the `boonbook` command."""

from boonbook.cli import main

main()
