"""Gaol28's boards and calculators. The chapters use them; programs use `gaolkit.panels.board`."""
