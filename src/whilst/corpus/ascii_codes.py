"""The token codes of ASCII text, found by array arithmetic, with no Python object for any token.

They are those of `counts.token_code` on `text.tokens.tokens`, which a test holds them to.
"""

from functools import cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

_BLOCK = 8
_LONGEST = 48
"""Longer tokens are hashed one by one."""
_SPACE, _MARK, _DIGIT, _LETTER = range(4)
_KINDS = bytes(
    _LETTER if chr(code).isalpha() else _DIGIT if chr(code).isdigit() else _SPACE if chr(code).isspace() else _MARK
    for code in range(256)
)
_OF_ZEROS = np.array([crc32(bytes(length)) for length in range(_LONGEST + 1)], np.uint32)


def ascii_codes(text: str) -> tuple[NDArray[np.uint64], NDArray[np.intp]]:
    """Each token's code, and the offset at which it starts."""
    data = f" {text}{' ' * _BLOCK}".encode().lower()
    kinds = np.frombuffer(data.translate(_KINDS), np.uint8).copy()
    _join_at_apostrophes(kinds, np.flatnonzero(np.frombuffer(data, np.uint8) == ord("'")))
    changes = kinds[1:] != kinds[:-1]
    edges = np.flatnonzero(changes | (kinds[1:] == _MARK)) + 1
    found = kinds[edges]
    wanted = np.flatnonzero(found != _SPACE)
    starts = edges[wanted]
    lengths = edges[wanted + 1] - starts
    codes = _checksums(data, starts, lengths).astype(np.uint64) << np.uint64(32)
    return codes | (lengths << 1 | (found[wanted] == _LETTER)).view(np.uint64), starts - 1


def _join_at_apostrophes(kinds: NDArray[np.uint8], places: NDArray[np.intp]) -> None:
    """A word holds one apostrophe at most, so in rock'n'roll the second stays a mark."""
    places = places[(kinds[places - 1] == _LETTER) & (kinds[places + 1] == _LETTER)]
    kinds[places] = _LETTER
    if len(places) > 1:
        for index in np.flatnonzero(np.minimum.reduceat(kinds, places)[:-1] == _LETTER):
            if kinds[places[index]] == _LETTER:
                kinds[places[index + 1]] = _MARK


def _checksums(data: bytes, starts: NDArray[np.intp], lengths: NDArray[np.intp]) -> NDArray[np.uint32]:
    """CRC-32 is linear and blind to leading zeros, but for a term that depends on the length alone.

    So each token is padded on the left to whole blocks, and a block takes four look-ups.
    """
    blocks = np.ndarray(len(data) - _BLOCK + 1, "<u8", data, strides=(1,))
    padding = -lengths & (_BLOCK - 1)
    sums = _advanced(blocks[starts] << (8 * padding).view(np.uint64))
    rows, done = np.flatnonzero(lengths > _BLOCK), _BLOCK
    while len(rows) and done < _LONGEST:
        sums[rows] = _advanced(blocks[starts[rows] + done - padding[rows]] ^ sums[rows])
        done += _BLOCK
        rows = rows[lengths[rows] > done]
    sums ^= _OF_ZEROS.take(lengths, mode="clip")
    sums[rows] = [crc32(data[starts[row] : starts[row] + lengths[row]]) for row in rows]
    return sums


def _advanced(blocks: NDArray[np.uint64]) -> NDArray[np.uint32]:
    pairs = blocks.astype("<u8", copy=False).view("<u2").reshape(-1, 4).T
    first, second, third, fourth = (table.take(pair) for table, pair in zip(_tables(), pairs, strict=True))
    return first ^ second ^ third ^ fourth


@cache
def _tables() -> list[NDArray[np.uint32]]:
    """What each pair of bytes adds to the checksum, for each of its four places in a block."""
    blocks = [[(byte << 8 * place).to_bytes(_BLOCK, "little") for byte in range(256)] for place in range(_BLOCK)]
    singles = np.array([list(map(crc32, own)) for own in blocks], np.uint32) ^ _OF_ZEROS[_BLOCK]
    return [(high[:, None] ^ low).ravel() for low, high in zip(singles[::2], singles[1::2], strict=True)]
