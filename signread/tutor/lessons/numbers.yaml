version: 1
title: Numbers
about: Zero to ten, made with your writing hand. Signers near you may make some of them differently.
signs: ONE, TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN, ZERO
