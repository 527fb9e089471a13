"""Videos of laps and races."""
