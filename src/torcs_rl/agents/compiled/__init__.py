"""The default network, loss and optimiser as compiled code. The tests hold it to torch."""
