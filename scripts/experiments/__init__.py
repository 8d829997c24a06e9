"""The studies that scripts/scaling runs. docs/experiments.md describes them."""
