"""Live pages: a feed of frames, served over a WebSocket or by polling. See docs/developers/sockets.md."""
