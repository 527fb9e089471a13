"""One batched `Simulator` protocol and its implementations."""
