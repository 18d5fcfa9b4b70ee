// libFuzzer's entry points. SOFTVOX_FUZZ_TARGET names the target to run. Without it, the program writes each target's
// seeds to corpus/NAME in the current folder, and prints the names.
#include <cstdlib>

#include "fuzz/targets.h"
#include "os/file.h"

namespace softvox::test {
namespace {

constexpr const FuzzTarget* kTargets[] = {&kWorldTarget, &kImageTarget, &kPackTarget,
                                          &kTomlTarget,  &kTextTarget,  &kNetworkTarget};

void write_seeds() {
  for (const FuzzTarget* target : kTargets) {
    const std::filesystem::path folder = std::filesystem::path("corpus") / target->name;
    int number = 0;
    for (const Bytes& seed : target->seeds()) write_file(folder / fmt::format("seed-{}", ++number), seed);
    fmt::print("{}\n", target->name);
  }
}

const FuzzTarget& chosen_target() {
  const std::string_view name = std::getenv("SOFTVOX_FUZZ_TARGET");
  for (const FuzzTarget* target : kTargets)
    if (target->name == name) return *target;
  throw Error("there is no fuzz target '{}'", name);
}

}  // namespace

Bytes test_file(std::string_view name) {
  Bytes content;
  append(content, read_file(std::filesystem::path(SOFTVOX_SOURCE_DIR) / "tests" / name, kMebibyte));
  return content;
}

}  // namespace softvox::test

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  if (std::getenv("SOFTVOX_FUZZ_TARGET")) return 0;
  softvox::test::write_seeds();
  std::exit(0);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const softvox::test::FuzzTarget& kTarget = softvox::test::chosen_target();
  kTarget.run({data, size});
  return 0;
}
