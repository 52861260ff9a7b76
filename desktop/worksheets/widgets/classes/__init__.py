"""The screens of classes and marking."""
