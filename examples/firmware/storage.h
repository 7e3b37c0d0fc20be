// Keeps a lane in flash. Each call returns NULL, or what went wrong.
#ifndef STORAGE_H
#define STORAGE_H

#include <tallykit.h>

// Loads the newest saved lane, or starts an empty one if none was ever saved.
const char *storage_load(tally_lane *lane);

// Once this has succeeded, no power cut can lose `lane`.
const char *storage_save(const tally_lane *lane);

#endif
