format: 2
title: Untitled World
x-summary: One room, and the rest is yours.
