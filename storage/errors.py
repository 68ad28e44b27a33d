"""Each message is one sentence for the operator."""


class StoreError(Exception):
    pass


class StoreUnavailable(StoreError):
    """Redis cannot be reached just now."""


class Unreadable(StoreError):
    """Something stored cannot be opened by this key or this version."""


class TooNew(Unreadable):
    """It is whole, but a later version wrote it."""


class LeaseLost(StoreError):
    """Another process has taken over the conversation."""


class OtherKey(Unreadable):
    """It names a key that this process was not given."""


class StoreDamaged(StoreError):
    """The embedded server cannot read its own files."""
