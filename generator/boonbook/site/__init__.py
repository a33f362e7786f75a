"""The rules site: Markdown pages and plain files, made from a compiled Book without MkDocs."""
