// A whole Cortex-M program, with no static data. It tells QEMU whether its checks passed.

#include <tallykit.h>

#ifdef OWN_MEMORY_FUNCTIONS
void *memcpy(void *to, const void *from, size_t length) {
    while (length--) ((volatile char *)to)[length] = ((const char *)from)[length];
    return to;
}

void *memset(void *to, int byte, size_t length) {
    while (length--) ((volatile char *)to)[length] = (char)byte;
    return to;
}
#endif

void __aeabi_memcpy4(void *to, const void *from, size_t length);
void __aeabi_memset(void *to, size_t length, int byte);
void __aeabi_memclr8(void *to, size_t length);

static int passes(void) {
    const uint32_t from[] = {1, 2, 3, 4};
    uint32_t to[4] __attribute__((aligned(8)));
    __aeabi_memset(to, sizeof to, 7);
    __aeabi_memcpy4(to, from, 12);
    __aeabi_memclr8(to, 4);
    if (to[0] != 0 || to[1] != 2 || to[2] != 3 || to[3] != 0x07070707) return 0;

    const int32_t rolls[] = {10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1};
    int32_t score;
    return tally_bowling_score(rolls, 17, &score, NULL) == TALLY_OK && score == 167;
}

void start(void) {
    // Semihosting's call to exit, and its reasons for a normal end and for an error.
    const int reason = passes() ? 0x20026 : 0x20023;
    register int r0 __asm__("r0") = 0x18;
    register int r1 __asm__("r1") = reason;
    __asm__ volatile("bkpt 0xab" : : "r"(r0), "r"(r1));
}

static const struct {
    uint32_t stack;
    void (*reset)(void);
} vectors __attribute__((used, section(".vectors"))) = {0x20004000, start};
