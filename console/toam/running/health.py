"""What the host is told about the show file and its mirror."""

from toam.show.views import Status
from toam.store.journal import Journal


def storage_health(journal: Journal) -> list[Status]:
    health = []
    if disk := journal.disk:
        text = f"is NOT being saved ({disk.trouble}). Play on: it will catch up when it can"
        health.append(Status("show file", not disk.trouble, text if disk.trouble else "is saved"))
    if stick := journal.mirror_writer:
        fault = ""
        if stick.trouble:
            fault = f"is not being written ({stick.trouble})"
        elif journal.mirror_shares_disk:
            fault = "is on the show's own disk, and would be lost with it: is the stick in?"
        health.append(Status("mirror", not fault, fault or "is being kept"))
    return health
