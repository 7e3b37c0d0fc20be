// The BBC micro:bit: start-up, UART and flash of its nRF51822.
#include <string.h>

#include "board.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define UART(offset) REGISTER(0x40002000 + (offset))
#define NVMC(offset) REGISTER(0x4001E000 + (offset))
#define TIMER0_START REGISTER(0x40008000)
#define AIRCR REGISTER(0xE000ED0C)

enum { STARTRX = 0x000, STARTTX = 0x008, RXDRDY = 0x108, TXDRDY = 0x11C, ENABLE = 0x500 };
enum { PSELTXD = 0x50C, PSELRXD = 0x514, RXD = 0x518, TXD = 0x51C, BAUDRATE = 0x524 };
enum { READY = 0x400, CONFIG = 0x504, ERASEPAGE = 0x508 };
enum { READ_MODE, WRITE_MODE, ERASE_MODE };

extern uint32_t data_image[], data_start[], data_end[], bss_start[], bss_end[], stack_top[];
extern const uint8_t store_start[];
int main(void);

void reset_handler(void) {
    for (uint32_t *to = data_start, *from = data_image; to < data_end;) *to++ = *from++;
    for (uint32_t *to = bss_start; to < bss_end;) *to++ = 0;
    UART(PSELTXD) = 24;
    UART(PSELRXD) = 25;
    UART(BAUDRATE) = 0x01D7E000; // 115200
    UART(ENABLE) = 4;
    UART(STARTTX) = 1;
    UART(STARTRX) = 1;
    TIMER0_START = 1; // Only for QEMU, which does not look at the UART until a timer wakes it.
    main();
}

// A fault restarts the scorer, which then resumes from flash.
__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*reset)(void), (*nmi)(void), (*hard_fault)(void);
} vectors = {stack_top, reset_handler, board_reset, board_reset};

void board_reset(void) {
    AIRCR = 0x05FA0004;
    for (;;) continue;
}

bool board_read_line(char *line, size_t capacity) {
    for (size_t length = 0;;) {
        while (!UART(RXDRDY)) continue;
        UART(RXDRDY) = 0;
        const char received = (char)UART(RXD);
        const bool ends = received == '\n' || received == '\r';
        if (length < capacity) line[length] = ends ? '\0' : received;
        if (ends && length > 0) return length < capacity;
        length += !ends;
    }
}

void board_print(const char *text) {
    for (; *text; text++) {
        UART(TXDRDY) = 0;
        UART(TXD) = (uint8_t)*text;
        while (!UART(TXDRDY)) continue;
    }
}

static void program(uint32_t mode, volatile uint32_t *target, uint32_t value) {
    NVMC(CONFIG) = mode;
    *target = value;
    while (!NVMC(READY)) continue;
    NVMC(CONFIG) = READ_MODE;
}

// This flash reports no failures. The store finds them by reading back what it wrote.

int32_t board_flash_read(void *context, uint32_t address, uint8_t *bytes, uint32_t length) {
    (void)context;
    memcpy(bytes, store_start + address, length);
    return 0;
}

int32_t board_flash_write(void *context, uint32_t address, const uint8_t *bytes, uint32_t length) {
    (void)context, (void)length;
    const uint32_t word = *(const uint32_t *)(const void *)bytes; // The store aligns them.
    program(WRITE_MODE, &REGISTER((uintptr_t)store_start + address), word);
    return 0;
}

int32_t board_flash_erase(void *context, uint32_t page) {
    (void)context;
    program(ERASE_MODE, &NVMC(ERASEPAGE), (uintptr_t)store_start + page * BOARD_PAGE_SIZE);
    return 0;
}
