// Arm's names for memcpy and memset, which Rust calls and a small C library may lack. They are
// weak, so they give way to any others in the link. Compile with -fno-builtin, or Clang may turn
// each call back into a call of its caller.

#include <stddef.h>

void *memcpy(void *to, const void *from, size_t length);
void *memset(void *to, int byte, size_t length);

// The forms for aligned addresses are the same function.
#define WITH_ALIGNED_FORMS(name, ...)                                                              \
    void name(__VA_ARGS__) __attribute__((weak));                                                  \
    void name##4(__VA_ARGS__) __attribute__((weak, alias(#name)));                                 \
    void name##8(__VA_ARGS__) __attribute__((weak, alias(#name)));                                 \
    void name(__VA_ARGS__)

WITH_ALIGNED_FORMS(__aeabi_memcpy, void *to, const void *from, size_t length) {
    memcpy(to, from, length);
}

WITH_ALIGNED_FORMS(__aeabi_memset, void *to, size_t length, int byte) { memset(to, byte, length); }

WITH_ALIGNED_FORMS(__aeabi_memclr, void *to, size_t length) { memset(to, 0, length); }

// Tells the linker that this suits any size of wchar_t, any size of enum and either float ABI.
__asm__(".eabi_attribute 18, 0\n.eabi_attribute 26, 0\n.eabi_attribute 28, 3");
