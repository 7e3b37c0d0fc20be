// A scoring lane. Each line from the UART is one event:
//
//     pins [PIN...]               the sensors: these pins still stand
//     foul                        the foul light
//     roll COUNT                  the keypad: this many pins fell
//     undo                        take back the last ball
//     correct SEAT FRAME MARKS    replace a frame, as in: correct 0 3 9/
//     join SEAT RULES HANDICAP    RULES is a TALLY_RULES_ number
//     leave SEAT
//     new                         empty the lane
//     reset                       restart the board
//
// The answer is the scoreboard and "ok", sent only once the event is in flash, or "error: why".
// After a start the answer ends in "ready". Send the next event only after an answer.
#include <string.h>

#include "board.h"
#include "scoreboard.h"
#include "storage.h"

// Consumes `word`, if `*text` starts with that whole word.
static bool take_word(const char **text, const char *word) {
    const size_t length = strlen(word);
    if (strncmp(*text, word, length) != 0 || ((*text)[length] && (*text)[length] != ' '))
        return false;
    *text += length + strspn(*text + length, " ");
    return true;
}

static bool take_number(const char **text, int32_t *number) {
    const size_t digits = strspn(*text, "0123456789");
    if (digits == 0 || digits > 9) return false;
    *number = 0;
    for (size_t i = 0; i < digits; i++) *number = *number * 10 + (*(*text)++ - '0');
    return take_word(text, "");
}

static bool take_pins(const char **text, uint32_t *mask) {
    int32_t pin;
    for (*mask = 0; **text; *mask |= 1u << (pin - 1))
        if (!take_number(text, &pin) || pin < 1 || pin > 10) return false;
    return true;
}

enum { BAD_EVENT = -1 };

// Returns a tally_status, or BAD_EVENT.
static int32_t apply(tally_lane *lane, const char *text) {
    int32_t a, b, c;
    uint32_t standing;
    if (take_word(&text, "pins"))
        return take_pins(&text, &standing) ? tally_lane_roll_standing(lane, standing) : BAD_EVENT;
    if (take_word(&text, "foul")) return !*text ? tally_lane_foul(lane) : BAD_EVENT;
    if (take_word(&text, "roll"))
        return take_number(&text, &a) && !*text ? tally_lane_roll(lane, a) : BAD_EVENT;
    if (take_word(&text, "undo")) return !*text ? tally_lane_undo(lane) : BAD_EVENT;
    if (take_word(&text, "correct"))
        return take_number(&text, &a) && take_number(&text, &b)
                   ? tally_lane_correct_marks(lane, a, b, text, strlen(text), NULL)
                   : BAD_EVENT;
    if (take_word(&text, "join"))
        return take_number(&text, &a) && take_number(&text, &b) && take_number(&text, &c) && !*text
                   ? tally_lane_join(lane, a, b, c)
                   : BAD_EVENT;
    if (take_word(&text, "leave"))
        return take_number(&text, &a) && !*text ? tally_lane_leave(lane, a) : BAD_EVENT;
    if (take_word(&text, "new")) return !*text ? tally_lane_init(lane) : BAD_EVENT;
    if (take_word(&text, "reset") && !*text) board_reset();
    return BAD_EVENT;
}

// Returns NULL, or what went wrong. The lane in RAM never runs ahead of the one in flash.
static const char *handle_event(tally_lane *lane) {
    char line[64];
    if (!board_read_line(line, sizeof line)) return "the line is too long";
    tally_lane changed = *lane;
    const int32_t status = apply(&changed, line);
    if (status == BAD_EVENT) return "unknown event, or bad numbers after it";
    if (status != TALLY_OK) return tally_status_message(status);
    const char *error = storage_save(&changed);
    if (!error) *lane = changed;
    return error;
}

static void print_line(const char *label, const char *text) {
    board_print(label);
    board_print(text);
    board_print("\r\n");
}

int main(void) {
    // If the saved lane cannot be read, this stays uninitialised and refuses all but "new".
    static tally_lane lane;
    const char *error = storage_load(&lane);
    if (error) print_line("cannot resume: ", error);
    scoreboard_print(&lane);
    print_line("ready", "");
    for (;;) {
        error = handle_event(&lane);
        if (!error) scoreboard_print(&lane);
        print_line(error ? "error: " : "ok", error ? error : "");
    }
}
