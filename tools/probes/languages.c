// Counts the instructions that it takes to start each built-in language, and to score a word in it.
#include <string.h>

#include "stopwatch.h"

static tally_alphabet alphabet;
static tally_language languages[64];

// Scores each tile thirteen times over, since tiles differ in how long they take to find.
static void count_words(void) {
    static tally_tile tiles[64];
    size_t count;
    MUST(tally_alphabet_tiles(&alphabet, tiles, sizeof tiles / sizeof *tiles, &count) == TALLY_OK);
    for (size_t i = 0; i < count; i++) {
        char word[13 * sizeof tiles->letters] = "";
        int32_t score;
        for (int repeat = 0; repeat < 13; repeat++) strcat(word, tiles[i].letters);
        const size_t length = strlen(word);
        MUST(COUNT(tally_alphabet_score, &alphabet, word, length, &score, NULL) == TALLY_OK);
    }
}

int main(void) {
    size_t count;
    stopwatch_init();
    MUST(tally_alphabet_languages(languages, sizeof languages / sizeof *languages, &count) ==
         TALLY_OK);
    for (uint32_t i = 0; i < count; i++) {
        const char *code = languages[i].code;
        const size_t length = strlen(code);
        MUST(COUNT(tally_alphabet_init, &alphabet, code, length) == TALLY_OK);
        count_words();
        stopwatch_report(i);
    }
    return 0;
}
