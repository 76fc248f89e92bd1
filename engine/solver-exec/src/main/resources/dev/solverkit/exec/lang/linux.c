/* What every C and C++ program is linked with on Linux. One file compiles faster than two. */
#include "tmpfile.c"
#include "forks.c"
