#include "app/commands.h"

int main(int argc, char **argv) {
    return program_run(argc, argv, REAL_TIME);
}
