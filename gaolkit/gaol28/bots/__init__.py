"""The bots of Gaol28, and the analysis that they share with the coach."""
