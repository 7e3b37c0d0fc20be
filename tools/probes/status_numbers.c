// The linker puts this in place of the library's messages, whose wording may change.
#include <stdio.h>
#include <tallykit.h>

const char *__wrap_tally_status_message(tally_status status) {
    static char text[32];
    snprintf(text, sizeof text, "status %d", (int)status);
    return text;
}
