"""Panels for Nomad Gods casualties."""
