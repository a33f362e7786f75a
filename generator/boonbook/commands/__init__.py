"""The subcommands that `cli.COMMANDS` lists. Each imports what it needs when it runs, so that all start quickly."""
