"""The outside: command line, settings, and the way of a message in and out."""

import os

# Before NumPy loads. Our products are tiny, and idle BLAS threads spin: they took a third of a busy bot's CPU.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
