"""The private links of one show. Their keys are random."""

import hmac
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Collection
from hashlib import sha256

from msgspec import Struct, field
from msgspec.structs import replace

from toam.web.roles import ROLES, role_of

KEY_BYTES = 32


class Holder(Struct, frozen=True):
    name: str
    key: bytes
    active: bool = True  # false for a contestant whose joining was undone


class Links(Struct, frozen=True):
    origin: str = ""
    holders: dict[str, Holder] = {}  # by channel
    room_origin: str = ""
    address_key: bytes = field(default_factory=lambda: _new_key())

    def address_mark(self, address: str) -> str:
        """Returns a name for a phone's address that can be stored, since the show lacks the key."""
        return hmac.digest(self.address_key, address.encode(), "sha256").hex()[:16]

    def for_holders(self, names: dict[str, str]) -> "Links":
        """A channel that lapses and comes back under another name is another person's."""
        lapsed = {c: replace(h, active=False) for c, h in self.holders.items() if c not in names}
        holders = {}
        for channel, name in names.items():
            old = self.holders.get(channel)
            key = old.key if old and (old.active or old.name == name) else _new_key()
            holders[channel] = Holder(name, key)
        return replace(self, holders=holders | lapsed)

    def revoking(self, channel: str) -> "Links":
        fresh = replace(self.holders[channel], key=_new_key())
        return replace(self, holders=self.holders | {channel: fresh})

    def without(self, revoked: Collection[str]) -> "Links":
        """Leaves out each link whose key has one of these marks."""
        good = {c: each for c, each in self.holders.items() if key_mark(each.key) not in revoked}
        return replace(self, holders=good)

    def all_keys(self) -> set[bytes]:
        return {each.key for each in self.holders.values()}

    def active(self) -> dict[str, Holder]:
        return {channel: each for channel, each in self.holders.items() if each.active}

    def url(self, channel: str) -> str:
        """A browser never sends what follows the #."""
        path = next(role.path for role in ROLES if role.name == role_of(channel))
        key = urlsafe_b64encode(self.holders[channel].key).decode().rstrip("=")
        return f"{self.origin}{path}#{'.'.join((*channel.split('/')[1:], key))}"


def _new_key() -> bytes:
    return secrets.token_bytes(KEY_BYTES)


def key_mark(key: bytes) -> str:
    """Returns a name for the key that can be stored with the show, since it opens nothing."""
    return sha256(key).hexdigest()[:16]
