"""Making an edition, and showing the book under one."""
