// A scorer for one lane or a pair. Each line from the UART is an event of events.h, or one of:
//
//     new       start afresh on one lane, as the board does when it has nothing saved
//     new 2     start afresh on a pair
//     reset     restart the board
//
// The answer is the scoreboard and "ok", or "error: why". An event is in flash by its "ok", unless
// a "warning: why" comes first. After a start the answer ends in "ready", and a warning before it
// means that the operator must check the scores. Send the next line only after an answer.
#include <string.h>

#include "board.h"
#include "events.h"
#include "scoreboard.h"

static const tally_flash FLASH = {
    .read = board_flash_read,
    .write = board_flash_write,
    .erase = board_flash_erase,
    .page_size = BOARD_PAGE_SIZE,
    .page_count = BOARD_PAGE_COUNT,
    .write_size = BOARD_WRITE_SIZE,
    .erased_byte = BOARD_ERASED,
};

static tally_match match;
static tally_store store;

static void print_line(const char *label, const char *text) {
    board_print(label);
    board_print(text);
    board_print("\r\n");
}

// Returns NULL, or what went wrong.
static const char *obey_line(void) {
    char line[64];
    tally_event event;
    tally_status status;
    if (!board_read_line(line, sizeof line)) return "the line is too long";
    for (char *end = line + strlen(line); end > line && *--end == ' ';) *end = '\0';
    if (strcmp(line, "reset") == 0) board_reset();
    if (strcmp(line, "new") == 0 || strcmp(line, "new 2") == 0)
        status = tally_match_init(&match, line[3] ? 2 : 1);
    else if (event_read(line, &event))
        status = tally_match_apply(&match, &event, NULL);
    else
        return "unknown event, or bad numbers after it";
    return status == TALLY_OK ? NULL : tally_status_message(status);
}

static void warn(tally_status status) { print_line("warning: ", tally_status_message(status)); }

// Loads the saved match, and tells the operator if it is not all there.
static void resume(void) {
    const tally_status status = tally_store_load(&store, &FLASH, &match);
    if (status == TALLY_ERR_NO_RECORD || status == TALLY_ERR_DAMAGED_SAVE)
        tally_match_init(&match, 1);
    // Play goes on from a recovered match. One that could not be read stays uninitialised, and
    // refuses all but "new".
    if (status != TALLY_OK && status != TALLY_ERR_NO_RECORD) warn(status);
}

// Returns NULL, or why the event has been dropped.
static const char *save(void) {
    const tally_status status = tally_store_save(&store, &FLASH, &match);
    if (status != TALLY_OK) warn(status);
    if (status != TALLY_ERR_NOT_LOADED) return NULL;
    // The flash woke late, and holds a match after all.
    resume();
    return "check the scores, and send that again";
}

int main(void) {
    const tally_status status = tally_store_init(&store, &FLASH);
    if (status == TALLY_OK)
        resume();
    else
        warn(status);
    scoreboard_print(&match);
    board_print("ready\r\n");
    for (;;) {
        const char *error = obey_line();
        if (!error) {
            error = save();
            scoreboard_print(&match);
        }
        print_line(error ? "error: " : "ok", error ? error : "");
    }
}
