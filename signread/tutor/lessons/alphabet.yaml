version: 1
title: Alphabet
about: Auslan spells with two hands. Your writing hand does the moving, and the other is its page.
signs: A, E, I, O, U, B, C, D, F, G, H, J, K, L, M, N, P, Q, R, S, T, V, W, X, Y, Z
