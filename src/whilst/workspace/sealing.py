"""Encryption with a passphrase, in the age format: https://age-encryption.org/v1."""

import pyrage

from whilst.errors import WhilstError

SUFFIX = ".age"
SHORTEST_PASSPHRASE = 8

_OPENINGS = b"age-encryption.org/", b"-----BEGIN AGE ENCRYPTED FILE-----"


def is_sealed(data: bytes) -> bool:
    return data.startswith(_OPENINGS)


def check_sealed(name: str, data: bytes) -> None:
    if not is_sealed(data):
        raise WhilstError(f"{name}: it is not saved work, or its start is damaged")


def seal(data: bytes, passphrase: str) -> bytes:
    if len(passphrase) < SHORTEST_PASSPHRASE:
        raise WhilstError(
            f"a passphrase needs at least {SHORTEST_PASSPHRASE} characters; several random words are best"
        )
    return pyrage.passphrase.encrypt(data, passphrase)


def unseal(name: str, data: bytes, passphrase: str) -> bytes:
    check_sealed(name, data)
    try:
        return pyrage.passphrase.decrypt(data, passphrase)
    except pyrage.DecryptError as error:
        # The library has one type of error for all causes.
        if "Decryption failed" in str(error):
            cause = "that is not its passphrase"
        elif "Excessive work" in str(error):
            cause = "this computer is too slow or too busy to unlock it; close other programs and try again"
        elif "No matching keys" in str(error):
            cause = "it is locked with a key and not a passphrase, so it is not saved work"
        else:
            cause = "it is damaged or cut short; try an earlier copy"
        raise WhilstError(f"{name}: {cause}") from None
