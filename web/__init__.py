"""Plumbing for pages and sockets: live feeds, refusals, limits, downloads and schedules."""
