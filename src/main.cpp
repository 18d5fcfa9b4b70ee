#include "cli/program.h"
#include "os/process.h"

int main(int argc, char** argv) { return softvox::run_program(softvox::program_arguments(argc, argv)); }
