"""Encryption of everything about a person, and key names that do not reveal who it is."""

import hashlib
import hmac
import os
import secrets
from collections.abc import Sequence

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from otherchair.storage.errors import OtherKey, Unreadable

_FORMAT = b"\x01"
_HEADER = 5
_NONCE = 12


def new_secret() -> str:
    return secrets.token_urlsafe(32)


class Cipher:
    """A sealed value is: format byte, four bytes naming the key, nonce, AES-GCM text."""

    def __init__(self, secret: str, older: Sequence[str] = ()) -> None:
        # Stretched, because an operator may choose a passphrase.
        roots = [hashlib.scrypt(one.encode(), salt=b"otherchair", n=2**14, r=8, p=1) for one in (secret, *older)]
        self._keys = {_FORMAT + _derived(root, "id")[:4]: AESGCM(_derived(root, "seal")) for root in roots}
        self._header = next(iter(self._keys))
        self.first_naming_secret = _derived(roots[0], "names")

    def seal(self, plain: bytes, place: str) -> bytes:
        """`place` binds the value to where it is stored, so that it cannot be moved to another person."""
        nonce = os.urandom(_NONCE)
        return self._header + nonce + self._keys[self._header].encrypt(nonce, plain, place.encode())

    def open(self, sealed: bytes, place: str) -> bytes:
        header, nonce, text = sealed[:_HEADER], sealed[_HEADER : _HEADER + _NONCE], sealed[_HEADER + _NONCE :]
        if header not in self._keys:
            raise OtherKey("A stored value does not open with this secret key.")
        try:
            return self._keys[header].decrypt(nonce, text, place.encode())
        except (InvalidTag, ValueError):
            raise Unreadable("A stored value is damaged.") from None

    def relabelled(self, damaged: bytes) -> bytes:
        """So that a damaged value is still known for damaged once its own key is gone."""
        return self._header + damaged[_HEADER:]

    def has_key_of(self, sealed: bytes) -> bool:
        return sealed[:_HEADER] in self._keys

    def is_current(self, sealed: bytes) -> bool:
        return sealed.startswith(self._header)


def digest(naming_secret: bytes, name: str) -> str:
    return _derived(naming_secret, name)[:16].hex()


def _derived(root: bytes, purpose: str) -> bytes:
    return hmac.digest(root, purpose.encode(errors="backslashreplace"), "sha256")
