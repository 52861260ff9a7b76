"""The Solve page: any numbers, any target, any operators."""
