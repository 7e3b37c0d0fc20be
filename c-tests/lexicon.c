// A lexicon, read in place.
#include "harness.h"
#include "lexicon_bytes.h"

#define NULL_IN(call) CHECK((call) == TALLY_ERR_NULL_POINTER)

// The tile numbers of English.
enum { A = 0, C = 2, H = 7, S = 18, T = 19, Z = 25, BLANK = TALLY_ALPHABET_ENCODED_BLANK };

// Tiles as the two arguments that the library takes.
#define TILES(...) (const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__})

static failure finds_words(const tally_lexicon *lexicon) {
    int32_t found;
    OK(tally_lexicon_contains(lexicon, TILES(C, A, T, S), &found));
    CHECK(found == 1);
    OK(tally_lexicon_contains(lexicon, TILES(C, A), &found));
    CHECK(found == 0);
    OK(tally_lexicon_contains(lexicon, TILES(A, T, S), &found));
    CHECK(found == 0);
    OK(tally_lexicon_contains(lexicon, NULL, 0, &found));
    CHECK(found == 0);
    OK(tally_lexicon_contains(lexicon, TILES(A, T), &found));
    CHECK(tally_lexicon_contains(lexicon, TILES(A, Z + 1), &found) == TALLY_ERR_UNKNOWN_LETTER);
    CHECK(tally_lexicon_contains(lexicon, TILES(A, BLANK), &found) == TALLY_ERR_UNKNOWN_LETTER);
    CHECK(found == 1);
    return NULL;
}

static failure finds_the_best_play(const tally_lexicon *lexicon) {
    uint8_t word[TALLY_LEXICON_MAX_TILES], blanks[TALLY_LEXICON_MAX_TILES + 1];
    size_t count;
    int32_t score;
    OK(tally_lexicon_best_play(lexicon, TILES(T, A, C, H), word, sizeof word, &count, &score));
    CHECK(count == 3 && score == 6 && memcmp(word, TILES(H, A, T)) == 0);
    OK(tally_lexicon_best_play(lexicon, TILES(S, BLANK, C, T), word, 4, &count, &score));
    CHECK(count == 4 && score == 5 && memcmp(word, TILES(C, A, T, S)) == 0);

    // Blanks play every word for nothing, so the first word is the best.
    memset(blanks, BLANK, sizeof blanks);
    OK(tally_lexicon_best_play(lexicon, blanks, sizeof blanks - 1, word, 2, &count, &score));
    CHECK(count == 2 && score == 0 && memcmp(word, TILES(A, T)) == 0);
    CHECK(tally_lexicon_best_play(lexicon, blanks, sizeof blanks, word, 2, &count, &score) ==
          TALLY_ERR_TOO_LONG);
    CHECK(tally_lexicon_best_play(lexicon, TILES(Z + 1), word, 2, &count, &score) ==
          TALLY_ERR_BAD_HAND);

    count = 9, score = 9;
    OK(tally_lexicon_best_play(lexicon, TILES(Z, A, C), word, sizeof word, &count, &score));
    CHECK(count == 0 && score == 0);
    count = 9, score = 9;
    OK(tally_lexicon_best_play(lexicon, NULL, 0, NULL, 0, &count, &score));
    CHECK(count == 0 && score == 0);
    return NULL;
}

static failure reports_the_count_needed(const tally_lexicon *lexicon) {
    uint8_t word[3] = {Z, Z, Z};
    size_t count = 0;
    int32_t score = -1;
    CHECK(tally_lexicon_best_play(lexicon, TILES(T, A, H), NULL, 0, &count, &score) ==
          TALLY_ERR_BUFFER_TOO_SMALL);
    CHECK(count == 3);
    CHECK(tally_lexicon_best_play(lexicon, TILES(T, A, H, S), word, 3, &count, &score) ==
          TALLY_ERR_BUFFER_TOO_SMALL);
    CHECK(count == 4 && score == -1 && memcmp(word, TILES(Z, Z, Z)) == 0);
    return NULL;
}

// A Cortex-M0 faults if it reads a word from an odd address.
static failure opens_at_any_alignment(const tally_alphabet *english) {
    uint8_t room[sizeof LEXICON_BYTES + 3];
    for (size_t offset = 0; offset < 4; offset++) {
        tally_lexicon lexicon;
        memcpy(room + offset, LEXICON_BYTES, sizeof LEXICON_BYTES);
        OK(tally_lexicon_open(&lexicon, english, room + offset, sizeof LEXICON_BYTES));
        RUN(finds_words(&lexicon));
        RUN(finds_the_best_play(&lexicon));
    }
    return NULL;
}

static failure refuses_damage(tally_lexicon *lexicon, const tally_alphabet *english) {
    uint8_t bytes[sizeof LEXICON_BYTES];
    for (size_t at = 0; at < sizeof bytes; at++) {
        memcpy(bytes, LEXICON_BYTES, sizeof bytes);
        CHECK(tally_lexicon_open(lexicon, english, bytes, at) == TALLY_ERR_DAMAGED_SAVE);
        bytes[at] ^= 1;
        CHECK(tally_lexicon_open(lexicon, english, bytes, sizeof bytes) == TALLY_ERR_DAMAGED_SAVE);
    }
    return finds_words(lexicon);
}

static failure refuses_null(tally_lexicon *lexicon, const tally_alphabet *english) {
    uint8_t word[2];
    size_t count;
    int32_t number;
    NULL_IN(tally_lexicon_open(NULL, english, LEXICON_BYTES, sizeof LEXICON_BYTES));
    NULL_IN(tally_lexicon_open(lexicon, NULL, LEXICON_BYTES, sizeof LEXICON_BYTES));
    NULL_IN(tally_lexicon_open(lexicon, english, NULL, sizeof LEXICON_BYTES));
    NULL_IN(tally_lexicon_contains(NULL, TILES(A, T), &number));
    NULL_IN(tally_lexicon_contains(lexicon, NULL, 2, &number));
    NULL_IN(tally_lexicon_contains(lexicon, TILES(A, T), NULL));
    NULL_IN(tally_lexicon_best_play(NULL, TILES(A, T), word, 2, &count, &number));
    NULL_IN(tally_lexicon_best_play(lexicon, NULL, 2, word, 2, &count, &number));
    NULL_IN(tally_lexicon_best_play(lexicon, TILES(A, T), NULL, 2, &count, &number));
    NULL_IN(tally_lexicon_best_play(lexicon, TILES(A, T), word, 2, NULL, &number));
    NULL_IN(tally_lexicon_best_play(lexicon, TILES(A, T), word, 2, &count, NULL));
    return NULL;
}

// The state holds an address, so a bad bit must be refused unless it is in a byte that is not used.
static failure notices_overwritten_state(const tally_lexicon *lexicon) {
    for (size_t bit = 0; bit < 8 * sizeof *lexicon; bit++) {
        tally_lexicon hit = *lexicon;
        uint8_t word[2];
        size_t count;
        int32_t number;
        ((uint8_t *)&hit)[bit / 8] ^= (uint8_t)(1 << bit % 8);
        const tally_status status = tally_lexicon_contains(&hit, TILES(A, T), &number);
        CHECK(tally_lexicon_best_play(&hit, TILES(A, T), word, 2, &count, &number) == status);
        if (status == TALLY_OK)
            RUN(finds_the_best_play(&hit));
        else
            CHECK(status == (bit < 32 ? TALLY_ERR_UNINITIALIZED : TALLY_ERR_CORRUPT_STATE));
    }
    return NULL;
}

// Two words change, and their sum does not. The answer may be wrong, but a false address is not
// followed.
static failure notices_words_that_change_places(const tally_lexicon *lexicon) {
    const size_t words = sizeof lexicon->opaque / sizeof *lexicon->opaque;
    size_t refused = 0;
    for (size_t one = 0; one < words; one++) {
        for (size_t other = 0; other < one; other++) {
            tally_lexicon hit = *lexicon;
            int32_t found;
            hit.opaque[one] = lexicon->opaque[other], hit.opaque[other] = lexicon->opaque[one];
            refused += tally_lexicon_contains(&hit, TILES(A, T), &found) == TALLY_ERR_CORRUPT_STATE;
        }
    }
    CHECK(refused >= words);
    return NULL;
}

static failure needs_the_same_letters(tally_lexicon *lexicon, tally_alphabet *alphabet) {
    uint8_t word[3];
    size_t count;
    int32_t score;
    OK(tally_alphabet_init(alphabet, TEXT("de")));
    CHECK(tally_lexicon_open(lexicon, alphabet, LEXICON_BYTES, sizeof LEXICON_BYTES) ==
          TALLY_ERR_OTHER_TILES);
    RUN(finds_the_best_play(lexicon)); // It has its own copy of the English points.

    // French has the same letters, with other points.
    OK(tally_alphabet_init(alphabet, TEXT("fr")));
    OK(tally_lexicon_open(lexicon, alphabet, LEXICON_BYTES, sizeof LEXICON_BYTES));
    OK(tally_alphabet_parse(alphabet, TEXT("1: ABDEFGHIJKLMNOPQRSTUVWXYZ\n9: C"), NULL));
    OK(tally_lexicon_open(lexicon, alphabet, LEXICON_BYTES, sizeof LEXICON_BYTES));
    OK(tally_lexicon_best_play(lexicon, TILES(T, A, C, H), word, sizeof word, &count, &score));
    CHECK(score == 11 && memcmp(word, TILES(C, A, T)) == 0);
    return NULL;
}

failure test_lexicon(void) {
    tally_alphabet alphabet = {{0}};
    tally_lexicon lexicon = {{0}};
    int32_t found;
    CHECK(sizeof lexicon == 128);
    CHECK(tally_lexicon_contains(&lexicon, TILES(A, T), &found) == TALLY_ERR_UNINITIALIZED);
    CHECK(tally_lexicon_open(&lexicon, &alphabet, LEXICON_BYTES, sizeof LEXICON_BYTES) ==
          TALLY_ERR_UNINITIALIZED);

    OK(tally_alphabet_init(&alphabet, TEXT("en")));
    OK(tally_lexicon_open(&lexicon, &alphabet, LEXICON_BYTES, sizeof LEXICON_BYTES));
    RUN(reports_the_count_needed(&lexicon));
    RUN(opens_at_any_alignment(&alphabet));
    RUN(refuses_damage(&lexicon, &alphabet));
    RUN(refuses_null(&lexicon, &alphabet));
    RUN(notices_overwritten_state(&lexicon));
    RUN(notices_words_that_change_places(&lexicon));
    return needs_the_same_letters(&lexicon, &alphabet);
}
