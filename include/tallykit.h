// tallykit: bowling, word-game and stealth rules. MIT OR Apache-2.0.
//
// These conventions hold for every function:
// - The caller owns all memory, and the library has no state of its own. Each kind of state has
//   the same size on every target, may be static or on the stack, and is copied with =.
// - A call that can fail returns a tally_status. A failed call changes neither state nor outputs,
//   apart from `error`, a needed `length` or `count`, and what a store has learnt of its flash.
//   The exception is tally_store_load, which may leave its match uninitialised.
// - `error` may be NULL, and so may an array of length zero. Any other NULL is an error.
//   An output must not overlap another argument.
// - init, open, parse, load and from_groups write state without reading it, and so does follow when it is
//   given a whole match. All-zero state is reported as uninitialised. Overwritten state never causes
//   a crash, though it may go unnoticed.
// - Text is UTF-8 with a length. Written text ends in NUL, which `length` does not count. A buffer
//   that is too small is an error that reports the length; text needs a capacity of one more.
// - A truth value is an int32_t: any non-zero input is true, and results are 0 or 1.
// - Frames and balls are numbered from 1. Seats and the indexes in errors are numbered from 0.

#ifndef TALLY_H
#define TALLY_H

// Generated from src/ffi. To refresh it: UPDATE_HEADER=1 cargo test --test c

#include <stddef.h>
#include <stdint.h>

#define TALLY_VERSION_MAJOR 1
#define TALLY_VERSION_MINOR 3
#define TALLY_VERSION_PATCH 0
// The version as one number, which tally_version() returns for the library that is linked.
#define TALLY_VERSION (TALLY_VERSION_MAJOR * 10000 + TALLY_VERSION_MINOR * 100 + TALLY_VERSION_PATCH)

// Stands before every function. Define it first for an attribute such as __declspec(dllimport).
#ifndef TALLY_API
#define TALLY_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

// =================================================================================================
// Errors and versions
// =================================================================================================

// `TALLY_OK`, or a `TALLY_ERR_` code that names the cause. A later release may add codes.
typedef int32_t tally_status;

// Where a call failed. It is written on every failure, with 0 in what does not apply.
typedef struct tally_error {
    // Which roll, which group, or which byte of text; from 0.
    uint32_t index;
    // The roll, score or code point at fault.
    int32_t value;
    // In an alphabet's text, the line, from 1; otherwise 0.
    uint32_t line;
} tally_error;

// The `TALLY_VERSION` of the library that is linked.
TALLY_API uint32_t tally_version(void);

// An English sentence for `status`, in static memory. Never NULL.
TALLY_API const char *tally_status_message(tally_status status);

// Success.
#define TALLY_OK 0
// Invalid roll: no such pins stand, or no ball is due.
#define TALLY_ERR_INVALID_ROLL 1
// The game is incomplete: more balls are due.
#define TALLY_ERR_INCOMPLETE_GAME 2
// A pointer is NULL.
#define TALLY_ERR_NULL_POINTER 3
// The state is not initialised.
#define TALLY_ERR_UNINITIALIZED 4
// The state has been overwritten.
#define TALLY_ERR_CORRUPT_STATE 5
// The buffer is too small.
#define TALLY_ERR_BUFFER_TOO_SMALL 6
// Too long: a score line, word or hand may have 1 KiB, an alphabet's text 64 KiB, and a hand for a lexicon 32 tiles.
#define TALLY_ERR_TOO_LONG 7
// The text is not UTF-8: save it in that encoding.
#define TALLY_ERR_NOT_UTF8 8
// No rule set has that number.
#define TALLY_ERR_UNKNOWN_RULES 9
// Not a mark: use X, /, -, F, a digit, or (8) for a split; five-pin also has H, S, C, A, L, R and [12].
#define TALLY_ERR_UNKNOWN_MARK 10
// A spare must be the second ball at a rack.
#define TALLY_ERR_BAD_SPARE 11
// A split is a first ball of 1 to 8 pins, written like (8) or S8.
#define TALLY_ERR_BAD_SPLIT 12
// This group spans two frames: a mark or a space is missing.
#define TALLY_ERR_SPANS_FRAMES 13
// 10 is ambiguous: write X for a strike, or 1- for one and a miss.
#define TALLY_ERR_AMBIGUOUS_TEN 14
// The frame before this X is unfinished: add its mark, or write -/ for a spare.
#define TALLY_ERR_AMBIGUOUS_STRIKE 15
// This many pins are a strike in no-tap: write X.
#define TALLY_ERR_NO_TAP_DIGIT 16
// There is no ball to undo.
#define TALLY_ERR_NOTHING_TO_UNDO 17
// That frame has not been bowled.
#define TALLY_ERR_FRAME_NOT_BOWLED 18
// A correction must be one frame, and a finished one if later frames are bowled.
#define TALLY_ERR_NOT_ONE_FRAME 19
// No such seat: seats are 0 to 7, or 0 to 15 in a match.
#define TALLY_ERR_NO_SUCH_SEAT 20
// Nobody is in that seat.
#define TALLY_ERR_SEAT_EMPTY 21
// That seat is taken.
#define TALLY_ERR_SEAT_TAKEN 22
// A basis, an average or a lane's handicap must be 0 to 65535, a match's -32768 to 32767, and a percentage 0 to 100.
#define TALLY_ERR_HANDICAP_OUT_OF_RANGE 23
// The saved bytes are cut short, altered or blank.
#define TALLY_ERR_DAMAGED_SAVE 24
// The saved bytes need a later release of tallykit.
#define TALLY_ERR_NEWER_VERSION 25
// The saved bytes break the rules, or hold another kind of state.
#define TALLY_ERR_INVALID_SAVE 26
// Nothing has been saved in this flash.
#define TALLY_ERR_NO_RECORD 27
// The record is too long for its place in flash.
#define TALLY_ERR_RECORD_TOO_LONG 28
// A score is out of range: scores are 0 to 255.
#define TALLY_ERR_SCORE_OUT_OF_RANGE 29
// A letter has two scores.
#define TALLY_ERR_TWO_SCORES 30
// A letter is outside A to Z: use an alphabet for other letters.
#define TALLY_ERR_OUTSIDE_A_TO_Z 31
// Something in a tile is not a letter.
#define TALLY_ERR_NOT_A_LETTER 32
// A tile starts letters that run together: put a space between tiles, or double quotes around one such as "CH".
#define TALLY_ERR_RUN_TOGETHER 33
// A tile is past the limit of 64 tiles.
#define TALLY_ERR_TOO_MANY_TILES 34
// A spelling is past the limit of 96 spellings.
#define TALLY_ERR_TOO_MANY_SPELLINGS 35
// A line starts a spelling that already means something else, or is not one to three tiles.
#define TALLY_ERR_BAD_SPELLING 36
// Expected a group like "2: D G", an entry like "d: 2", a row that fits its header, or a spelling like "É = E".
#define TALLY_ERR_UNREADABLE_LINE 37
// There is no group of letters, such as "2: D G".
#define TALLY_ERR_NO_TILES 38
// A letter has no tile.
#define TALLY_ERR_UNKNOWN_LETTER 39
// The hand holds something that is neither a tile nor a blank.
#define TALLY_ERR_BAD_HAND 40
// No built-in language has that code.
#define TALLY_ERR_UNKNOWN_LANGUAGE 41
// A game has 1 to 10 frames.
#define TALLY_ERR_FRAMES_OUT_OF_RANGE 42
// A free strike must be in a frame before the game's last.
#define TALLY_ERR_FREE_STRIKE_OUT_OF_RANGE 43
// That frame is a free strike: it is written X, and cannot be changed.
#define TALLY_ERR_FREE_STRIKE 44
// A letter is for the first ball at a rack.
#define TALLY_ERR_BAD_LETTER 45
// In five-pin, F follows the ball that fouled: write -F for a miss.
#define TALLY_ERR_LONE_FOUL 46
// No such lane: a match has one lane or two, numbered from 0.
#define TALLY_ERR_NO_SUCH_LANE 47
// No such team: teams are 0 and 1.
#define TALLY_ERR_NO_SUCH_TEAM 48
// No totals are kept for that game: ask for this one or one of the eight before, and amend only those eight.
#define TALLY_ERR_NO_SUCH_GAME 49
// Nobody is up on that lane: wait for a bowler, resume one, or start the next game.
#define TALLY_ERR_NOBODY_UP 50
// A fallen pin stands again: respot the pins, or change that pin of the earlier ball.
#define TALLY_ERR_PIN_STANDS_AGAIN 51
// That ball's bowler has since bowled on the other lane, or gone blind: undo there first, or correct the frame.
#define TALLY_ERR_BOWLER_MOVED_ON 52
// That seat is blind: resume it first.
#define TALLY_ERR_SEAT_BLIND 53
// That bowler has finished this game.
#define TALLY_ERR_NO_FRAME_LEFT 54
// That bowler has begun this game: change their rules before their first ball.
#define TALLY_ERR_GAME_BEGUN 55
// A blind score is 0 to 450, and at most 255 in a game of one frame.
#define TALLY_ERR_BLIND_OUT_OF_RANGE 56
// A name, or a frame's marks, may have 24 bytes.
#define TALLY_ERR_TEXT_TOO_LONG 57
// Only a bowler's latest frame can be removed: correct this one instead.
#define TALLY_ERR_NOT_LATEST_FRAME 58
// That ball has not been bowled.
#define TALLY_ERR_NO_SUCH_BALL 59
// The pins of that rack were given as a count or a foul: correct the frame instead.
#define TALLY_ERR_PINS_UNKNOWN 60
// The series has too many points for another game: start a new match.
#define TALLY_ERR_SERIES_FULL 61
// That pin does not exist: pins are 1 to 10, or 1 to 5 in five-pin.
#define TALLY_ERR_NO_SUCH_PIN 62
// No event has that kind.
#define TALLY_ERR_UNKNOWN_EVENT 63
// Flash must have pages of 128 B to 256 KiB, in whole write units of 1 to 512 B, and erase to 0xFF or 0.
#define TALLY_ERR_BAD_GEOMETRY 64
// The flash region is too small to hold the fullest match twice.
#define TALLY_ERR_REGION_TOO_SMALL 65
// No page of the flash will take the match, or it cannot be read steadily: scoring can go on, unsaved.
#define TALLY_ERR_FLASH_FAILED 66
// The payload and the record overlap: give each a buffer of its own.
#define TALLY_ERR_OVERLAP 67
// A score or a count must be a whole number.
#define TALLY_ERR_NOT_WHOLE 68
// A count is out of range: counts are 0 to 255.
#define TALLY_ERR_COUNT_OUT_OF_RANGE 69
// A tile has two counts.
#define TALLY_ERR_TWO_COUNTS 70
// No column is named as the points: add a header such as Letter,Count,Points.
#define TALLY_ERR_NO_HEADER 71
// Two columns are named for the same thing: rename one.
#define TALLY_ERR_TWO_COLUMNS 72
// Lines like "2: D G", lines like "d: 2" and rows under a header cannot be mixed.
#define TALLY_ERR_MIXED_FORMS 73
// Is this an apostrophe or a quotation mark? Put each tile in double quotes.
#define TALLY_ERR_UNCLEAR_APOSTROPHE 74
// A tile starts a word such as "and" or "Sum": remove it, or if it is a tile, put it first in a group.
#define TALLY_ERR_STRAY_WORD 75
// A tile has no count.
#define TALLY_ERR_NO_COUNT 76
// A tile is not in the hand.
#define TALLY_ERR_NOT_IN_HAND 77
// This update does not follow from the match that is here: ask for the whole match.
#define TALLY_ERR_OUT_OF_STEP 78
// The save was made with another page size or more pages: go back to those, or save a new match.
#define TALLY_ERR_REGION_CHANGED 79
// That bowler's game has no such frame: frames are numbered from 1, and a range goes upwards.
#define TALLY_ERR_NO_SUCH_FRAME 80
// That bowler has a ball in that frame or a later one: name the frame after their last ball, and then correct the one that was cut short.
#define TALLY_ERR_FRAME_ALREADY_BOWLED 81
// That bowler has earlier frames to bowl: name their next frame, or make the seat blind first.
#define TALLY_ERR_EARLIER_FRAMES_DUE 82
// A bowler is in mid-frame: finish the frame, or undo it, and then swap.
#define TALLY_ERR_MID_FRAME 83
// An amended game is 0 to 450 for a bowler and 0 to 8191 for a team, whose handicap is -262144 to 262143: check the points.
#define TALLY_ERR_AMENDMENT_OUT_OF_RANGE 84
// The match was recovered, and its latest changes may be missing: check the scores.
#define TALLY_ERR_RECOVERED 85
// The flash holds a match that the last load did not find: load it before you save.
#define TALLY_ERR_NOT_LOADED 86
// This game has no ball yet: bowl it, or make the seats blind.
#define TALLY_ERR_GAME_NOT_BEGUN 87
// That bowler was not in that game: amend the team alone.
#define TALLY_ERR_NOT_IN_THAT_GAME 88
// That bowler did not bowl that game for that team: name the one that they did, or none.
#define TALLY_ERR_WRONG_TEAM 89
// Those bowlers have different rules: correct each one's frames instead.
#define TALLY_ERR_DIFFERENT_RULES 90
// One of those frames is blind: have that seat arrive first, or correct the frame.
#define TALLY_ERR_BLIND_FRAME 91
// That would leave an unfinished frame before a later one: exchange more frames.
#define TALLY_ERR_LEAVES_A_GAP 92
// That frame is from before this bowler took the seat: name a later one.
#define TALLY_ERR_BEFORE_SUBSTITUTE 93
// The lexicon was built for other tiles: build it again for this alphabet.
#define TALLY_ERR_OTHER_TILES 94

// =================================================================================================
// Bowling: a finished game in one call
// =================================================================================================

// Scores a whole game of ten-pin from its pin counts.
//
// The first roll that cannot be is `TALLY_ERR_INVALID_ROLL`, with its index and value in `error`.
// If every roll is valid and more are due, the result is `TALLY_ERR_INCOMPLETE_GAME`.
TALLY_API
tally_status tally_bowling_score(const int32_t *rolls,
                                 size_t count,
                                 int32_t *score,
                                 tally_error *error);

// =================================================================================================
// Bowling: rule sets
// =================================================================================================

// Two balls a frame. A spare earns the next ball, and a strike the next two.
#define TALLY_RULES_TEN_PIN 0

// World Bowling's scoring: a strike is 30, and a spare is 10 plus the frame's first ball.
#define TALLY_RULES_CURRENT_FRAME 1

// Ten-pin in which nine or more pins on a first ball are a strike.
#define TALLY_RULES_NO_TAP_9 2

// Ten-pin in which eight or more pins on a first ball are a strike.
#define TALLY_RULES_NO_TAP_8 3

// Ten-pin in which seven or more pins on a first ball are a strike.
#define TALLY_RULES_NO_TAP_7 4

// Three balls a frame. Clearing the rack with the third earns no bonus.
#define TALLY_RULES_CANDLEPIN 5

// Scored like candlepin.
#define TALLY_RULES_DUCKPIN 6

// Five pins worth 2, 3, 5, 3 and 2, and three balls a frame. A foul costs 15 points.
#define TALLY_RULES_FIVE_PIN 7

// How many frames a game has under `rules`.
TALLY_API tally_status tally_bowling_frames(uint32_t rules, uint32_t *frames);

// How many boxes for balls a scoresheet has in `frame`, counted from 1. A frame that the game does
// not have has none.
TALLY_API tally_status tally_bowling_boxes(uint32_t rules, uint32_t frame, uint32_t *boxes);

// For the next two macros: a cast that draws no warning in C or in C++.
#ifdef __cplusplus
#define TALLY_U32_(value) static_cast<uint32_t>(value)
#else
#define TALLY_U32_(value) ((uint32_t)(value))
#endif

// Or-ed onto a rule set: a game of 1 to 10 frames, whose last is played as a tenth. Any other count
// is refused where the rules are used. Like the next macro, it may evaluate its argument twice.
#define TALLY_RULES_FRAMES(count) (((count) >= 1 && (count) <= 10 ? 10u - TALLY_U32_(count) : 15u) << 12)

// Or-ed onto a rule set: a strike is given, and no ball bowled, in each frame of the mask. Bit 0 is
// frame 1, so 3-6-9 is 0x124. The last frame cannot be free.
#define TALLY_RULES_FREE_STRIKES(mask) ((TALLY_U32_(mask) < 0x8000u ? TALLY_U32_(mask) : 0x8000u) << 16)

// =================================================================================================
// Bowling: balls and pins
// =================================================================================================

// Pins 1 to 10 as a mask. In every mask of pins, bit 0 is pin 1. Five-pin's pins are 1 to 5, from
// left to right, so its full rack is 0x1F and not this.
#define TALLY_PINS_ALL 1023

// A ball whose value is how many pins fell. In five-pin, it is what they are worth.
#define TALLY_BALL_COUNT 0

// A ball whose value is the mask of the pins that still stand.
#define TALLY_BALL_STANDING 1

// A foul. Its value is 0. In five-pin, it is one that hit nothing.
#define TALLY_BALL_FOUL 2

// A first ball that left a split of unknown pins. Its value is how many pins fell. In five-pin it is
// 8 for a split, S, or 10 for a chop-off, C, on either side.
#define TALLY_BALL_SPLIT 3

// A foul, with the mask of the pins that it left standing. A sensor can report this under any
// rules: in five-pin the pins that fell count, and otherwise it is scored as any foul is.
#define TALLY_BALL_FOUL_STANDING 9

// The same for a foul whose value is as for `TALLY_BALL_COUNT`.
#define TALLY_BALL_FOUL_COUNT 8

// The same for a foul whose value is as for `TALLY_BALL_SPLIT`.
#define TALLY_BALL_FOUL_SPLIT 11

// One ball, as a sensor or a keypad reports it.
typedef struct tally_ball {
    // A `TALLY_BALL_` constant.
    uint32_t kind;
    // A count or a mask, as `kind` says.
    int32_t value;
} tally_ball;

// Whether the pins in `standing`, left by a first ball, are a split. 0 for a mask that is no leave.
TALLY_API int32_t tally_bowling_is_split(uint32_t standing);

// =================================================================================================
// Bowling: one bowler's game
// =================================================================================================

// The most balls in a game, under any rules.
#define TALLY_GAME_MAX_BALLS 30

// A buffer of this many bytes holds any saved game.
#define TALLY_GAME_MAX_SAVE_LENGTH 96

// One bowler's game, at any point from before the first ball to after the last.
//
// ```c
// tally_game game;
// tally_game_init(&game, TALLY_RULES_TEN_PIN);
// if (tally_game_roll(&game, 7) != TALLY_OK) { ... }
// ```
typedef struct tally_game {
    // Private. To keep a game, use `tally_game_save`.
    uint32_t opaque[24];
} tally_game;

// Starts a game under a `TALLY_RULES_` rule set.
TALLY_API tally_status tally_game_init(struct tally_game *game, uint32_t rules);

// Bowls a ball that knocks down `pins` pins.
TALLY_API tally_status tally_game_roll(struct tally_game *game, int32_t pins);

// Bowls a ball that leaves the pins in the mask `standing`. A pin known to be down cannot be in it.
TALLY_API tally_status tally_game_roll_standing(struct tally_game *game, uint32_t standing);

// Bowls a foul.
TALLY_API tally_status tally_game_foul(struct tally_game *game);

// Bowls a ball of any kind.
TALLY_API tally_status tally_game_bowl(struct tally_game *game, tally_ball ball);

// The final score, or `TALLY_ERR_INCOMPLETE_GAME` while balls are due.
TALLY_API tally_status tally_game_score(const struct tally_game *game, int32_t *score);

// The points earned so far: the final score if every ball still due were a miss. So it has the
// free strikes that are still to come.
TALLY_API tally_status tally_game_total(const struct tally_game *game, int32_t *total);

// What five-pin's fouls have taken from the total: 15 each, as far as there are points to take.
TALLY_API tally_status tally_game_penalty(const struct tally_game *game, int32_t *points);

// The best finish still possible.
TALLY_API tally_status tally_game_max_score(const struct tally_game *game, int32_t *score);

// The `TALLY_RULES_` rule set that the game is played under, with its frames and free strikes.
TALLY_API tally_status tally_game_rules(const struct tally_game *game, uint32_t *rules);

// The balls so far, as they were reported. A no-tap strike keeps what really fell.
// See `TALLY_GAME_MAX_BALLS`.
TALLY_API
tally_status tally_game_balls(const struct tally_game *game,
                              tally_ball *balls,
                              size_t capacity,
                              size_t *count);

// Saves the game as bytes that are the same on every target. See `TALLY_GAME_MAX_SAVE_LENGTH`.
TALLY_API
tally_status tally_game_save(const struct tally_game *game,
                             uint8_t *buffer,
                             size_t capacity,
                             size_t *length);

// Loads exactly the bytes that `tally_game_save` wrote, and checks them against the rules.
TALLY_API
tally_status tally_game_load(struct tally_game *game,
                             const uint8_t *bytes,
                             size_t length);

// =================================================================================================
// Bowling: the next ball and the pinsetter
// =================================================================================================

// Sweep the deck and set all the pins.
#define TALLY_PINSETTER_FRESH_RACK 0

// Leave the standing pins where they are.
#define TALLY_PINSETTER_KEEP_PINS 1

// Put the rack back as it was, as after a foul. The next ball's `standing` names the pins, unless
// it is 0: a ball given as a count has then left them unknown.
#define TALLY_PINSETTER_RESPOT 2

// The ball that is due. Every field is 0 once the game is over.
typedef struct tally_next_ball {
    // Its frame, from 1.
    uint32_t frame;
    // Its number in that frame, from 1.
    uint32_t ball;
    // How many pins stand. In five-pin, it is what they are worth.
    int32_t standing_count;
    // The mask of those pins, or 0 if a ball given as a count has left that unknown.
    uint32_t standing;
} tally_next_ball;

// The ball that is due. Its `frame` is 0 once the game is over.
TALLY_API tally_status tally_game_next_ball(const tally_game *game, struct tally_next_ball *next);

// The `TALLY_PINSETTER_` action to take now. After the last ball it is a fresh rack.
//
// It answers for the balls on record. After an undo, a correction or a load, the deck may
// show something else: set the pins that the next ball names.
TALLY_API tally_status tally_game_pinsetter(const tally_game *game, uint32_t *action);

// =================================================================================================
// Bowling: what a display shows
// =================================================================================================

// The frames in a full game, and on every scoresheet.
#define TALLY_FRAMES 10

// The most balls in a frame, under any rules.
#define TALLY_FRAME_MAX_BALLS 3

// A frame with no ball yet.
#define TALLY_FRAME_EMPTY 0

// A frame in which another ball is due.
#define TALLY_FRAME_IN_PLAY 1

// A strike or spare that waits for its bonus.
#define TALLY_FRAME_WAITING 2

// A frame whose score is final.
#define TALLY_FRAME_SCORED 3

// One box of a scoresheet.
typedef struct tally_frame {
    // A `TALLY_FRAME_` constant.
    uint32_t state;
    // A character for each ball, then NUL: X, /, -, F, a digit, a letter of five-pin, or B in a blind
    // frame. In five-pin a ball of two digits has +, and fouls do not show: see `tally_game_frame_balls`.
    char marks[4];
    // Bit n is set if `marks[n]` left a split.
    uint32_t splits;
    // The frame's own score with its bonus, or -1 until it is scored.
    int32_t score;
    // The running total up to and including the frame, or -1 until it is scored. It is before
    // five-pin's fouls.
    int32_t total;
} tally_frame;

// The ten frames as a display shows them.
typedef struct tally_scoresheet {
    // The first frame is `frames[0]`.
    struct tally_frame frames[TALLY_FRAMES];
} tally_scoresheet;

// One ball of a frame, or a free strike.
typedef struct tally_frame_ball {
    // The text for its box, then NUL: X, /, -, F, a number, a letter of five-pin, or B in a blind frame.
    char text[4];
    // What it counts for, without any bonus.
    int32_t value;
    // The mask of the pins that it left standing, or -1 if they are not known.
    int32_t standing;
    // Whether it was a foul.
    int32_t foul;
    // Whether it left a split.
    int32_t split;
    // Whether it is a free strike, for which no ball was bowled.
    int32_t free_strike;
} tally_frame_ball;

// A game's counts so far. Every mark in the tenth frame counts, so a perfect game has 12 strikes.
// A free strike counts in none of them.
typedef struct tally_statistics {
    // Strikes.
    int32_t strikes;
    // Spares.
    int32_t spares;
    // Finished frames with neither a strike nor a spare.
    int32_t open_frames;
    // Splits left.
    int32_t splits;
    // Splits that the next ball made into a spare.
    int32_t splits_converted;
    // Fouls.
    int32_t fouls;
    // First balls at a fresh rack.
    int32_t first_balls;
    // The pins that really fell to those balls, also in no-tap.
    int32_t first_ball_pins;
} tally_statistics;

// The result of the last ball bowled, ignoring free strikes and blind frames. If it only knocked
// down some pins, just `frame` is set.
typedef struct tally_last_ball {
    // Its frame, from 1. Before the first ball, this and all the rest are 0.
    uint32_t frame;
    // If it was a strike, how many in a row that makes, and otherwise 0. A free strike neither adds
    // to a run nor ends it.
    int32_t strikes_in_a_row;
    // Whether it made a spare.
    int32_t spare;
    // Whether it left a split.
    int32_t split;
    // Whether it made a spare of a split.
    int32_t split_converted;
    // Whether it hit nothing, and was no foul.
    int32_t miss;
    // Whether it was a foul.
    int32_t foul;
} tally_last_ball;

// The ten frames as a display shows them now. Those past the end of a shorter game stay empty.
TALLY_API
tally_status tally_game_scoresheet(const tally_game *game,
                                   struct tally_scoresheet *sheet);

// The balls of `frame`, counted from 1. A frame that has not begun has none.
// See `TALLY_FRAME_MAX_BALLS`.
TALLY_API
tally_status tally_game_frame_balls(const tally_game *game,
                                    uint32_t frame,
                                    struct tally_frame_ball *balls,
                                    size_t capacity,
                                    size_t *count);

// The game's counts so far.
TALLY_API
tally_status tally_game_statistics(const tally_game *game,
                                   struct tally_statistics *statistics);

// What the last ball did, for a video game's call-outs.
TALLY_API tally_status tally_game_last_ball(const tally_game *game, struct tally_last_ball *last);

// =================================================================================================
// Bowling: score lines
// =================================================================================================

// The longest score line that is read, in bytes.
#define TALLY_GAME_MAX_LINE_LENGTH 1024

// A buffer of this many bytes holds any written score line, with its NUL.
#define TALLY_GAME_MAX_FORMAT_SIZE 96

// Starts a game from a score line, which may stop mid-game. `error` has the byte offset and the
// first code point of a bad mark. A mark for too many pins, or after the end, is an invalid roll.
TALLY_API
tally_status tally_game_parse(tally_game *game,
                              uint32_t rules,
                              const char *text,
                              size_t length,
                              tally_error *error);

// Writes the score line, such as "X 72 (8)/ F9". See `TALLY_GAME_MAX_FORMAT_SIZE`.
TALLY_API
tally_status tally_game_format(const tally_game *game,
                               char *buffer,
                               size_t capacity,
                               size_t *length);

// =================================================================================================
// Bowling: putting a game right
// =================================================================================================

// Takes back the last ball.
TALLY_API tally_status tally_game_undo(tally_game *game);

// Replaces the balls of `frame`, counted from 1. Every other frame keeps its own.
//
// Only the latest frame may be left unfinished, so correcting the tenth can finish or reopen the
// game. For an invalid roll, `error` has its index in `balls`.
TALLY_API
tally_status tally_game_correct(tally_game *game,
                                uint32_t frame,
                                const tally_ball *balls,
                                size_t count,
                                tally_error *error);

// Like `tally_game_correct`, from the frame's marks as typed on a keypad, such as "9/".
TALLY_API
tally_status tally_game_correct_marks(tally_game *game,
                                      uint32_t frame,
                                      const char *marks,
                                      size_t length,
                                      tally_error *error);

// =================================================================================================
// Bowling: handicaps and totals
// =================================================================================================

// A handicap's `cap` when the league has none.
#define TALLY_NO_CAP -1

// The points so far of a bowler or a team.
typedef struct tally_totals {
    // The points bowled, as `tally_game_total` counts them, with those of blind frames.
    int32_t scratch;
    // The points given.
    int32_t handicap;
    // The two together.
    int32_t with_handicap;
} tally_totals;

// `percent` of the difference between `basis` and `average`: rounded down, never below zero, and at
// most `cap`, which may be `TALLY_NO_CAP`.
TALLY_API
tally_status tally_bowling_handicap(int32_t basis,
                                    int32_t average,
                                    int32_t percent,
                                    int32_t cap,
                                    int32_t *handicap);

// =================================================================================================
// Bowling: a lane of bowlers who take turns
// =================================================================================================

// The seats at a lane, numbered from 0.
#define TALLY_LANE_SEATS 8

// Whose turn it is when nobody has a ball to bowl.
#define TALLY_NO_SEAT -1

// A buffer of this many bytes holds any saved lane.
#define TALLY_LANE_MAX_SAVE_LENGTH 768

// Up to eight bowlers who take turns frame by frame.
//
// ```c
// tally_lane lane;
// tally_lane_init(&lane);
// tally_lane_join(&lane, 0, TALLY_RULES_TEN_PIN, 0);
// tally_lane_join(&lane, 1, TALLY_RULES_NO_TAP_9, 35);
// tally_lane_roll_standing(&lane, sensor_mask);
// ```
typedef struct tally_lane {
    // Private. To keep a lane, use `tally_lane_save`.
    uint32_t opaque[256];
} tally_lane;

// Starts a lane with every seat empty.
TALLY_API tally_status tally_lane_init(struct tally_lane *lane);

// Puts a bowler in an empty seat. One who comes late bowls until level with the others.
TALLY_API
tally_status tally_lane_join(struct tally_lane *lane,
                             int32_t seat,
                             uint32_t rules,
                             int32_t handicap);

// Empties a seat. No other seat moves. To keep the game, call `tally_lane_game` first.
TALLY_API tally_status tally_lane_leave(struct tally_lane *lane, int32_t seat);

// Changes a bowler's handicap.
TALLY_API
tally_status tally_lane_set_handicap(struct tally_lane *lane,
                                     int32_t seat,
                                     int32_t handicap);

// The seat that bowls next, or `TALLY_NO_SEAT`. A frame in play is finished first. Then the turn
// goes to whoever has bowled the fewest frames, and among those to the lowest seat.
TALLY_API tally_status tally_lane_turn(const struct tally_lane *lane, int32_t *seat);

// `tally_game_roll` for the bowler whose turn it is.
TALLY_API tally_status tally_lane_roll(struct tally_lane *lane, int32_t pins);

// `tally_game_roll_standing` for the bowler whose turn it is.
TALLY_API tally_status tally_lane_roll_standing(struct tally_lane *lane, uint32_t standing);

// `tally_game_foul` for the bowler whose turn it is.
TALLY_API tally_status tally_lane_foul(struct tally_lane *lane);

// `tally_game_bowl` for the bowler whose turn it is. If it is nobody's, no ball is valid.
TALLY_API tally_status tally_lane_bowl(struct tally_lane *lane, tally_ball ball);

// Takes back the lane's last ball, whoever bowled it. Corrections are not taken back.
TALLY_API tally_status tally_lane_undo(struct tally_lane *lane);

// `tally_game_correct` for the bowler in `seat`.
TALLY_API
tally_status tally_lane_correct(struct tally_lane *lane,
                                int32_t seat,
                                uint32_t frame,
                                const tally_ball *balls,
                                size_t count,
                                tally_error *error);

// `tally_game_correct_marks` for the bowler in `seat`.
TALLY_API
tally_status tally_lane_correct_marks(struct tally_lane *lane,
                                      int32_t seat,
                                      uint32_t frame,
                                      const char *marks,
                                      size_t length,
                                      tally_error *error);

// The `TALLY_PINSETTER_` action to take now.
//
// It answers for the balls on record. After an undo, a correction, a leave or a load, the deck may
// show something else: set the pins that the next ball names.
TALLY_API tally_status tally_lane_pinsetter(const struct tally_lane *lane, uint32_t *action);

// A copy of the game of the bowler in `seat`, for its scoresheet, next ball and statistics.
TALLY_API
tally_status tally_lane_game(const struct tally_lane *lane,
                             int32_t seat,
                             tally_game *game);

// The points so far of the bowler in `seat`.
TALLY_API
tally_status tally_lane_totals(const struct tally_lane *lane,
                               int32_t seat,
                               tally_totals *totals);

// The points so far of all the lane's bowlers together.
TALLY_API tally_status tally_lane_team_totals(const struct tally_lane *lane, tally_totals *totals);

// Saves the lane as bytes that are the same on every target. See `TALLY_LANE_MAX_SAVE_LENGTH`.
TALLY_API
tally_status tally_lane_save(const struct tally_lane *lane,
                             uint8_t *buffer,
                             size_t capacity,
                             size_t *length);

// Loads exactly the bytes that `tally_lane_save` wrote, and checks them against the rules.
TALLY_API
tally_status tally_lane_load(struct tally_lane *lane,
                             const uint8_t *bytes,
                             size_t length);

// =================================================================================================
// Bowling: the events of a match
// =================================================================================================

// `seat`, `rules`, `value`: the handicap, and a name in `text` if you like. Puts a bowler in an
// empty seat. One who comes late bowls until level with the others.
#define TALLY_EVENT_JOIN 1

// `seat`. Empties it. The team keeps its totals of finished games, and this one if the bowler has
// finished it or nobody is up any more.
#define TALLY_EVENT_LEAVE 2

// `seat`, `text`. Changes a bowler's name.
#define TALLY_EVENT_NAME 3

// `seat`, `value`. Changes a bowler's handicap, for this game and later ones.
#define TALLY_EVENT_HANDICAP 4

// `seat`, `rules`. Changes a bowler's rules, until their first ball of a game.
#define TALLY_EVENT_RULES 5

// `lane`, `ball`. A ball by whoever is up on that lane.
#define TALLY_EVENT_BALL 6

// `lane`. Takes back that lane's last ball. Its bowler is then up.
#define TALLY_EVENT_UNDO 7

// `seat`. Passes over a bowler, even in mid-frame, until they are resumed or the game ends.
#define TALLY_EVENT_SKIP 8

// `seat`. Ends a skip, and the bowler catches up. With no skip to end, it makes a pacer count, or
// starts a blind seat where `tally_match_arrive` would. So to end only a skip, send it only while
// the bowler is `skipped`.
#define TALLY_EVENT_RESUME 9

// `seat`. Lets it bowl its next frame before anyone else on that frame's lane.
#define TALLY_EVENT_GIVE_TURN 10

// `seat`, `value`: the blind score, 0 to 450. For an absent, vacant or injured seat: it takes no
// turns, and each frame that it does not bowl earns its share of the score.
#define TALLY_EVENT_BLIND 11

// `seat`. Lets it take turns, and count in no team total, until it is resumed.
#define TALLY_EVENT_PACER 12

// `seat`, `frame`, `text`: marks such as "9/", in up to 24 bytes. Replaces a frame, or enters the
// seat's next one, or one that was scored blind.
#define TALLY_EVENT_CORRECT_MARKS 13

// `seat`, `frame`. Removes the seat's latest frame, which must be this one.
#define TALLY_EVENT_REMOVE_FRAME 14

// `seat`, `frame`, `ball_number`, `pin`, `value`: whether the pin was standing after that ball. It
// stays so for the rest of that rack.
#define TALLY_EVENT_CHANGE_PIN 15

// Ends the game as it stands and starts the next, with the same bowlers, blinds and pacers.
#define TALLY_EVENT_NEXT_GAME 16

// A buffer of this many bytes holds any saved event. A ball takes four.
#define TALLY_EVENT_MAX_SAVE_LENGTH 64

// A change to a match. Each kind above names the fields that it reads, and it ignores the others.
// So a ball and an undo go by `lane`, whatever `seat` says.
//
// ```c
// tally_event blind = {.kind = TALLY_EVENT_BLIND, .seat = 4, .value = 150};
// ```
typedef struct tally_event {
    // A `TALLY_EVENT_` constant.
    uint32_t kind;
    // 0, or on a pair 0 for the left lane and 1 for the right.
    uint32_t lane;
    // A `TALLY_RULES_` rule set.
    uint32_t rules;
    // 0 to 7 in team 0, and 8 to 15 in team 1.
    int32_t seat;
    // A handicap, which may be negative, a blind score, or whether a pin stands.
    int32_t value;
    // A ball.
    tally_ball ball;
    // A name, or a frame's marks.
    const char *text;
    // The bytes in `text`, up to `TALLY_MATCH_MAX_NAME_LENGTH`.
    size_t length;
    // A frame, from 1.
    uint32_t frame;
    // A ball of that frame, from 1.
    uint32_t ball_number;
    // A pin, from 1.
    uint32_t pin;
} tally_event;

// Writes an event as bytes that are the same on every target. They have no CRC, which is for
// whatever carries them. See `TALLY_EVENT_MAX_SAVE_LENGTH`. To keep a follower in step, use
// `tally_match_update`.
TALLY_API
tally_status tally_event_save(const struct tally_event *event,
                              uint8_t *buffer,
                              size_t capacity,
                              size_t *length);

// Reads exactly the bytes that `tally_event_save` wrote. The event's `text` points into them, and
// has no NUL.
TALLY_API
tally_status tally_event_load(struct tally_event *event,
                              const uint8_t *bytes,
                              size_t length);

// =================================================================================================
// Bowling: a match, for a night at a real centre
// =================================================================================================

// The seats in a match. Seats 0 to 7 are team 0, and 8 to 15 team 1.
#define TALLY_MATCH_SEATS 16

// The longest name, in bytes.
#define TALLY_MATCH_MAX_NAME_LENGTH 24

// For a recap, in place of a game's number: all the games.
#define TALLY_MATCH_SERIES 0

// A buffer of this many bytes holds any saved match.
#define TALLY_MATCH_MAX_SAVE_LENGTH 3072

// A seat that takes turns, and counts for its team.
#define TALLY_ROLE_ACTIVE 0

// A seat that takes no turns, and counts for its team with a blind score.
#define TALLY_ROLE_BLIND 1

// A seat that takes turns, and counts for no team.
#define TALLY_ROLE_PACER 2

// Up to 16 bowlers in two teams, on one lane or a pair, over a series of games.
//
// ```c
// static tally_match match;
// tally_match_init(&match, 2);
// tally_match_apply(&match, &(tally_event){.kind = TALLY_EVENT_JOIN, .seat = 8}, NULL);
// ```
typedef struct tally_match {
    // Private. To keep a match, use `tally_match_save` or a `tally_store`.
    uint32_t opaque[768];
} tally_match;

// How far a match has come.
typedef struct tally_progress {
    // How many lanes it is bowled on.
    uint32_t lanes;
    // The number of this game, from 1.
    uint32_t game_number;
    // Whether there are bowlers, and none has a ball left to bowl. A skipped bowler still has.
    int32_t is_game_over;
} tally_progress;

// Who is in a seat of a match.
typedef struct tally_bowler {
    // The name, which may be empty, then NUL.
    char name[28];
    // A `TALLY_ROLE_` constant.
    uint32_t role;
    // Whether the seat is being passed over.
    int32_t skipped;
} tally_bowler;

// Starts a match on 1 or 2 `lanes`, with every seat empty.
TALLY_API tally_status tally_match_init(struct tally_match *match, uint32_t lanes);

// Makes one change. Then ask `tally_match_pinsetter` what to do on each lane.
//
// For an invalid roll, `error` has its index in the bowler's game and its value. For bad text, it
// has the byte offset and the code point.
TALLY_API
tally_status tally_match_apply(struct tally_match *match,
                               const tally_event *event,
                               tally_error *error);

// The number of lanes and of this game, and whether the game is over.
TALLY_API
tally_status tally_match_progress(const struct tally_match *match,
                                  struct tally_progress *progress);

// The lane on which team 0 bowls frame 1 of this game, as `tally_match_set_lanes` takes it.
TALLY_API tally_status tally_match_first_lane(const struct tally_match *match, uint32_t *lane);

// The seat that is up on `lane`, or `TALLY_NO_SEAT` if nobody is for now.
TALLY_API
tally_status tally_match_turn(const struct tally_match *match,
                              uint32_t lane,
                              int32_t *seat);

// The ball that is due on `lane`. Its `frame` is 0 if nobody is up.
TALLY_API
tally_status tally_match_next_ball(const struct tally_match *match,
                                   uint32_t lane,
                                   tally_next_ball *next);

// The `TALLY_PINSETTER_` action that `lane` needs because of the latest event or repair.
//
// The match takes it that this is done after every event, and so knows what is on the deck. If that
// still serves, the answer is to keep the pins, even a full rack. After an undo, a correction or a
// skip that needs others, it is to respot those of the next ball.
TALLY_API
tally_status tally_match_pinsetter(const struct tally_match *match,
                                   uint32_t lane,
                                   uint32_t *action);

// Who is in `seat`, or `TALLY_ERR_SEAT_EMPTY`.
TALLY_API
tally_status tally_match_bowler(const struct tally_match *match,
                                int32_t seat,
                                struct tally_bowler *bowler);

// A copy of this game of the bowler in `seat`, for its scoresheet and statistics.
TALLY_API
tally_status tally_match_game(const struct tally_match *match,
                              int32_t seat,
                              tally_game *game);

// The points so far in this game of the bowler in `seat`. For other games, see the recap.
TALLY_API
tally_status tally_match_totals(const struct tally_match *match,
                                int32_t seat,
                                tally_totals *totals);

// The points so far in this game of `team`, 0 or 1.
TALLY_API
tally_status tally_match_team_totals(const struct tally_match *match,
                                     uint32_t team,
                                     tally_totals *totals);

// A team's totals for an overhead display. Unlike `tally_match_team_totals`, it counts a blind
// seat only for the frames that its active team-mates have finished.
TALLY_API
tally_status tally_match_team_display_totals(const struct tally_match *match,
                                             uint32_t team,
                                             tally_totals *totals);

// The own handicap of the present bowler in `seat`. The one in its totals may be shared with
// those who had the seat earlier in this game.
TALLY_API
tally_status tally_match_handicap(const struct tally_match *match,
                                  int32_t seat,
                                  int32_t *handicap);

// The score that the blind frames of `seat` share. It is 0 until one is given.
TALLY_API
tally_status tally_match_blind_score(const struct tally_match *match,
                                     int32_t seat,
                                     int32_t *score);

// Whether this game of `seat` counts for an average: it is finished, and one person bowled all of it,
// and not as a pacer. It is theirs even if a substitute has been named since.
TALLY_API
tally_status tally_match_counts_for_average(const struct tally_match *match,
                                            int32_t seat,
                                            int32_t *counts);

// A bowler's points in a `game`, counted from 1, which is this one or one of the eight before. A
// game before they joined has none. For `TALLY_MATCH_SERIES`, it is all their games, with this one
// while it has a ball.
TALLY_API
tally_status tally_match_recap(const struct tally_match *match,
                               int32_t seat,
                               uint32_t game,
                               tally_totals *totals);

// `tally_match_recap` for `team`, 0 or 1.
TALLY_API
tally_status tally_match_team_recap(const struct tally_match *match,
                                    uint32_t team,
                                    uint32_t game,
                                    tally_totals *totals);

// Saves the match as bytes that are the same on every target. See `TALLY_MATCH_MAX_SAVE_LENGTH`.
TALLY_API
tally_status tally_match_save(const struct tally_match *match,
                              uint8_t *buffer,
                              size_t capacity,
                              size_t *length);

// Loads exactly the bytes that `tally_match_save` wrote, and checks them against the rules.
TALLY_API
tally_status tally_match_load(struct tally_match *match,
                              const uint8_t *bytes,
                              size_t length);

// =================================================================================================
// Bowling: repairs, which rearrange a match from the desk
// =================================================================================================

// For `tally_match_arrive`, in place of a frame: the one that the team is bowling.
#define TALLY_MATCH_ARRIVE_NOW 0

// For `tally_match_amend`, in place of a team: change no team's totals.
#define TALLY_NO_TEAM -1

// Starts a blind seat at `frame`, from 1, or at `TALLY_MATCH_ARRIVE_NOW`. Earlier frames keep
// their share of the blind score.
//
// On a seat that is not blind, it reopens the blind frames from `frame` on, so that they can be
// bowled. It also ends a skip. A seat that has a ball in that frame or a later one is
// `TALLY_ERR_FRAME_ALREADY_BOWLED`.
//
// After this or any other repair, ask `tally_match_pinsetter` what to do on each lane.
TALLY_API tally_status tally_match_arrive(tally_match *match, int32_t seat, uint32_t frame);

// Changes the score that the blind frames of `seat` share in this game, whatever its role is now.
TALLY_API tally_status tally_match_set_blind_score(tally_match *match, int32_t seat, int32_t score);

// Exchanges all that two seats hold, with their earlier games. Either may be empty, and neither in
// mid-frame. A team keeps its own earlier games. Undo does not reach back past a swap.
TALLY_API tally_status tally_match_swap(tally_match *match, int32_t seat, int32_t other);

// Exchanges frames `first` to `last` of this game, counted from 1, between two seats with the same
// rules. Each moves with its pins, even in mid-frame, and one that is not bowled moves as nothing.
//
// None of them may be blind, and no unfinished frame may be left before a bowled one. The turns
// are chosen afresh, and undo does not reach back past it.
TALLY_API
tally_status tally_match_exchange_frames(tally_match *match,
                                         int32_t seat,
                                         int32_t other,
                                         uint32_t first,
                                         uint32_t last);

// Gives `seat` to another bowler. It keeps its role, its frames and its series.
//
// Each bowler brings a share of their own handicap for each frame that is theirs. A frame in play
// is the substitute's, and one that an absentee missed is the absentee's.
TALLY_API
tally_status tally_match_substitute(tally_match *match,
                                    int32_t seat,
                                    const char *name,
                                    size_t length,
                                    int32_t handicap);

// `tally_match_substitute`, for a desk that hears of it late: the frames from `frame` on, counted from
// 1, are the substitute's. The seat must have reached it, and its present bowler must have taken over
// by then.
TALLY_API
tally_status tally_match_substitute_at(tally_match *match,
                                       int32_t seat,
                                       uint32_t frame,
                                       const char *name,
                                       size_t length,
                                       int32_t handicap);

// Moves the match to 1 or 2 `lanes`. Team 0 bowls frame 1 of this game on `first_lane`, which on one
// lane is 0, and later games alternate from there. Undo does not reach back past a change.
TALLY_API
tally_status tally_match_set_lanes(tally_match *match,
                                   uint32_t lanes,
                                   uint32_t first_lane);

// Sets the scratch score and the handicap of `seat` in one of the last eight finished games,
// counted from 1. The difference is added to the seat's series, and to that game and the series of
// `team`, unless that is `TALLY_NO_TEAM`.
//
// The bowler must have been in that game, and have bowled it for `team`.
TALLY_API
tally_status tally_match_amend(tally_match *match,
                               int32_t seat,
                               uint32_t game,
                               int32_t team,
                               int32_t scratch,
                               int32_t handicap);

// Sets the scratch score and the handicap of `team` in one of the last eight finished games,
// counted from 1. Its series moves by the difference, and no seat changes.
TALLY_API
tally_status tally_match_amend_team(tally_match *match,
                                    int32_t team,
                                    uint32_t game,
                                    int32_t scratch,
                                    int32_t handicap);

// =================================================================================================
// Bowling: keeping a follower in step with a match
// =================================================================================================

// Writes what a follower needs to hold this match: no bytes, one event or the whole match. A ball
// takes 14 bytes, and `TALLY_MATCH_MAX_SAVE_LENGTH` holds any update.
//
// `*mark` stands for the match that the follower has. Pass 0 the first time, or to send the whole
// match. The call sets it to this match's mark.
TALLY_API
tally_status tally_match_update(const tally_match *match,
                                uint32_t *mark,
                                uint8_t *buffer,
                                size_t capacity,
                                size_t *length);

// Takes exactly the bytes that `tally_match_update` wrote. An update that holds a whole match is always
// accepted, even into uninitialised state. Following the same update twice in a row changes nothing.
//
// An event that does not follow from this match is `TALLY_ERR_OUT_OF_STEP`, and an update that was
// damaged is `TALLY_ERR_DAMAGED_SAVE`. After any error, have the leader send the whole match.
TALLY_API
tally_status tally_match_follow(tally_match *match,
                                const uint8_t *bytes,
                                size_t length);

// =================================================================================================
// Saving through power cuts: the store
// =================================================================================================

// Keeps a match in a region of flash, through power cuts and worn pages.
//
// ```c
// tally_status status = tally_store_init(&store, &flash);
// if (status == TALLY_OK) status = tally_store_load(&store, &flash, &match);
// if (status == TALLY_ERR_NO_RECORD) status = tally_match_init(&match, 2);
// if (status != TALLY_OK) warn(status); // Play goes on if it is TALLY_ERR_RECOVERED.
// ...
// if (tally_match_apply(&match, &event, NULL) == TALLY_OK) status = tally_store_save(&store, &flash, &match);
// ```
typedef struct tally_store {
    // Private.
    uint32_t opaque[32];
} tally_store;

// A region of flash. Addresses count from its start. A callback returns 0 when it is done, and
// anything else if it failed. It must not call the library on the same store or match.
typedef struct tally_flash {
    // Passed to each callback.
    void *context;
    // Reads any bytes of one page. It may fail for a torn word, as with ECC. For blank flash it
    // must give erased bytes, even on a part that cannot read them.
    int32_t (*read)(void *context, uint32_t address, uint8_t *bytes, uint32_t length);
    // Writes one whole, aligned unit, which has not been written since it was erased. `bytes` are
    // aligned to that unit too, up to 8, if it is a power of two.
    int32_t (*write)(void *context, uint32_t address, const uint8_t *bytes, uint32_t length);
    // Erases a page, counted from 0.
    int32_t (*erase)(void *context, uint32_t page);
    // The bytes that are erased together: 128 to 262,144, and a whole number of write units.
    uint32_t page_size;
    // The pages in the region.
    uint32_t page_count;
    // The bytes that are written together: 1 to 512.
    uint32_t write_size;
    // What an erased byte holds: 0xFF or 0.
    uint32_t erased_byte;
} tally_flash;

// Starts a store, after every start of the firmware. The region may hold anything, and is not
// touched yet. One that is too small for the fullest match is `TALLY_ERR_REGION_TOO_SMALL`.
TALLY_API tally_status tally_store_init(struct tally_store *store, const struct tally_flash *flash);

// Loads the last match that was saved. It never writes to flash.
//
// - `TALLY_OK`: every save that succeeded is there.
// - `TALLY_ERR_RECOVERED`: `match` is the best that is left after damage, or after a save that was
//   interrupted. Its latest changes may be missing, so have the operator check the scores.
// - `TALLY_ERR_DAMAGED_SAVE`: the region has been in use, and no match is left.
// - `TALLY_ERR_NO_RECORD`: nothing has been saved.
//
// To spare the stack, it is read straight into `match`, which any result but the first two may
// leave uninitialised.
TALLY_API
tally_status tally_store_load(struct tally_store *store,
                              const struct tally_flash *flash,
                              tally_match *match);

// Saves any match. If the first load failed or found no record, a match that turns up in flash is
// `TALLY_ERR_NOT_LOADED`.
//
// A match that is a single event on from the last takes a few bytes. After `TALLY_ERR_FLASH_FAILED` the
// last good save is still there, scoring can go on, and each later call tries again.
TALLY_API
tally_status tally_store_save(struct tally_store *store,
                              const struct tally_flash *flash,
                              const tally_match *match);

// =================================================================================================
// Saving through power cuts: the journal
// =================================================================================================

// The most bytes that a journal record adds to its payload.
#define TALLY_JOURNAL_MAX_OVERHEAD 19

// Two pages of flash that erase to 0xFF, each on its own. They may hold anything at first.
//
// New firmware should use a `tally_store`, which wears flash far less, and reports a newest save
// that has gone bad.
//
// The library only reads them, afresh on each call. It says what to erase and write, and the
// caller does it. Wherever the power is cut, the newest good record is the old one or the new.
typedef struct tally_journal {
    // Where each page can be read.
    const uint8_t *pages[2];
    // The bytes in each page.
    size_t page_size;
} tally_journal;

// Where a record goes. Its length comes beside it, as for every buffer.
typedef struct tally_flash_write {
    // The page, 0 or 1.
    uint32_t page;
    // Whether to erase that page first.
    int32_t erase;
    // The record's offset in the page, a multiple of 8.
    size_t offset;
} tally_flash_write;

// Points `payload` at the newest good record's payload, inside its page. If there is none, it
// returns `TALLY_ERR_DAMAGED_SAVE` for pages that have been in use, and otherwise
// `TALLY_ERR_NO_RECORD`.
TALLY_API
tally_status tally_journal_newest(const struct tally_journal *journal,
                                  const uint8_t **payload,
                                  size_t *length);

// Wraps `payload` as the next record, whose `length` is a multiple of 8, and says in `write` where
// that goes. Nothing is saved until the caller writes it there. See `TALLY_JOURNAL_MAX_OVERHEAD`.
// A payload that lies where the record would is `TALLY_ERR_OVERLAP`.
TALLY_API
tally_status tally_journal_next_record(const struct tally_journal *journal,
                                       const uint8_t *payload,
                                       size_t payload_length,
                                       uint8_t *record,
                                       size_t capacity,
                                       size_t *length,
                                       struct tally_flash_write *write);

// =================================================================================================
// Letters: the 26-entry table
// =================================================================================================

// The highest score of a letter or a tile. The lowest is 0.
#define TALLY_LETTERS_MAX_POINTS 255

// One group of legacy data: a score, and the letters that have it.
typedef struct tally_letter_group {
    // The score.
    int32_t points;
    // For a table, letters with nothing between them: "DG". For an alphabet, tiles separated by
    // spaces or commas, as in "D G CH", unless every group runs its letters together.
    const char *letters;
    // The length of `letters`, in bytes.
    size_t length;
} tally_letter_group;

// The points of each letter from a to z.
typedef struct tally_letter_table {
    // Indexed by `letter - 'a'`. A letter that no group names has -1.
    int16_t points[26];
} tally_letter_table;

// Turns groups of the letters A to Z, in either case, into a table. `error` has the group at fault,
// with its score or the letter's code point.
TALLY_API
tally_status tally_letters_transform(const struct tally_letter_group *groups,
                                     size_t count,
                                     struct tally_letter_table *table,
                                     tally_error *error);

// =================================================================================================
// Letters: alphabets and words
// =================================================================================================

// The most tiles in an alphabet.
#define TALLY_ALPHABET_MAX_TILES 64

// The most other spellings in an alphabet.
#define TALLY_ALPHABET_MAX_SPELLINGS 96

// The longest text that is read, in bytes.
#define TALLY_ALPHABET_MAX_TEXT_LENGTH 65536

// The longest word or hand that is read, in bytes.
#define TALLY_ALPHABET_MAX_WORD_LENGTH 1024

// A buffer of this many bytes holds any alphabet's entry form, with its NUL.
#define TALLY_ALPHABET_MAX_FORMAT_SIZE 1280

// A buffer of this many bytes holds anything that `tally_alphabet_format_whole` writes, with its NUL.
#define TALLY_ALPHABET_MAX_WHOLE_SIZE 7168

// A buffer of this many bytes holds any saved alphabet. Most take a few hundred.
#define TALLY_ALPHABET_MAX_SAVE_LENGTH 3072

// A built-in language.
typedef struct tally_language {
    // Its code, such as "no", ending in NUL.
    char code[16];
} tally_language;

// A language's tiles and their points, with the other ways to spell them.
//
// ```c
// tally_alphabet spanish;
// int32_t score;
// tally_alphabet_init(&spanish, "es", 2);
// tally_alphabet_score(&spanish, "Chocho", 6, &score, NULL);
// ```
typedef struct tally_alphabet {
    // Private.
    uint32_t opaque[768];
} tally_alphabet;

// A tile of one to three letters.
typedef struct tally_tile {
    // Its letters in lower case, ending in NUL.
    char letters[16];
    // What it is worth.
    int32_t points;
} tally_tile;

// The result of playing a word from a hand.
typedef struct tally_play {
    // Whether the hand spells the word.
    int32_t spelled;
    // The points if the hand spells the word, and otherwise 0.
    int32_t score;
    // If it does not, the first tile of the word that the hand lacks and has no blank for.
    struct tally_tile lacks;
    // That tile's byte offset in the word.
    uint32_t index;
} tally_play;

// Lists the built-in languages, in the order of their codes. A later release may have more.
TALLY_API
tally_status tally_alphabet_languages(struct tally_language *languages,
                                      size_t capacity,
                                      size_t *count);

// Makes a built-in alphabet. The code may be in either case, and have a region or an encoding: "no",
// "nb-NO", "de_DE.UTF-8". A full code is tried before its language alone.
TALLY_API
tally_status tally_alphabet_init(struct tally_alphabet *alphabet,
                                 const char *language,
                                 size_t length);

// Saves the alphabet, usually in a few hundred bytes. Equal alphabets save the same bytes, on every
// target. See `TALLY_ALPHABET_MAX_SAVE_LENGTH`.
TALLY_API
tally_status tally_alphabet_save(const struct tally_alphabet *alphabet,
                                 uint8_t *buffer,
                                 size_t capacity,
                                 size_t *length);

// Loads exactly the bytes that `tally_alphabet_save` wrote. A program that gets its alphabets only
// in this way links neither the built-in languages nor the text reader.
TALLY_API
tally_status tally_alphabet_load(struct tally_alphabet *alphabet,
                                 const uint8_t *bytes,
                                 size_t length);

// Reads text in any one form: groups such as "2: D G", entries such as "d: 2", or rows under a header
// such as "Letter,Count,Points". Counts such as "x4" and spellings such as "W = V V" may go with them.
// `error` has the line, the byte offset, and the score or code point at fault.
TALLY_API
tally_status tally_alphabet_parse(struct tally_alphabet *alphabet,
                                  const char *text,
                                  size_t length,
                                  tally_error *error);

// Makes an alphabet from groups. `error` has the group, and the score or code point at fault.
//
// If no group separates its letters and some group has four or more, as "AEIOU" has, each letter is
// a tile. Otherwise two or three letters together are one tile. If they are from A to Z and none is
// a tile by itself, put them in double quotes, or they are TALLY_ERR_RUN_TOGETHER.
TALLY_API
tally_status tally_alphabet_from_groups(struct tally_alphabet *alphabet,
                                        const tally_letter_group *groups,
                                        size_t count,
                                        tally_error *error);

// Gives the total points of a word's tiles.
//
// A word is split by longest match, in any case, composed or decomposed. No tile can span a | in the
// word. For a letter with no tile, `error` has its byte offset and code point.
TALLY_API
tally_status tally_alphabet_score(const struct tally_alphabet *alphabet,
                                  const char *word,
                                  size_t length,
                                  int32_t *score,
                                  tally_error *error);

// Lists the tiles of a word, as `tally_alphabet_score` finds them.
TALLY_API
tally_status tally_alphabet_split(const struct tally_alphabet *alphabet,
                                  const char *word,
                                  size_t length,
                                  struct tally_tile *tiles,
                                  size_t capacity,
                                  size_t *count,
                                  tally_error *error);

// Plays a word from a hand. A hand that cannot spell it is a result, not an error.
//
// The hand is split like a word, and spaces or commas separate tiles: "C H" is two tiles where
// "CH" is one. ? or _ is a blank, which is worth nothing and is used last. `error` has an offset
// in the hand for `TALLY_ERR_BAD_HAND`, and otherwise in the word.
TALLY_API
tally_status tally_alphabet_play(const struct tally_alphabet *alphabet,
                                 const char *word,
                                 size_t word_length,
                                 const char *hand,
                                 size_t hand_length,
                                 struct tally_play *play,
                                 tally_error *error);

// Gives the tile that `letters` spell. Unless they spell exactly one, it returns
// `TALLY_ERR_UNKNOWN_LETTER`. It cannot give the blank: to pass that as a tile, write `{"?", 0}`.
TALLY_API
tally_status tally_alphabet_get(const struct tally_alphabet *alphabet,
                                const char *letters,
                                size_t length,
                                struct tally_tile *tile);

// Lists every tile, in the order of its letters' code points. See `TALLY_ALPHABET_MAX_TILES`.
TALLY_API
tally_status tally_alphabet_tiles(const struct tally_alphabet *alphabet,
                                  struct tally_tile *tiles,
                                  size_t capacity,
                                  size_t *count);

// Writes the entry form: a line such as "ch: 5" for each tile.
// See `TALLY_ALPHABET_MAX_FORMAT_SIZE`.
TALLY_API
tally_status tally_alphabet_format(const struct tally_alphabet *alphabet,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *length);

// Writes all of the alphabet, with its counts, blanks and spellings, as text that
// `tally_alphabet_parse` reads back equal. See `TALLY_ALPHABET_MAX_WHOLE_SIZE`.
TALLY_API
tally_status tally_alphabet_format_whole(const struct tally_alphabet *alphabet,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *length);

// =================================================================================================
// Letters: what a game deals and draws, and a move tile by tile
// =================================================================================================

// The count of a tile whose data gave none.
#define TALLY_NO_COUNT -1

// One tile of a move.
typedef struct tally_laid_tile {
    // The word's tile, even when a blank stands for it.
    tally_tile tile;
    // What to print on it, in upper case, ending in NUL.
    char face[16];
    // What it scored: the tile's points, or 0 for a blank.
    int32_t score;
    // Whether a blank stands for it.
    int32_t is_blank;
    // Which tile of the hand it used, counted from 0. A spelling in the hand, such as ß, counts as
    // all the tiles that it stands for.
    uint32_t hand_index;
} tally_laid_tile;

// Lists a full bag, ready to shuffle: each tile as often as its count, and then any blanks, whose
// letters are "?". If a tile has no count, it returns `TALLY_ERR_NO_COUNT`.
TALLY_API
tally_status tally_alphabet_bag(const tally_alphabet *alphabet,
                                tally_tile *tiles,
                                size_t capacity,
                                size_t *count);

// Lists everything that a blank may stand for: the tiles, and any letters whose count is 0.
// See `TALLY_ALPHABET_MAX_TILES`.
TALLY_API
tally_status tally_alphabet_blank_choices(const tally_alphabet *alphabet,
                                          tally_tile *tiles,
                                          size_t capacity,
                                          size_t *count);

// Gives how many of `tile` the bag holds. The count is `TALLY_NO_COUNT` if the data gave none, or if
// the alphabet has no such tile.
TALLY_API
tally_status tally_alphabet_count_of(const tally_alphabet *alphabet,
                                     const tally_tile *tile,
                                     int32_t *count);

// Gives how many blanks the bag holds, or `TALLY_NO_COUNT` if the data gave no count.
TALLY_API tally_status tally_alphabet_blank_count(const tally_alphabet *alphabet, int32_t *count);

// Writes what to print on `tile`, in upper case. A buffer the size of its `letters` is enough.
TALLY_API
tally_status tally_alphabet_face(const tally_alphabet *alphabet,
                                 const tally_tile *tile,
                                 char *buffer,
                                 size_t capacity,
                                 size_t *length);

// Lists the move that `tally_alphabet_play` scores, tile by tile. If the hand cannot spell the
// word, it returns `TALLY_ERR_NOT_IN_HAND`, and `error` has the byte offset of the missing tile.
TALLY_API
tally_status tally_alphabet_lay(const tally_alphabet *alphabet,
                                const char *word,
                                size_t word_length,
                                const char *hand,
                                size_t hand_length,
                                struct tally_laid_tile *laid,
                                size_t capacity,
                                size_t *count,
                                tally_error *error);

// Like `tally_alphabet_lay`, but takes separate tiles, so that Hungarian Z and S stay two tiles. Pass
// them as the library gave them, in arrays that do not overlap `laid`. Where a blank is played, `word`
// must have the letter that it stands for. `error` counts tiles, not bytes.
TALLY_API
tally_status tally_alphabet_lay_tiles(const tally_alphabet *alphabet,
                                      const tally_tile *word,
                                      size_t word_count,
                                      const tally_tile *hand,
                                      size_t hand_count,
                                      struct tally_laid_tile *laid,
                                      size_t capacity,
                                      size_t *count,
                                      tally_error *error);

// =================================================================================================
// Letters: tiles as numbers
// =================================================================================================

// The blank's number. Any other tile's number is its position in `tally_alphabet_blank_choices`,
// and stays the same in every release for the same alphabet.
#define TALLY_ALPHABET_ENCODED_BLANK 255

// Gives the tile numbers of a word or a hand. Every spelling of a word has the same numbers. A letter
// that only a blank can play has a number too. For an unknown letter, `error` has its byte offset.
TALLY_API
tally_status tally_alphabet_encode(const tally_alphabet *alphabet,
                                   const char *text,
                                   size_t length,
                                   uint8_t *numbers,
                                   size_t capacity,
                                   size_t *count,
                                   tally_error *error);

// Gives the tile that has this `number`, which may be the blank. If there is none, it returns
// `TALLY_ERR_UNKNOWN_LETTER`.
TALLY_API
tally_status tally_alphabet_decode_tile(const tally_alphabet *alphabet,
                                        uint8_t number,
                                        tally_tile *tile);

// Like `tally_alphabet_play`, but takes tile numbers. Where a blank is played, `word` must have the
// letter that it stands for. The play's `index` counts tiles, not bytes.
TALLY_API
tally_status tally_alphabet_play_encoded(const tally_alphabet *alphabet,
                                         const uint8_t *word,
                                         size_t word_count,
                                         const uint8_t *hand,
                                         size_t hand_count,
                                         tally_play *play);

// =================================================================================================
// Letters: a lexicon, for whether a word exists and what the best play is
// =================================================================================================

// The most tiles in a lexicon's word, or in a hand that it searches.
#define TALLY_LEXICON_MAX_TILES 32

// The words that may be played, in bytes that `tallykit lexicon` built. It borrows those bytes, and
// copies what it needs of the alphabet. Words and hands are tile numbers.
//
// ```c
// tally_lexicon lexicon;
// int32_t found;
// tally_lexicon_open(&lexicon, &english, bytes, length);
// tally_lexicon_contains(&lexicon, (const uint8_t[]){2, 0, 19}, 3, &found);
// ```
typedef struct tally_lexicon {
    // Private.
    uint32_t opaque[32];
} tally_lexicon;

// Checks `bytes`, which may be at any alignment and must stay as they are while the lexicon is used.
//
// They must have been built for the letters of `alphabet`, or it is `TALLY_ERR_OTHER_TILES`. Its
// points, counts and spellings may have changed since.
TALLY_API
tally_status tally_lexicon_open(struct tally_lexicon *lexicon,
                                const tally_alphabet *alphabet,
                                const uint8_t *bytes,
                                size_t length);

// Whether `word` is one of its words. Where a blank is played, `word` must have the letter that it
// stands for.
TALLY_API
tally_status tally_lexicon_contains(const struct tally_lexicon *lexicon,
                                    const uint8_t *word,
                                    size_t count,
                                    int32_t *found);

// The word that scores most from a `hand` of up to `TALLY_LEXICON_MAX_TILES` tiles, as
// `tally_alphabet_play_encoded` scores it. Of equal plays, it is the first in the order of tile numbers.
// `count` and `score` are 0 if the hand spells no word.
TALLY_API
tally_status tally_lexicon_best_play(const struct tally_lexicon *lexicon,
                                     const uint8_t *hand,
                                     size_t hand_count,
                                     uint8_t *word,
                                     size_t capacity,
                                     size_t *count,
                                     int32_t *score);

// =================================================================================================
// Stealth: Annalyn's raid
// =================================================================================================

// A fast attack, as a bit in a set of actions.
#define TALLY_ACTION_FAST_ATTACK 1

// Spying, as a bit in a set of actions.
#define TALLY_ACTION_SPY 2

// Signalling the prisoner, as a bit in a set of actions.
#define TALLY_ACTION_SIGNAL_PRISONER 4

// Freeing the prisoner, as a bit in a set of actions.
#define TALLY_ACTION_FREE_PRISONER 8

// A fast attack works while the knight sleeps.
TALLY_API int32_t tally_stealth_can_fast_attack(int32_t knight_awake);

// Spying is worth it while anyone is awake.
TALLY_API
int32_t tally_stealth_can_spy(int32_t knight_awake,
                              int32_t archer_awake,
                              int32_t prisoner_awake);

// A signal needs the prisoner awake to hear it, and the archer asleep.
TALLY_API int32_t tally_stealth_can_signal_prisoner(int32_t archer_awake, int32_t prisoner_awake);

// A rescue needs the archer asleep. Without the dog, it also needs the prisoner awake and the
// knight asleep.
TALLY_API
int32_t tally_stealth_can_free_prisoner(int32_t knight_awake,
                                        int32_t archer_awake,
                                        int32_t prisoner_awake,
                                        int32_t dog_present);

// Every action that is possible now, as `TALLY_ACTION_` bits.
TALLY_API
uint32_t tally_stealth_actions(int32_t knight_awake,
                               int32_t archer_awake,
                               int32_t prisoner_awake,
                               int32_t dog_present);

#ifdef __cplusplus
} // extern "C"
#endif

#endif // TALLY_H
