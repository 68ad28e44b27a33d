"""The way of a message: intake, the worker, the scheduler and delivery."""
