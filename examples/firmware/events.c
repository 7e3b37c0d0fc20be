#include "events.h"

#include <string.h>

// `takes` has a letter for each field that follows the word. See take_field.
static const struct command {
    char word[9], takes[6];
    uint8_t kind, ball_kind;
} COMMANDS[] = {
    {"pins", "m", TALLY_EVENT_BALL, TALLY_BALL_STANDING},
    {"foul", "", TALLY_EVENT_BALL, TALLY_BALL_FOUL},
    {"roll", "c", TALLY_EVENT_BALL, TALLY_BALL_COUNT},
    {"undo", "", TALLY_EVENT_UNDO, 0},
    {"join", "srvt", TALLY_EVENT_JOIN, 0},
    {"name", "st", TALLY_EVENT_NAME, 0},
    {"handicap", "sv", TALLY_EVENT_HANDICAP, 0},
    {"rules", "sr", TALLY_EVENT_RULES, 0},
    {"blind", "sv", TALLY_EVENT_BLIND, 0},
    {"leave", "s", TALLY_EVENT_LEAVE, 0},
    {"skip", "s", TALLY_EVENT_SKIP, 0},
    {"resume", "s", TALLY_EVENT_RESUME, 0},
    {"pacer", "s", TALLY_EVENT_PACER, 0},
    {"turn", "s", TALLY_EVENT_GIVE_TURN, 0},
    {"correct", "sft", TALLY_EVENT_CORRECT_MARKS, 0},
    {"remove", "sf", TALLY_EVENT_REMOVE_FRAME, 0},
    {"pin", "sfbpv", TALLY_EVENT_CHANGE_PIN, 0},
    {"next", "", TALLY_EVENT_NEXT_GAME, 0},
};

// Consumes `word`, if `*text` starts with that whole word.
static bool take_word(const char **text, const char *word) {
    const char *rest = *text;
    while (*word)
        if (*word++ != *rest++) return false;
    if (*rest && *rest != ' ') return false;
    while (*rest == ' ') rest++;
    *text = rest;
    return true;
}

static bool take_number(const char **text, int32_t *number) {
    const bool is_negative = **text == '-';
    int digits = 0;
    *number = 0;
    for (*text += is_negative; **text >= '0' && **text <= '9' && digits < 9; digits++)
        *number = *number * 10 + (*(*text)++ - '0');
    if (is_negative) *number = -*number;
    return digits > 0 && take_word(text, "");
}

static bool take_pins(const char **text, int32_t *mask) {
    for (int32_t pin; **text; *mask |= 1 << (pin - 1))
        if (!take_number(text, &pin) || pin < 1 || pin > 10) return false;
    return true;
}

static bool take_field(const char **text, char field, tally_event *event) {
    switch (field) {
    case 's': return take_number(text, &event->seat);
    case 'r': return take_number(text, (int32_t *)&event->rules);
    case 'v': return take_number(text, &event->value);
    case 'f': return take_number(text, (int32_t *)&event->frame);
    case 'b': return take_number(text, (int32_t *)&event->ball_number);
    case 'p': return take_number(text, (int32_t *)&event->pin);
    case 'c': return take_number(text, &event->ball.value);
    case 'm': return take_pins(text, &event->ball.value);
    default: // The rest of the line is text.
        event->text = *text;
        *text += event->length = strlen(*text);
        return true;
    }
}

bool event_read(const char *line, tally_event *event) {
    *event = (tally_event){0};
    if (take_word(&line, "lane") && !take_number(&line, (int32_t *)&event->lane)) return false;
    for (size_t i = 0; i < sizeof COMMANDS / sizeof *COMMANDS; i++) {
        if (!take_word(&line, COMMANDS[i].word)) continue;
        event->kind = COMMANDS[i].kind;
        event->ball.kind = COMMANDS[i].ball_kind;
        for (const char *field = COMMANDS[i].takes; *field; field++)
            if (!take_field(&line, *field, event)) return false;
        return !*line;
    }
    return false;
}
