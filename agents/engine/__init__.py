"""What every flow is built on: a turn, the stack of flows and the step that results."""
