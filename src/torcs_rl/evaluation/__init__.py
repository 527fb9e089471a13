"""Drives and judges laps and races: one loop, one judge, one ranking and one `load_driver`."""
