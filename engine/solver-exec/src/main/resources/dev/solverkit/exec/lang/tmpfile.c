/* The C library's tmpfile and tmpnam use /tmp whatever TMPDIR says, and a confined program may not write there.
 * This file compiles as both C and C++. Its functions are weak, so a program's own override them. */
#pragma GCC system_header
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Only the symbols have the library's names, since each library's header declares these functions in its own way. */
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

/* A name has room for only 20 characters, so it is relative to the program's working folder. */
char *solverkit_tmpnam(char *name) {
    static char own[L_tmpnam];
    static int count;
    snprintf(name ? name : own, sizeof own, "t%x-%x", getpid(), ++count);
    return name ? name : own;
}
