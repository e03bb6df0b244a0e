"""Live pages: a feed of frames, served over a WebSocket or by polling. docs/sockets.md has the messages."""
