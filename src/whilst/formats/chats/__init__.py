"""Exports of chats. Each service has a module, and `messages` holds what they share."""
