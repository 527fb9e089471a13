"""What runs in a program's own process. It imports only the standard library, so that it starts in a moment."""
