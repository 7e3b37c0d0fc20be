// For tests only. The linker puts these between the firmware and the board, and the extra event
// "cut N" then resets the board once the next event has written N words of flash.
#include <stdlib.h>
#include <string.h>

#include "board.h"

bool __real_board_read_line(char *line, size_t capacity);
void __real_board_flash_write(uint32_t page, size_t offset, uint32_t word);

static int words_left = -1;

bool __wrap_board_read_line(char *line, size_t capacity) {
    words_left = -1;
    while (__real_board_read_line(line, capacity)) {
        if (strncmp(line, "cut ", 4) != 0) return true;
        words_left = atoi(line + 4);
        board_print("ok\r\n");
    }
    return false;
}

void __wrap_board_flash_write(uint32_t page, size_t offset, uint32_t word) {
    if (words_left == 0) board_reset();
    __real_board_flash_write(page, offset, word);
    if (words_left > 0 && --words_left == 0) board_reset();
}
