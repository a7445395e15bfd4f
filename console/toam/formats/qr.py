"""Makes QR codes, as rows of modules for any screen to draw."""

from functools import lru_cache


@lru_cache(maxsize=8)
def qr_rows(text: str, border: int = 4) -> tuple[str, ...]:
    """In each row "1" is dark. Phones cannot read the Micro QR that `segno.make` may choose."""
    import segno  # It is slow to load, and no show needs it to start.

    rows = segno.make_qr(text, error="l").matrix_iter(border=border)
    return tuple("".join(map(str, row)) for row in rows)
