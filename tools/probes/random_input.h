// Random arguments for games and lanes. Most are valid in the release whose header this is compiled
// with, and the rest are invalid in every release.
#ifndef RANDOM_INPUT_H
#define RANDOM_INPUT_H

#include <string.h>
#include <tallykit.h>

#include "dice.h"

#define SINCE_1_1 (TALLY_VERSION >= 10100)

// Mostly a number below `limit`. Now and then it is just outside, or fits only if cut short.
static inline int32_t number(int32_t limit) {
    const int32_t valid = below(limit);
    const int32_t wrong[] = {-1, limit, valid + 0x100, valid + 0x10000, INT32_MIN, INT32_MAX};
    return one_in(25) ? ANY_OF(wrong) : valid;
}

static inline uint32_t valid_rules(void) {
#if SINCE_1_1
    const int32_t frames = one_in(4) ? 1 + below(TALLY_FRAMES) : TALLY_FRAMES;
    const int32_t free_strikes = one_in(4) ? below(1 << (frames - 1)) : 0;
    const uint32_t rules = (uint32_t)below(TALLY_RULES_FIVE_PIN + 1);
    return rules | TALLY_RULES_FRAMES(frames) | TALLY_RULES_FREE_STRIKES(free_strikes);
#else
    return (uint32_t)below(TALLY_RULES_DUCKPIN + 1);
#endif
}

static inline uint32_t any_rules(void) {
    static const uint32_t unknown[] = {99, 255, UINT32_MAX};
    return one_in(25) ? ANY_OF(unknown) : valid_rules();
}

static inline int32_t any_count(const tally_next_ball *next) {
    return one_in(4) ? next->standing_count : number(next->standing_count + 1);
}

static inline uint32_t any_mask(const tally_next_ball *next) {
    if (one_in(8)) return (uint32_t)number(TALLY_PINS_ALL + 1);
    const uint32_t may_stand = next->standing ? next->standing : TALLY_PINS_ALL;
    const uint32_t missed = (uint32_t)below(TALLY_PINS_ALL + 1);
    return one_in(4) ? 0 : may_stand & missed & (uint32_t)below(TALLY_PINS_ALL + 1);
}

static inline tally_ball any_ball(const tally_next_ball *next) {
    enum { NO_KIND = 4 };
    switch (below(16)) {
    case 0: return (tally_ball){one_in(2) ? NO_KIND : 99, number(11)};
    case 1: return (tally_ball){TALLY_BALL_FOUL, number(1)};
    case 2: return (tally_ball){TALLY_BALL_SPLIT, number(11)};
#if SINCE_1_1
    case 3:
        return (tally_ball){one_in(4) ? TALLY_BALL_FOUL_SPLIT : TALLY_BALL_FOUL_COUNT, number(11)};
    case 4: return (tally_ball){TALLY_BALL_FOUL_STANDING, (int32_t)any_mask(next)};
#endif
    }
    if (one_in(2)) return (tally_ball){TALLY_BALL_COUNT, any_count(next)};
    return (tally_ball){TALLY_BALL_STANDING, (int32_t)any_mask(next)};
}

// A frame up to the one in play, and most often the latest, which a correction can reopen.
static inline uint32_t any_frame(const tally_next_ball *next) {
    const int32_t latest = next->frame ? (int32_t)next->frame - (next->ball == 1) : TALLY_FRAMES;
    return (uint32_t)(one_in(2) ? latest : number(latest + 2));
}

typedef struct {
    tally_ball balls[4];
    size_t count;
} frame_balls;

// Balls that are often one frame, finished or not.
static inline frame_balls any_balls(uint32_t rules) {
    frame_balls frame = {.count = (size_t)(one_in(8) ? below(5) : 1 + below(3))};
    tally_game game;
    tally_next_ball next;
    tally_game_init(&game, rules);
    for (size_t i = 0; i < frame.count; i++) {
        tally_game_next_ball(&game, &next);
        frame.balls[i] = any_ball(&next);
        tally_game_bowl(&game, frame.balls[i]);
    }
    return frame;
}

// Whether the mark after `line` is the third at its rack, as only candlepin and duckpin allow.
static inline int is_at_third_try(uint32_t rules, const char *line) {
    tally_game game;
    tally_next_ball next;
    tally_scoresheet sheet;
    if (tally_game_parse(&game, rules, line, strlen(line), NULL) != TALLY_OK) return 0;
    tally_game_next_ball(&game, &next);
    tally_game_scoresheet(&game, &sheet);
    return next.ball == 3 && !strpbrk(sheet.frames[next.frame - 1].marks, "X/");
}

// Up to `length` marks and separators, of which few are faults. The next call overwrites them.
static inline const char *any_line(uint32_t rules, int32_t length) {
    static const char *const marks[] = {
        "X",
        "X",
        "X",
        "/",
        "/",
        "/",
        "-",
        "0",
        "1",
        "2",
        "3",
        "4",
        "5",
        "6",
        "7",
        "8",
        "9",
        "F",
        "g",
        "–",
        "⑦",
        "(8)",
        "S6",
        "(9)",
        "(",
        " ",
        " ",
        " ",
        " ",
        " ",
        ",",
        "|",
        "?",
        "\xFF",
#if SINCE_1_1
        "H",
        "A",
        "C",
        "L",
        "R",
        "[12]",
#endif
    };
    static char line[256];
    tally_game game;
    line[0] = '\0';
    while (length-- > 0) {
        const char *mark = ANY_OF(marks);
        // 1.0 refuses `72X`. Later releases differ on purpose, and read it as a ten-box.
        if (!SINCE_1_1 && *mark == 'X' && is_at_third_try(rules, line)) continue;
        char *end = line + strlen(line);
        strcpy(end, mark);
        const int faulty = tally_game_parse(&game, rules, line, strlen(line), NULL) != TALLY_OK;
        if (faulty && !one_in(20)) *end = '\0';
    }
    return line;
}

#endif
