"""The rules of the Nomad Gods variant as code, a file for each area."""
