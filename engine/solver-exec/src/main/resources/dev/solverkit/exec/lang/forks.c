/* If SOLVERKIT_FORKS_SOCKET is set, the program stops before its own initialisers, and runs in a new fork for each request,
 * as host.py does: see Request and Reply. Otherwise this file does nothing. It compiles as both C and C++.
 *
 * It has no static data, leaves the heap alone and works on a stack of its own. So a variable that the program forgets to initialise
 * holds in a fork what it would hold in a new process. It calls the kernel through syscall, since a program may have a global variable
 * named read, link or wait. */
#pragma GCC system_header
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

/* Only glibc hands the program's arguments to a constructor. */
#if defined __GLIBC__ && defined SYS_memfd_create

enum { MAX_OUTPUT = 1 << 20, MAX_FRAME = 4 << 20, MAX_FILE = 64 << 20 };

struct server {
    ucontext_t own, program;
    char stack[64 << 10];
};

static void *allocate(long bytes) {
    return mmap(0, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}

static unsigned long number_at(const char *at, int bytes) {
    unsigned long number = 0;
    while (bytes--) number = number << 8 | (unsigned char) *at++;
    return number;
}

/* Writes a big-endian number, and returns the place after it. */
static char *put_number(char *at, unsigned long long number, int bytes) {
    while (bytes--) *at++ = (char) (number >> 8 * bytes);
    return at;
}

static long connect_to(const char *path) {
    struct sockaddr_un address;
    address.sun_family = AF_UNIX;
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
    long channel = syscall(SYS_socket, AF_UNIX, SOCK_STREAM, 0);
    if (syscall(SYS_connect, channel, &address, sizeof address) != 0) _exit(1);
    return channel;
}

static void receive(long channel, char *into, long count) {
    if (count > MAX_FRAME || syscall(SYS_recvfrom, channel, into, count, MSG_WAITALL, 0L, 0L) != count) _exit(0);
}

/* Writes the reply for a fork that has ended, without the frame's length. Returns the place after it. */
static char *put_reply(char *at, long printed, int status, const struct rusage *used) {
    long size = syscall(SYS_lseek, printed, 0L, SEEK_END);
    int whole = WIFEXITED(status) && size < MAX_OUTPUT;
    const char *verdict = whole && !status ? "AC" : "RTE";
    at = put_number(at, __builtin_strlen(verdict), 2);
    while (*verdict) *at++ = *verdict++;
    /* Three empty texts, the output, two more empty texts and a false. */
    at = put_number(at, 0, 6);
    size = syscall(SYS_pread64, printed, at + 4, (long) MAX_OUTPUT, 0L);
    at = put_number(put_number(at, size, 4) + size, 0, 5);
    at = put_number(at, whole ? WEXITSTATUS(status) : -1, 4);
    long long micros = (used->ru_utime.tv_sec + used->ru_stime.tv_sec) * 1000000LL + used->ru_utime.tv_usec + used->ru_stime.tv_usec;
    return put_number(put_number(at, micros * 1000, 8), used->ru_maxrss * 1024, 8);
}

/* Returns only in a fork, which then starts as the program. */
static void serve_forks(int argc, char **argv, const char *path) {
    long channel = connect_to(path), lifeline = connect_to(path);
    unsetenv("SOLVERKIT_FORKS_SOCKET");
    char *frame = (char *) allocate(MAX_FRAME), *end = frame + 4, *word;
    /* The output is kept in memory, which a program that prints forever must not fill. */
    struct rlimit largest_file = {MAX_FILE, MAX_FILE};
    setrlimit(RLIMIT_FSIZE, &largest_file);
    for (;;) {
        put_number(frame, end - frame - 4, 4);
        if (syscall(SYS_write, channel, frame, end - frame) != end - frame) _exit(0);
        receive(channel, frame, 4);
        long length = number_at(frame, 4);
        receive(channel, frame, length);
        /* After the task and two bytes come two contents. Each has an empty file name, a length, and its bytes. */
        char *input = frame + 2 + number_at(frame, 2) + 2 + 6;
        long input_size = number_at(input - 4, 4);
        int count = 1;
        for (word = input + input_size + 6; word < frame + length; word += __builtin_strlen(word) + 1) {
            if (count < argc) argv[count] = word;
            count++;
        }
        /* The number of arguments that main gets cannot be changed, so another number needs another process. */
        if (count != argc) _exit(0);

        long given = syscall(SYS_memfd_create, "input", 0), printed = syscall(SYS_memfd_create, "output", 0);
        if (syscall(SYS_pwrite64, given, input, input_size, 0L) != input_size) _exit(1);
        long child = fork();
        if (!child) {
            syscall(SYS_dup3, given, 0, 0);
            syscall(SYS_dup3, printed, 1, 0);
            syscall(SYS_close, channel);
            syscall(SYS_close, lifeline);
            return;
        }
        int status;
        struct rusage used;
        if (child < 0 || syscall(SYS_wait4, child, &status, 0, &used) != child) _exit(1);
        end = put_reply(frame + 4, printed, status, &used);
        syscall(SYS_close, given);
        syscall(SYS_close, printed);
    }
}

__attribute__((constructor(101))) static void before_program(int argc, char **argv) {
    const char *path = getenv("SOLVERKIT_FORKS_SOCKET");
    if (!path) return;
    struct server *server = (struct server *) allocate(sizeof *server);
    getcontext(&server->own);
    server->own.uc_stack.ss_sp = server->stack;
    server->own.uc_stack.ss_size = sizeof server->stack;
    server->own.uc_link = &server->program;
    makecontext(&server->own, (void (*)(void)) serve_forks, 3, argc, argv, path);
    swapcontext(&server->program, &server->own);
}

#endif
