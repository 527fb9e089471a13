"""What is asked of the car: reward terms, terminations, spawns, curricula and the rules of a lap."""
