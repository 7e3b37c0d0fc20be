// Counts the instructions that it takes to start each built-in language.
#include <string.h>

#include "stopwatch.h"

static tally_alphabet alphabet;
static tally_language languages[64];

int main(void) {
    size_t count;
    stopwatch_init();
    MUST(tally_alphabet_languages(languages, sizeof languages / sizeof *languages, &count) ==
         TALLY_OK);
    for (uint32_t i = 0; i < count; i++) {
        const char *code = languages[i].code;
        const size_t length = strlen(code);
        MUST(COUNT(tally_alphabet_init, &alphabet, code, length) == TALLY_OK);
        stopwatch_report(i);
    }
    return 0;
}
