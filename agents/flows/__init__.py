"""One module a flow. Flows never send and never touch the store."""
