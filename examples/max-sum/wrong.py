# The greatest sum of some neighbouring elements, of which there is at least one.
input()
best = total = 0
for x in map(int, input().split()):
    total = max(x, total + x)
    best = max(best, total)
print(best)
