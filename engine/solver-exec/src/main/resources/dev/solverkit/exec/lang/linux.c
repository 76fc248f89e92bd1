/* What every C and C++ program is linked with on Linux. One file compiles faster than two, and faster still unoptimised. */
#pragma GCC optimize("O0")
#include "tmpfile.c"
#include "forks.c"
