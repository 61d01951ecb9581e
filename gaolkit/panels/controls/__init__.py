"""The parts that panels are drawn from: buttons, fields, dice, charts and cards."""
