"""Plans documents, runs them as pure jobs, skips what is unchanged and writes atomically."""
