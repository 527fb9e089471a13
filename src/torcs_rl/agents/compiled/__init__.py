"""The default network and loss of PPO as compiled code. The tests hold it to autograd."""
