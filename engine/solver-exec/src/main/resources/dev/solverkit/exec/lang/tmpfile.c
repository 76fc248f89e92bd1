/* The C library puts these files into /tmp whatever TMPDIR says, and a confined program may not write there.
 * It is C that is also C++. Its functions are weak, so a program's own go before them. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Only the linker knows them by the library's names, which each header declares in its own way. */
__attribute__((weak)) FILE *solverkit_tmpfile(void) __asm__("tmpfile");
__attribute__((weak)) FILE *solverkit_tmpfile64(void) __asm__("tmpfile64");
__attribute__((weak)) char *solverkit_tmpnam(char *name) __asm__("tmpnam");

FILE *solverkit_tmpfile(void) {
    char path[4096];
    snprintf(path, sizeof path, "%s/tmpfileXXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    int file = mkstemp(path);
    return file < 0 || unlink(path) != 0 ? NULL : fdopen(file, "w+b");
}

FILE *solverkit_tmpfile64(void) {
    return solverkit_tmpfile();
}

/* A name has room for only 20 characters, so it is one in the folder in which the program starts. */
char *solverkit_tmpnam(char *name) {
    static char own[L_tmpnam];
    static int count;
    snprintf(name ? name : own, sizeof own, "t%x-%x", getpid(), ++count);
    return name ? name : own;
}
