"""Files, tables, the console, extras and worker processes. They know nothing of racing or of learning."""
