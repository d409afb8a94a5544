// arpg on a clock that runs twenty times too fast, for tests of what takes a long time.
#include "app/commands.h"

int main(int argc, char **argv) {
    return program_run(argc, argv, (Clock){.rate = 20});
}
