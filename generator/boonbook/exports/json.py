"""The compiled book as JSON, and the JSON Schema that describes it."""

from boonbook.compiled import FORMAT, Book
from boonbook.exports.files import json_bytes


def book_json(book: Book) -> bytes:
    return json_bytes(book)


def book_schema() -> bytes:
    """Objects stay open, so that a reader's copy of the schema still accepts a book with newer fields."""
    from pydantic import TypeAdapter

    schema = TypeAdapter(Book).json_schema()
    schema["properties"]["format"]["const"] = FORMAT
    return json_bytes({"$schema": "https://json-schema.org/draft/2020-12/schema", **schema, "title": "Boonbook book"})
