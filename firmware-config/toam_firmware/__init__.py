"""Stock rig files, the keypad controller's firmware and the Pi's service."""
