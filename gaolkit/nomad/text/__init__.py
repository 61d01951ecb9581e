"""The words of the Nomad Gods variant: its rules, its log and its notation."""
