"""The training loop and what serves it. It knows nothing of racing."""
