"""What the server will take. Past these, it refuses at once."""

MOST_GUESTS = 2500  # sockets with no private link. The crew and podiums are not counted.
MOST_ON_ONE_LINK = 4  # a newer device takes the place of the oldest
MOST_IN_LOBBY = 4096  # connections that are loading a page, or have yet to say who they are
LONGEST_MESSAGE = 4200  # bytes
MESSAGES_A_SECOND = 30
LONGEST_BURST = 90
HANDSHAKE_SECONDS = 5.0
TAP_SECONDS = 2.5  # an older tap does nothing. connection.js waits a little longer than this.
