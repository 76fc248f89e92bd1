/*
 * host SOCKET PROGRAM
 *
 * Starts a compiled program for each request, as a worker JVM would call a solver: see Request and Reply. It stays small,
 * because a program's peak memory is never below that of the process which started it. If anything is amiss it just ends.
 */
#define _GNU_SOURCE
#include <fcntl.h>
#include <spawn.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_OUTPUT = 1 << 20, MAX_ARGUMENT_BYTES = 1024, REPLY_TAIL_BYTES = 25 };

static int channel;
static char pending[64];
static int pending_length;

static void require(int condition) {
    if (!condition) exit(1);
}

static int connect_to(const char *path) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    strncpy(address.sun_path, path, sizeof address.sun_path - 1);
    int opened = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    require(connect(opened, (struct sockaddr *) &address, sizeof address) == 0);
    return opened;
}

static void receive(void *into, long length) {
    require(length == 0 || recv(channel, into, length, MSG_WAITALL) == length);
}

/* Passes over some bytes, and returns the big-endian int after them. */
static long receive_int_after(int skipped) {
    unsigned char bytes[32];
    receive(bytes, skipped + 4);
    return bytes[skipped] << 24 | bytes[skipped + 1] << 16 | bytes[skipped + 2] << 8 | bytes[skipped + 3];
}

static void put(int64_t number, int bytes) {
    while (bytes-- > 0) pending[pending_length++] = number >> 8 * bytes;
}

static void flush(void) {
    require(write(channel, pending, pending_length) == pending_length);
    pending_length = 0;
}

/* Copies up to so many bytes, and returns how many there were. */
static long copy(int from, int to, long most) {
    char buffer[1 << 14];
    long done = 0;
    for (long count = 1; done < most && count > 0; done += count) {
        count = read(from, buffer, most - done < (long) sizeof buffer ? most - done : (long) sizeof buffer);
        require(count >= 0 && write(to, buffer, count) == count);
    }
    return done;
}

/* Reads a request into the input file, and starts the program on it. Returns the pipe to which that prints. */
static int start(char *program, int input, pid_t *child) {
    // The frame's length, the task MAIN, two bytes, and a content's empty file name come before its length.
    copy(channel, input, receive_int_after(4 + 6 + 2 + 2));
    lseek(input, 0, SEEK_SET);

    char text[MAX_ARGUMENT_BYTES], *words[MAX_ARGUMENT_BYTES + 2];
    long length = receive_int_after(2), count = 0;
    require(length <= MAX_ARGUMENT_BYTES);
    receive(text, length);
    words[count++] = program;
    for (char *word = text; word < text + length; word += strlen(word) + 1) words[count++] = word;
    words[count] = NULL;

    int ends[2];
    posix_spawn_file_actions_t actions;
    require(pipe2(ends, O_CLOEXEC) == 0 && posix_spawn_file_actions_init(&actions) == 0);
    posix_spawn_file_actions_adddup2(&actions, input, 0);
    posix_spawn_file_actions_adddup2(&actions, ends[1], 1);
    require(posix_spawn(child, program, &actions, NULL, words, environ) == 0);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    return ends[0];
}

static void reply(int status, const struct rusage *used, int output, long length) {
    const char *verdict = status == 0 ? "AC" : "RTE";
    put(2 + strlen(verdict) + 8 + length + REPLY_TAIL_BYTES, 4);
    put(strlen(verdict), 2);
    while (*verdict) put(*verdict++, 1);
    put(0, 4); // No message, and no file name.
    put(length, 4);
    flush();

    lseek(output, 0, SEEK_SET);
    copy(output, channel, length);

    put(0, 4); // No errors, and no hint.
    put(waitpid(-1, NULL, WNOHANG) >= 0, 1);
    put(WIFEXITED(status) ? WEXITSTATUS(status) : -1, 4);
    put((used->ru_utime.tv_sec + used->ru_stime.tv_sec) * 1000000000LL
            + (used->ru_utime.tv_usec + used->ru_stime.tv_usec) * 1000LL, 8);
    put(used->ru_maxrss * 1024LL, 8);
    flush();
}

int main(int count, char **arguments) {
    // What a program leaves running becomes our child, and is then reported.
    require(count == 3 && prctl(PR_SET_CHILD_SUBREAPER, 1) == 0);
    channel = connect_to(arguments[1]);
    connect_to(arguments[1]); // The lifeline, which only a JVM listens to.
    put(0, 4);
    flush();
    for (;;) {
        int input = memfd_create("input", MFD_CLOEXEC), output = memfd_create("output", MFD_CLOEXEC), status;
        pid_t child;
        struct rusage used;
        int printed = start(arguments[2], input, &child);
        long length = copy(printed, output, MAX_OUTPUT);
        require(length < MAX_OUTPUT && wait4(child, &status, 0, &used) == child);
        reply(status, &used, output, length);
        close(input);
        close(output);
        close(printed);
    }
}
