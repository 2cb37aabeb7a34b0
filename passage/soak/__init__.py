"""The long-run check: rides, measures, judges and reports."""
