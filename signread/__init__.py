"""From signing to text: recognisers, facial grammar, Auslan to English, and the tutor."""
