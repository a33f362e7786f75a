"""A book in the forms that other tools read: one module a format, each giving bytes and writing nothing."""
