// A saved alphabet, and tiles as numbers.
#include "harness.h"

static failure saves_and_loads(tally_alphabet *alphabet) {
    uint8_t bytes[300], again[300];
    size_t length;
    int32_t score;
    OK(tally_alphabet_init(alphabet, TEXT("no")));
    CHECK(tally_alphabet_save(alphabet, bytes, 9, &length) == TALLY_ERR_BUFFER_TOO_SMALL);
    OK(tally_alphabet_save(alphabet, bytes, sizeof bytes, &length));
    memset(alphabet, 0xAA, sizeof *alphabet);
    OK(tally_alphabet_load(alphabet, bytes, length));
    CHECK(tally_alphabet_load(alphabet, bytes, length - 1) == TALLY_ERR_DAMAGED_SAVE);
    OK(tally_alphabet_score(alphabet, TEXT("blåbær"), &score, NULL));
    OK(tally_alphabet_save(alphabet, again, sizeof again, &length));
    CHECK(score == 20 && memcmp(bytes, again, length) == 0);

    alphabet->opaque[2] ^= 0x20; // Its first letter is now a capital.
    CHECK(tally_alphabet_save(alphabet, again, sizeof again, &length) == TALLY_ERR_CORRUPT_STATE);
    alphabet->opaque[2] ^= 0x20;
    return NULL;
}

static failure plays_by_numbers(const tally_alphabet *norwegian) {
    uint8_t word[8], hand[8];
    size_t word_count, hand_count;
    tally_error error;
    tally_play play;
    tally_tile tile;
    OK(tally_alphabet_encode(norwegian, TEXT("Pizza"), word, 8, &word_count, NULL));
    OK(tally_alphabet_encode(norwegian, TEXT("P I ? ? A"), hand, 8, &hand_count, NULL));
    OK(tally_alphabet_decode_tile(norwegian, word[2], &tile));
    CHECK(strcmp(tile.letters, "z") == 0 && hand[2] == TALLY_ALPHABET_ENCODED_BLANK);
    CHECK(tally_alphabet_decode_tile(norwegian, 64, &tile) == TALLY_ERR_UNKNOWN_LETTER);

    OK(tally_alphabet_play_encoded(norwegian, word, word_count, hand, hand_count, &play));
    CHECK(play.spelled && play.score == 6);
    OK(tally_alphabet_play_encoded(norwegian, word, word_count, hand, 3, &play));
    CHECK(!play.spelled && play.index == 3 && strcmp(play.lacks.letters, "z") == 0);
    CHECK(tally_alphabet_play_encoded(norwegian, word, 5, word, 5, &play) == TALLY_ERR_BAD_HAND);
    CHECK(tally_alphabet_play_encoded(norwegian, hand, 5, hand, 5, &play) ==
          TALLY_ERR_UNKNOWN_LETTER);
    CHECK(tally_alphabet_encode(norwegian, TEXT("a7"), word, 8, &word_count, &error) ==
          TALLY_ERR_UNKNOWN_LETTER);
    CHECK(error.index == 1 && error.value == '7');
    return NULL;
}

failure test_numbers(void) {
    tally_alphabet alphabet;
    RUN(saves_and_loads(&alphabet));
    return plays_by_numbers(&alphabet);
}
