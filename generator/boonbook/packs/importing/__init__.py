"""Other people's tables and lists, and our own table, into a pack. `job.import_file` is the way in."""
