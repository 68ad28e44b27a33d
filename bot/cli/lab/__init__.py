"""The commands under `otherchair lab`."""
