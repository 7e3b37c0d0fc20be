// For tests only. The linker puts these between the firmware and the board, which gains three
// events:
//
//     cut N     reset the board once the next event has written N words of flash
//     worn N    with 1, flash takes no write until "worn 0" or a reset
//     late      reset the board, whose flash then reads as blank until the next line
#include <stdlib.h>
#include <string.h>

#include "board.h"

bool __real_board_read_line(char *line, size_t capacity);
int32_t __real_board_flash_read(void *, uint32_t, uint8_t *, uint32_t);
int32_t __real_board_flash_write(void *, uint32_t, const uint8_t *, uint32_t);

static int words_left = -1, is_worn;

// The word above the stack is the only state here that a reset leaves alone.
extern uint32_t stack_top[];
#define IS_ASLEEP stack_top[0]

bool __wrap_board_read_line(char *line, size_t capacity) {
    words_left = -1;
    while (__real_board_read_line(line, capacity)) {
        IS_ASLEEP = strcmp(line, "late") == 0;
        if (IS_ASLEEP) board_reset();
        if (strncmp(line, "cut ", 4) == 0)
            words_left = atoi(line + 4);
        else if (strncmp(line, "worn ", 5) == 0)
            is_worn = atoi(line + 5);
        else
            return true;
        board_print("ok\r\n");
    }
    return false;
}

int32_t __wrap_board_flash_read(void *context, uint32_t address, uint8_t *bytes, uint32_t length) {
    if (!IS_ASLEEP) return __real_board_flash_read(context, address, bytes, length);
    memset(bytes, BOARD_ERASED, length);
    return 0;
}

int32_t __wrap_board_flash_write(void *context, uint32_t address, const uint8_t *bytes,
                                 uint32_t length) {
    if (words_left == 0) board_reset();
    const int32_t result = is_worn ? 0 : __real_board_flash_write(context, address, bytes, length);
    if (words_left > 0 && --words_left == 0) board_reset();
    return result;
}
