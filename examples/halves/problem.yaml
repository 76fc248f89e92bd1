# Given n from 1 to 10^18, print half of it, rounded down.
problem_format_version: 2025-09
name: Halves
limits:
  time_limit: 0.5
  time_resolution: 0.5
