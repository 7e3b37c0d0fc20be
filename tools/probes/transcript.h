// Prints a line for each call, with its status and all that it wrote. released.py links a probe
// with a release and with today's library, and compares the two transcripts.
#ifndef TRANSCRIPT_H
#define TRANSCRIPT_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline void print_bytes(const void *bytes, size_t length) {
    putchar(' ');
    for (const uint8_t *byte = bytes; length-- > 0; byte++) {
        putchar("0123456789abcdef"[*byte / 16]);
        putchar("0123456789abcdef"[*byte % 16]);
    }
}

// Starts the line of a call, with its status.
#define CALL(call) printf("\n%s = %d", #call, (int)(call))
// Prints an input of the call just made.
#define GIVEN(number) printf(", " #number " %ld", (long)(number))
// Makes a call that may write `answer`, and prints all of that, so that a stray write shows too.
#define ASK(answer, call)                                                                          \
    (memset(&answer, 0x55, sizeof answer), CALL(call), print_bytes(&answer, sizeof answer))

// Ends the probe unless `condition` holds. It adds nothing to the transcript.
#define MUST(condition)                                                                            \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #condition);                \
            exit(1);                                                                               \
        }                                                                                          \
    } while (0)

#endif
