problem_format_version: 2025-09
name: Halves
uuid: 6d0f3c1e-52a7-4b9c-8e44-a1b7c90d25f3
limits:
  time_limit: 0.5
  time_resolution: 0.5
