"""All that it takes to race. NumPy only, because `export` ships this very code."""
