"""The subcommands. A module with a `register(app)` function is found by the command line."""
