"""Simulations of mechanisms from published studies."""
