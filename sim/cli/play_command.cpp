#include "sim/cli/commands.h"
#include "sim/files.h"
int sim::play_in_window(const BoardArguments&, const PlayArguments&) { throw InputError("frogsim", "no window yet"); }
