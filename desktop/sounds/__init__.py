"""The game's sounds: synthesised when first needed, and played if there is a device."""
