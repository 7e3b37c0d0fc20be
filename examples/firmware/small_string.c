// For the smallest parts: the C library's string functions, a byte at a time. Its own are faster,
// and take five times the flash.
#include <string.h>

void *memcpy(void *restrict to, const void *restrict from, size_t length) {
    for (size_t i = 0; i < length; i++) ((char *)to)[i] = ((const char *)from)[i];
    return to;
}

void *memset(void *to, int byte, size_t length) {
    for (size_t i = 0; i < length; i++) ((char *)to)[i] = (char)byte;
    return to;
}

// Compilers for Arm call these, in three forms each: for any bytes, and for 4 or 8 aligned.
#define ALIGNED_FORMS(name)                                                                        \
    __typeof__(name) name##4 __attribute__((alias(#name))), name##8 __attribute__((alias(#name)))

void __aeabi_memcpy(void *to, const void *from, size_t length) { memcpy(to, from, length); }
void __aeabi_memset(void *to, size_t length, int byte) { memset(to, byte, length); }
void __aeabi_memclr(void *to, size_t length) { memset(to, 0, length); }
ALIGNED_FORMS(__aeabi_memcpy);
ALIGNED_FORMS(__aeabi_memset);
ALIGNED_FORMS(__aeabi_memclr);

size_t strlen(const char *text) {
    size_t length = 0;
    while (text[length]) length++;
    return length;
}

int strcmp(const char *one, const char *other) {
    while (*one && *one == *other) one++, other++;
    return (unsigned char)*one - (unsigned char)*other;
}
