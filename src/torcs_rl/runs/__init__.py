"""Sets up a training run, new or resumed: it gives the trainer its env, agent, evaluator and logger."""
