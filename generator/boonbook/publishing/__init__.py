"""Where site, printing and exports are joined: whole builds, the MkDocs plugin and exports on disk."""
