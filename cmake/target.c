// Preprocessed by target.cmake, and never compiled. It spells out the Rust target that matches the
// compiler and its flags. Where there is none, CPU or SYSTEM stays as it is, which is no answer.

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
// Left to TALLYKIT_RUST_TARGET.
#elif defined(__x86_64__) && !defined(__ILP32__)
#define CPU "x86_64"
#elif defined(__i386__)
#define CPU "i686"
#elif defined(__aarch64__)
#define CPU "aarch64"
#elif defined(__arm__) && (defined(__linux__) || defined(__FreeBSD__))
#if __ARM_ARCH >= 7 || defined(__ANDROID__)
#define CPU "armv7"
#elif __ARM_ARCH == 5 && defined(__linux__) && !defined(__ARM_PCS_VFP)
#define CPU "armv5te"
#elif __ARM_ARCH == 4 && defined(__linux__) && !defined(__ARM_PCS_VFP)
#define CPU "armv4t"
#else
#define CPU "arm"
#endif
#elif defined(__ARM_ARCH_6M__)
#define CPU "thumbv6m"
#elif defined(__ARM_ARCH_7M__)
#define CPU "thumbv7m"
#elif defined(__ARM_ARCH_7EM__)
#define CPU "thumbv7em"
#elif defined(__ARM_ARCH_8M_BASE__)
#define CPU "thumbv8m.base"
#elif defined(__ARM_ARCH_8M_MAIN__) || defined(__ARM_ARCH_8_1M_MAIN__)
#define CPU "thumbv8m.main"
#elif defined(__ARM_ARCH_7R__)
#define CPU "armv7r"
#elif defined(__ARM_ARCH_7A__)
#define CPU "armv7a"
#elif defined(__riscv) && defined(__ANDROID__)
#define CPU "riscv64"
#elif defined(__riscv)
// Exactly this CPU, for which target.cmake finds the nearest target that Rust has.
#define CPU "riscv" RISCV_BASE RISCV_M RISCV_A RISCV_FLOAT RISCV_C
#elif defined(__powerpc64__)
#define CPU "powerpc64le"
#elif defined(__wasm32__)
#define CPU "wasm32"
#endif

#if defined(__riscv_32e)
#define RISCV_BASE __riscv_xlen "e"
#else
#define RISCV_BASE __riscv_xlen "i"
#endif

#if defined(__riscv_mul) && defined(__riscv_div)
#define RISCV_M "m"
#else
#define RISCV_M ""
#endif

#if defined(__riscv_atomic)
#define RISCV_A "a"
#else
#define RISCV_A ""
#endif

// In Rust's names, these letters give the float ABI too.
#if defined(__riscv_float_abi_double)
#define RISCV_FLOAT "fd"
#elif defined(__riscv_float_abi_single)
#define RISCV_FLOAT "f"
#else
#define RISCV_FLOAT ""
#endif

#if defined(__riscv_compressed)
#define RISCV_C "c"
#else
#define RISCV_C ""
#endif

#if defined(__ARM_PCS_VFP) && defined(__arm__)
#define FLOAT_ABI "eabihf"
#elif defined(__arm__)
#define FLOAT_ABI "eabi"
#else
#define FLOAT_ABI ""
#endif

#if defined(__EMSCRIPTEN__)
#define SYSTEM "-unknown-emscripten"
#elif defined(__wasi__)
#define SYSTEM "-wasip1"
#elif defined(__wasm__)
#define SYSTEM "-unknown-unknown"
#elif defined(__ANDROID__)
#define SYSTEM "-linux-android" FLOAT_ABI
#elif defined(__linux__)
#define SYSTEM "-unknown-linux-gnu" FLOAT_ABI
#elif defined(__FreeBSD__)
#define SYSTEM "-unknown-freebsd"
#elif defined(__APPLE__)
#define SYSTEM "-apple-darwin"
#elif defined(__MINGW32__) && defined(__aarch64__)
#define SYSTEM "-pc-windows-gnullvm"
#elif defined(__MINGW32__)
#define SYSTEM "-pc-windows-gnu"
#elif defined(_MSC_VER)
#define SYSTEM "-pc-windows-msvc"
#elif defined(__unix__)
// Some other operating system.
#elif defined(__arm__)
#define SYSTEM "-none-" FLOAT_ABI
#elif defined(__riscv)
#define SYSTEM "-unknown-none-elf"
#elif defined(__aarch64__)
#define SYSTEM "-unknown-none"
#endif

tallykit_target = CPU SYSTEM,
