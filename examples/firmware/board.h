// All that the firmware needs of a board. To port it, rewrite microbit.c and microbit.ld.
#ifndef BOARD_H
#define BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define BOARD_PAGE_SIZE 1024

// Waits for a line that is not empty. Returns false if it did not fit.
bool board_read_line(char *line, size_t capacity);
void board_print(const char *text);
void board_reset(void);

// Two pages of flash, numbered 0 and 1, that the image does not use.
const uint8_t *board_flash_page(uint32_t page);
void board_flash_erase(uint32_t page);
void board_flash_write(uint32_t page, size_t offset, uint32_t word);

#endif
