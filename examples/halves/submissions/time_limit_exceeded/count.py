print(sum(1 for _ in range(1, int(input()), 2)))
