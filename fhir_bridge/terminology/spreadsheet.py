"""Reads tables as spreadsheets save them, with any separator, title rows and blank rows."""

import csv
import io
import re
from collections.abc import Callable, Iterator

from stdnum import verhoeff

# Unicode, and the Windows code pages of Portuguese and English, Hungarian and Russian.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252", "cp1250", "cp1251")
_SEPARATORS = "\t;,|"
_SEPARATOR_HINT = re.compile(r'\A"?sep=."?(?=[\r\n])')
_LINES_ABOVE_HEADER = 20
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d+)?E\+\d+|\d[.,]\d+E\d+", re.IGNORECASE)
_SPREADSHEET_DIGITS = 15


class TableError(ValueError):
    """A table that cannot be read. The message starts with the line, if there is one."""


def decode(data: bytes) -> str:
    import chardet  # Only a clinic with tables of its own needs it.

    # The whole file is examined, because a long list may have its first accent near the end.
    detected = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    if detected["encoding"] is None:
        raise TableError("not a text file; save it as CSV")
    return data.decode(detected["encoding"], errors="replace")


def table(text: str, is_header: Callable[[list[str]], bool]) -> Iterator[tuple[int, list[str]]]:
    """The header, then each row that holds something, with their line numbers.

    Nothing if no row is a header.
    """
    lines = io.StringIO(_SEPARATOR_HINT.sub("", text), newline="").readlines()
    for above, line in enumerate(lines[:_LINES_ABOVE_HEADER]):
        for separator in _SEPARATORS:
            if is_header([cell.strip(' "\r\n') for cell in line.split(separator)]):
                return _rows(lines[above:], separator, above)
    return iter(())


def _rows(lines: list[str], separator: str, above: int) -> Iterator[tuple[int, list[str]]]:
    if separator == "\t":
        # Publishers leave quotes in tab-separated names unescaped, so one must not swallow the
        # lines below it.
        readers = [
            (above + place, csv.reader([line], delimiter="\t")) for place, line in enumerate(lines)
        ]
    else:
        readers = [
            (above, csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
        ]
    for offset, reader in readers:
        number = offset + 1
        try:
            for row in reader:
                if any(cells := [cell.strip() for cell in row]):
                    yield number, cells
                number = offset + reader.line_num + 1
        except csv.Error as error:
            raise TableError(f"line {number}: check its quotation marks ({error})") from None


def is_mangled(code: str, *, is_snomed: bool) -> bool:
    """Whether a spreadsheet took the code for a number, and shortened or rounded it."""
    if _SCIENTIFIC.fullmatch(code):
        return True
    is_long = code.isdecimal() and len(code) > _SPREADSHEET_DIGITS
    # Every SNOMED CT identifier ends in a Verhoeff check digit.
    return is_snomed and is_long and not verhoeff.is_valid(code)
