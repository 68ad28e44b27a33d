"""The commands of `otherchair`. Heavy imports wait until a command needs them, so that `--help` is quick."""
